#include "bake/file_finder.hpp"

#include <algorithm>
#include <functional>

#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "parse/source_file.hpp"

namespace baker {
namespace {

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

}  // namespace

fs::path written_path(std::string_view written) {
  std::string path(written);
  std::ranges::replace(path, '\\', '/');
  return to_path(path);
}

std::string FileFinder::identity_of(const fs::path& path) {
  const fs::path folder = folder_of(path);
  const auto [entry, is_new] = real_folders_.try_emplace(folder.native());
  if (is_new) {
    std::error_code problem;
    const fs::path real = fs::weakly_canonical(fs::absolute(folder), problem);
    entry->second = to_utf8((problem ? fs::absolute(folder) : real) / "");
  }
  return entry->second + to_utf8(path.filename());
}

const FileFinder::Listing& FileFinder::list(const fs::path& folder) {
  const fs::path real = folder.empty() ? "." : folder;
  const auto [entry, is_new] = listings_.try_emplace(real.native());
  if (!is_new || !is_folder(real)) return entry->second;

  dependencies_.folders.insert(real);
  std::error_code problem;
  for (const fs::directory_entry& item : fs::directory_iterator(real, problem)) {
    entry->second.emplace(fold_case(to_utf8(item.path().filename())), item);
  }
  if (problem) throw Error("cannot list the folder {}: {}", to_utf8(real), problem.message());
  return entry->second;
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
      const auto [first, last] = list(start).equal_range(fold_case(to_utf8(part)));
      for (auto entry = first; entry != last; ++entry) {
        longer.push_back(start / entry->second.path().filename());
      }
    }
    matches = std::move(longer);
  }
  std::erase_if(matches, std::not_fn(is_file));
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
      if (matches.empty()) continue;
      depend_on(matches.front());
      return FoundFile{matches.front(), include_folder};
    }
  }
  return std::nullopt;
}

FoundFile FileFinder::require(const fs::path& naming_file, std::string_view written) {
  if (auto found = find(naming_file, {written_path(written)})) return *found;
  throw Error("cannot find the file {}; correct the path, or add its folder with -I",
              excerpt(written));
}

std::vector<fs::path> FileFinder::search(const fs::path& folder) {
  std::set<std::string> open_folders;
  std::vector<fs::path> found;
  search(folder, open_folders, found);
  return found;
}

void FileFinder::search(const fs::path& folder, std::set<std::string>& open_folders,
                        std::vector<fs::path>& found) {
  // A link may lead back to a folder that is still being searched.
  const auto [mark, is_new] = open_folders.insert(identity_of(folder / ""));
  if (!is_new) return;
  for (const auto& [folded, entry] : list(folder)) {
    std::error_code ignored;
    if (folded.starts_with('.')) continue;
    if (!entry.is_directory(ignored)) {
      if (has_source_extension(entry)) found.push_back(entry);
    } else if (!is_file(entry.path() / "CMakeCache.txt")) {
      search(entry, open_folders, found);
    }
  }
  open_folders.erase(mark);
}

}  // namespace baker
