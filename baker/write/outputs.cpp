#include "write/outputs.hpp"

#include <list>

#include "model/text.hpp"
#include "system/paths.hpp"
#include "write/id_header.hpp"

namespace baker {
namespace {

void refuse_to_replace_input(const fs::path& output, const Dependencies& inputs) {
  const FileState existing = state_of(output);
  if (existing.kind != FileKind::file) return;
  for (const auto& [input, state] : inputs.files) {
    if (state.device != existing.device || state.inode != existing.inode) continue;
    throw Error("the output is also the input {}; choose another path", input);
  }
}

bool already_holds(const fs::path& path, std::string_view text) {
  std::error_code missing;
  return fs::file_size(path, missing) == text.size() && read_start(path, text.size()) == text;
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

void make_output_folders(const BakeOptions& options) {
  std::error_code reported_on_writing;
  for (const Output& output : outputs_of(options)) {
    fs::create_directories(folder_of(output.path), reported_on_writing);
  }
}

void check_output_paths(const BakeOptions& options, const Dependencies& inputs,
                        Diagnostics& diagnostics) {
  std::set<std::string> taken;
  for (const Output& output : outputs_of(options)) {
    diagnostics.attempt(output.path, 0, [&] {
      if (!taken.insert(comparable(real_path(output.path))).second) {
        throw Error("two outputs have this path; give each its own");
      }
      refuse_to_replace_input(output.path, inputs);
      refuse_to_replace_source(output.path, output.kind);
    });
  }
}

void commit_outputs(OutputFile& atlasbin, const Assets& assets, std::string_view depfile,
                    const BakeOptions& options) {
  std::list<OutputFile> others;
  const auto update = [&](const fs::path& path, std::string_view text) {
    if (!already_holds(path, text)) others.emplace_back(path).write(text);
  };
  if (!options.header.empty()) {
    update(options.header, cpp_id_header(assets, options.header_namespace));
  }
  if (!options.c_header.empty()) {
    update(options.c_header, c_id_header(assets, options.c_header_namespace));
  }
  if (!options.depfile.empty()) {
    others.emplace_back(options.depfile).write(depfile);
  }

  atlasbin.flush();
  for (OutputFile& other : others) other.flush();
  // The .atlasbin goes last: while it is old, a build tool still knows that a bake is due.
  for (OutputFile& other : others) other.commit();
  atlasbin.commit();
}

}  // namespace baker
