#include "write/outputs.hpp"

#include <list>

#include "model/text.hpp"
#include "system/paths.hpp"
#include "write/depfile.hpp"
#include "write/id_header.hpp"
#include "write/source_guard.hpp"

namespace baker {
namespace {

struct Output {
  fs::path path;
  OutputKind kind;
};

std::vector<Output> outputs_of(const BakeOptions& options) {
  std::vector<Output> outputs{{options.output, OutputKind::atlasbin},
                              {options.header, OutputKind::header},
                              {options.c_header, OutputKind::header},
                              {options.depfile, OutputKind::depfile},
                              {options.stamp, OutputKind::stamp}};
  std::erase_if(outputs, [](const Output& output) { return output.path.empty(); });
  return outputs;
}

void refuse_to_replace_input(const fs::path& output, const Sightings& inputs) {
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

/// A build tool bakes again only for an input that is newer than the output.
void date_for_build_tools(const Sightings& inputs, const BakeOptions& options) {
  // The renames touched the outputs' folders, and those may be among the inputs.
  touch(options.output);
  // From here on an edit is newer. One that was made during the bake is not.
  wait_until_settled(state_of(options.output));
  if (!inputs.still_hold()) write_file(options.depfile, overdue_depfile(options.output));
}

}  // namespace

void make_output_folders(const BakeOptions& options) {
  std::error_code reported_on_writing;
  for (const Output& output : outputs_of(options)) {
    fs::create_directories(folder_of(output.path), reported_on_writing);
  }
}

void check_output_paths(const BakeOptions& options, const Sightings& inputs,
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

void commit_outputs(OutputFile& atlasbin, const Assets& assets, const Sightings& inputs,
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
    others.emplace_back(options.depfile).write(depfile(options.output, inputs));
  }

  atlasbin.flush();
  for (OutputFile& other : others) other.flush();
  // The .atlasbin goes last: while it is old, a build tool still knows that a bake is due.
  for (OutputFile& other : others) other.commit();
  atlasbin.commit();
  if (!options.depfile.empty()) date_for_build_tools(inputs, options);
}

Sightings with_outputs(Sightings inputs, const BakeOptions& options) {
  for (const Output& output : outputs_of(options)) {
    if (output.kind != OutputKind::stamp) {
      inputs.files.emplace(to_utf8(output.path), state_of(output.path));
    }
  }
  return inputs;
}

}  // namespace baker
