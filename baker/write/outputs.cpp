#include "write/outputs.hpp"

#include <list>
#include <tuple>

#include "model/text.hpp"
#include "system/paths.hpp"
#include "write/id_header.hpp"

namespace baker {
namespace {

/// Goes by real paths. Inode numbers will not do: on a Windows share, they may all be the same.
void refuse_to_replace_input(const fs::path& output, const Dependencies& inputs) {
  const FileState existing = state_of(output);
  if (existing.kind != FileKind::file) return;
  const std::string real = fold_case(to_utf8(real_path(output)));
  for (const auto& [input, state] : inputs.files) {
    if (state == existing && fold_case(to_utf8(real_path(to_path(input)))) == real) {
      throw Error("the output is also the input {}; choose another path", input);
    }
  }
}

bool already_holds(const fs::path& path, std::string_view text) {
  const FileState state = state_of(path);
  return state.kind == FileKind::file && state.size == text.size() &&
         read_start(path, text.size()) == text;
}

}  // namespace

std::vector<Output> outputs_of(const BakeOptions& options) {
  std::vector<Output> outputs{{options.output, OutputKind::atlasbin},
                              {options.header, OutputKind::header},
                              {options.c_header, OutputKind::header},
                              {options.depfile, OutputKind::depfile},
                              {options.stamp, OutputKind::stamp}};
  std::erase_if(outputs, [](const Output& output) { return output.path.empty(); });
  return outputs;
}

void prepare_outputs(const BakeOptions& options, Disk& disk) {
  for (const Output& output : outputs_of(options)) {
    // A folder that cannot be made is reported on writing.
    if (options.is_tracked()) std::ignore = make_folders(folder_of(output.path));
    disk.expect_output(output.path);
  }
}

void check_output_paths(const BakeOptions& options, const Dependencies& inputs,
                        Diagnostics& diagnostics) {
  std::set<std::string> taken;
  for (const Output& output : outputs_of(options)) {
    diagnostics.attempt(output.path, 0, [&] {
      if (!taken.insert(fold_case(to_utf8(real_path(output.path)))).second) {
        throw Error("two outputs have this path, apart from any letter case; give each its own");
      }
      refuse_to_replace_input(output.path, inputs);
      refuse_to_replace_source(output.path, output.kind);
    });
  }
}

WrittenStarts commit_outputs(OutputFile& atlasbin, const Assets& assets, std::string_view depfile,
                             const BakeOptions& options) {
  // Its start is enough to know a baked file by: the header has a checksum that covers the rest.
  WrittenStarts written{{to_utf8(options.output), WrittenStart::of(atlasbin.opening())}};
  std::list<OutputFile> others;
  const auto update = [&](const fs::path& path, std::string_view text) {
    written.emplace(to_utf8(path), WrittenStart::of(text));
    if (!already_holds(path, text)) others.emplace_back(path).write(text);
  };
  const bool has_header = !options.header.empty() || !options.c_header.empty();
  const std::vector<IdScope> ids = has_header ? ids_of(assets) : std::vector<IdScope>();
  if (!options.header.empty()) {
    update(options.header, cpp_id_header(ids, options.header_namespace));
  }
  if (!options.c_header.empty()) {
    update(options.c_header, c_id_header(ids, options.c_header_namespace));
  }
  if (!options.depfile.empty()) update(options.depfile, depfile);

  atlasbin.flush();
  for (OutputFile& other : others) other.flush();
  // The .atlasbin goes last: while it is old, a build tool still knows that a bake is due.
  for (OutputFile& other : others) other.commit();
  atlasbin.commit();
  return written;
}

}  // namespace baker
