#include "rebuild/stamp.hpp"

#include <cstring>
#include <utility>

#include "format.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "system/output_file.hpp"
#include "write/outputs.hpp"

namespace baker {
namespace {

template <class T>
concept Plain = std::has_unique_object_representations_v<T>;

// The stamp's layout, for the Writer and the Reader alike.
void visit_folder(auto& folder, auto& visit) {
  visit(folder.state);
  visit(folder.interest);
  visit(folder.sought_names);
  visit(folder.output_names);
  visit(folder.entries_hash);
}

void visit_dependencies(auto& dependencies, auto& visit) {
  visit(dependencies.files);
  visit(dependencies.folders);
  visit(dependencies.probes);
  visit(dependencies.outputs);
}

struct Writer {
  void operator()(const Plain auto& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void operator()(const std::string& text) { bytes.append(text).push_back('\0'); }
  void operator()(const std::set<std::string>& texts) {
    (*this)(texts.size());
    for (const std::string& text : texts) (*this)(text);
  }
  void operator()(const FolderDependency& folder) { visit_folder(folder, *this); }
  template <class T>
  void operator()(const std::unordered_map<std::string, T>& by_path) {
    (*this)(by_path.size());
    for (const auto& [path, value] : by_path) {
      (*this)(path);
      (*this)(value);
    }
  }

  std::string bytes;
};

/// Throws an Error at the end of the bytes.
struct Reader {
  std::string_view take(size_t count) {
    if (count > bytes.size()) throw Error("the stamp is truncated");
    return std::exchange(bytes, bytes.substr(count)).substr(0, count);
  }
  template <Plain T>
  T plain() {
    T value;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }
  std::string text() {
    std::string text(take(bytes.find('\0')));
    take(1);
    return text;
  }

  template <Plain T>
  void operator()(T& value) {
    value = plain<T>();
  }
  void operator()(std::set<std::string>& texts) {
    for (auto count = plain<size_t>(); count > 0; --count) texts.insert(text());
  }
  void operator()(FolderDependency& folder) { visit_folder(folder, *this); }
  template <class T>
  void operator()(std::unordered_map<std::string, T>& by_path) {
    for (auto count = plain<size_t>(); count > 0; --count) (*this)(by_path[text()]);
  }

  std::string_view bytes;
};

/// A checksum, which a stamp for another recipe fails too.
uint64_t seal_of(std::string_view body, uint64_t recipe) {
  return atlasbin::format::name_hash(body) ^ recipe;
}

}  // namespace

uint64_t recipe_of(std::string_view command_line) {
  Writer out;
  out(program_state());
  out(to_utf8(fs::current_path()));
  return atlasbin::format::name_hash(out.bytes.append(command_line));
}

Dependencies with_outputs(Dependencies inputs, const BakeOptions& options) {
  for (const Output& output : outputs_of(options)) {
    if (output.kind != OutputKind::stamp) {
      inputs.files.emplace(to_utf8(output.path), state_of(output.path));
    }
  }
  return inputs;
}

void write_stamp(const fs::path& path, uint64_t recipe, const Dependencies& dependencies) {
  Writer body;
  visit_dependencies(dependencies, body);
  Writer out{std::string(stamp_opening)};
  out(seal_of(body.bytes, recipe));
  write_file(path, out.bytes + body.bytes);
}

std::optional<Dependencies> read_stamp(const fs::path& path, uint64_t recipe) try {
  if (state_of(path).kind != FileKind::file ||
      read_start(path, stamp_opening.size()) != stamp_opening) {
    return std::nullopt;
  }
  const std::string bytes = read_start(path, state_of(path).size);
  Reader in{bytes};
  in.take(stamp_opening.size());
  const auto seal = in.plain<uint64_t>();
  if (seal != seal_of(in.bytes, recipe)) return std::nullopt;
  Dependencies dependencies;
  visit_dependencies(dependencies, in);
  return dependencies;
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace baker
