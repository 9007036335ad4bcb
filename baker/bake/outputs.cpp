#include "bake/outputs.hpp"

#include <list>

#include "model/text.hpp"

namespace baker {
namespace {

bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored);
}

bool already_holds(const fs::path& path, std::string_view text) {
  std::error_code missing;
  return fs::file_size(path, missing) == text.size() && read_start(path, text.size()) == text;
}

}  // namespace

void check_output_paths(const BakeOptions& options, const Dependencies& dependencies,
                        Diagnostics& diagnostics) {
  std::set<fs::path> taken;
  for (const fs::path& output : {options.output, options.header, options.depfile}) {
    if (output.empty()) continue;
    std::error_code ignored;
    if (!taken.insert(fs::weakly_canonical(fs::absolute(output), ignored)).second) {
      diagnostics.error({output}, "two outputs have this path; give each its own");
    }
    if (!fs::exists(output, ignored)) continue;
    for (const fs::path& input : dependencies.files) {
      if (!is_same_file(output, input)) continue;
      diagnostics.error({output}, "the output is also the input {}; choose another path",
                        to_utf8(input));
    }
  }
}

void commit_outputs(OutputFile& atlasbin, std::string_view header, std::string_view depfile,
                    const BakeOptions& options) {
  std::list<OutputFile> others;
  if (!options.header.empty() && !already_holds(options.header, header)) {
    others.emplace_back(options.header).write(header);
  }
  if (!options.depfile.empty()) others.emplace_back(options.depfile).write(depfile);

  atlasbin.flush();
  for (OutputFile& other : others) other.flush();
  // The .atlasbin goes last: while it is old, a build tool still knows that a bake is due.
  for (OutputFile& other : others) other.commit();
  atlasbin.commit();

  // The renames touched the outputs' folders, and those may be dependencies too.
  std::error_code ignored;
  fs::last_write_time(options.output, fs::file_time_type::clock::now(), ignored);
}

}  // namespace baker
