#include "gather/file_finder.hpp"

#include <algorithm>

#include "model/diagnostics.hpp"
#include "model/text.hpp"

namespace baker {

fs::path written_path(std::string_view written) {
  std::string path(written);
  std::ranges::replace(path, '\\', '/');
  return to_path(path);
}

std::vector<fs::path> FileFinder::matches_in_any_case(const fs::path& folder,
                                                      const fs::path& relative) {
  std::vector<fs::path> matches{relative.has_root_path() ? relative.root_path() : folder};
  for (const fs::path& part : relative.relative_path()) {
    std::vector<fs::path> longer;
    for (const fs::path& start : matches) {
      if (part == "." || part == "..") {
        longer.push_back(start / part);
        continue;
      }
      for (const FolderEntry& entry : disk_.entries_named(start, to_utf8(part))) {
        longer.push_back(start / to_path(entry.name));
      }
    }
    matches = std::move(longer);
  }
  std::erase_if(matches, [&](const fs::path& match) { return !is_file(match); });
  std::ranges::sort(matches);
  return matches;
}

std::optional<FoundFile> FileFinder::find(const fs::path& naming_file,
                                          const std::vector<fs::path>& spellings) {
  for (size_t place = 0; place <= include_folders_.size(); ++place) {
    const fs::path include_folder = place == 0 ? fs::path() : include_folders_[place - 1];
    const fs::path folder = place == 0 ? naming_file.parent_path() : include_folder;
    for (const fs::path& spelling : spellings) {
      const auto matches = is_file(folder / spelling) ? std::vector{folder / spelling}
                                                      : matches_in_any_case(folder, spelling);
      if (matches.size() > 1) {
        throw Error(
            "{} matches both {} and {}, which differ only in letter case; spell it exactly, "
            "or remove one",
            excerpt(to_utf8(spelling)), to_utf8(matches[0]), to_utf8(matches[1]));
      }
      if (!matches.empty()) return FoundFile{matches.front(), include_folder};
    }
  }
  return std::nullopt;
}

FoundFile FileFinder::require(const fs::path& naming_file, std::string_view written) {
  if (auto found = find(naming_file, {written_path(written)})) return *found;
  throw Error("cannot find the file {}; correct the path, or add its folder with -I",
              excerpt(written));
}

}  // namespace baker
