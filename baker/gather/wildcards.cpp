#include "gather/wildcards.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "settings/pattern.hpp"

namespace baker {
namespace {

bool has_wildcard(const fs::path& path) {
  return to_utf8(path).find_first_of("*?") != std::string::npos;
}

using Interest = FolderDependency::Interest;

std::vector<fs::path> matches_of(const fs::path& path, Disk& disk,
                                 Interest interest = Interest::noticed) {
  if (!has_wildcard(path) || !path.has_relative_path()) return {disk.as_stored({}, path)};
  const fs::path name = path.filename();
  std::vector<fs::path> matches;
  for (const fs::path& folder : matches_of(path.parent_path(), disk)) {
    if (!has_wildcard(name)) {
      if (disk.probe(folder / name) != FileKind::missing) {
        matches.push_back(disk.as_stored(folder, name));
      }
      continue;
    }
    const Pattern pattern('/' + boost::replace_all_copy(to_utf8(name), "[", "[[]"));
    for (const FolderEntry& entry : disk.search(folder, interest)) {
      const bool is_seen = interest == Interest::all
                               ? !entry.name.starts_with('.') && !entry.name.ends_with('~')
                               : entry.is_searched();
      if (is_seen && pattern.matches(names_in(entry.name), false)) {
        matches.push_back(folder / to_path(entry.name));
      }
    }
  }
  return matches;
}

}  // namespace

std::vector<fs::path> files_matching(const fs::path& path, Disk& disk) {
  std::vector<fs::path> files = matches_of(path, disk, Interest::all);
  std::erase_if(files,
                [&](const fs::path& file) { return disk.look_at(file).kind != FileKind::file; });
  return files;
}

std::vector<fs::path> expand_wildcards(const fs::path& input, Disk& disk) {
  if (disk.probe(input) != FileKind::missing) return {disk.as_stored({}, input)};
  std::vector<fs::path> matches = matches_of(input, disk);
  if (matches.empty()) {
    throw Error(
        "the wildcards match no folder, and no file of a kind that is read; correct the path");
  }
  return matches;
}

}  // namespace baker
