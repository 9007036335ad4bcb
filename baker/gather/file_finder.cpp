#include "gather/file_finder.hpp"

#include <algorithm>

#include "image/decode.hpp"
#include "import/importers.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

/// The images that a description of this name may stand beside, the likeliest first.
std::vector<fs::path> images_named_like(const fs::path& description) {
  std::vector<fs::path> names;
  std::vector stems{description.stem()};
  if (extension_of(to_utf8(description.filename())) == ".atlas.txt") {
    stems.insert(stems.begin(), description.stem().stem());
  }
  for (const fs::path& stem : stems) {
    for (const std::string_view extension : image_extensions) {
      names.push_back(fs::path(stem) += extension);
    }
  }
  return names;
}

}  // namespace

fs::path written_path(std::string_view written) {
  std::string path(written);
  std::ranges::replace(path, '\\', '/');
  return to_path(path);
}

fs::path likeliest_image(const fs::path& description, const WrittenPath& written) {
  return written.text.empty() ? images_named_like(description).front() : written_path(written.text);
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

std::optional<fs::path> FileFinder::find_in(const fs::path& folder, const fs::path& relative) {
  if (fs::path exact = disk_.as_stored(folder, relative); is_file(exact)) return exact;
  const std::vector<fs::path> matches = matches_in_any_case(folder, relative);
  if (matches.size() > 1) {
    throw Error(
        "{} matches both {} and {}, which differ only in letter case; spell it exactly, or remove "
        "one",
        excerpt(to_utf8(relative)), to_utf8(matches[0]), to_utf8(matches[1]));
  }
  return matches.empty() ? std::nullopt : std::optional(matches.front());
}

std::optional<FoundFile> FileFinder::find_nearby(const fs::path& naming_file,
                                                 std::span<const fs::path> spellings) {
  for (size_t place = 0; place <= include_folders_.size(); ++place) {
    const fs::path include_folder = place == 0 ? fs::path() : include_folders_[place - 1];
    for (const fs::path& spelling : spellings) {
      if (auto path = find_in(place == 0 ? naming_file.parent_path() : include_folder, spelling)) {
        return FoundFile{std::move(*path), include_folder};
      }
    }
  }
  return std::nullopt;
}

std::optional<FoundFile> FileFinder::find_above(const fs::path& naming_file,
                                                const fs::path& relative) {
  for (fs::path folder = full_path(naming_file).parent_path(); folder.has_relative_path();) {
    folder = folder.parent_path();
    if (auto path = find_in(folder, relative)) return FoundFile{std::move(*path), folder};
  }
  return std::nullopt;
}

const FileFinder::ImageIndex& FileFinder::images_under(const fs::path& folder) {
  const auto [index, is_new] = image_indexes_.try_emplace(folder);
  if (is_new) {
    // A description may name an excluded image, and what is wrong in an excluded folder is no
    // concern.
    Diagnostics ignored;
    for (SearchResult& file : search_folder(folder, "", nullptr, disk_, ignored).files) {
      if (file.role == FileRole::image) {
        index->second.emplace(fold_case(to_utf8(file.path.filename())), std::move(file.path));
      }
    }
  }
  return index->second;
}

std::optional<FoundFile> FileFinder::find_below(const Input& naming, const fs::path& name) {
  std::vector<fs::path> folders = inputs_.folders;
  if (std::ranges::none_of(
          folders, [&](const fs::path& folder) { return is_inside(folder, naming.path); })) {
    folders.push_back(naming.root);
  }
  std::ranges::sort(folders);
  const std::string ending = '/' + fold_case(to_utf8(name));
  std::map<std::string, FoundFile> matches;
  for (const fs::path& folder : folders) {
    const auto [first, last] =
        images_under(folder).equal_range(fold_case(to_utf8(name.filename())));
    for (auto image = first; image != last; ++image) {
      if (fold_case(to_utf8(image->second)).ends_with(ending)) {
        matches.try_emplace(disk_.identity_of(image->second), FoundFile{image->second, folder});
      }
    }
  }
  const auto is_excluded = [&](const auto& match) { return !inputs_.files.contains(match.first); };
  if (!std::ranges::all_of(matches, is_excluded)) std::erase_if(matches, is_excluded);
  if (matches.size() > 1) {
    throw Error("{} matches both {} and {}; rename one, or leave it out with --exclude",
                excerpt(to_utf8(name)), to_utf8(matches.begin()->second.path),
                to_utf8(std::next(matches.begin())->second.path));
  }
  if (matches.empty() || !is_file(matches.begin()->second.path)) return std::nullopt;
  return matches.begin()->second;
}

std::optional<FoundFile> FileFinder::find(const Input& naming, const WrittenPath& written) {
  const fs::path path = written_path(written.text);
  if (auto found = path.empty() ? std::nullopt : find_nearby(naming.path, {&path, 1})) return found;
  switch (written.fallback) {
    case WrittenPath::Fallback::own_stem:
      return find_nearby(naming.path, images_named_like(naming.path));
    case WrittenPath::Fallback::folders_above:
      return find_above(naming.path, path);
    case WrittenPath::Fallback::anywhere_below:
      return find_below(naming, path);
    case WrittenPath::Fallback::none:
      break;
  }
  return std::nullopt;
}

FoundFile FileFinder::require(const Input& naming, const WrittenPath& written) {
  if (auto found = find(naming, written)) return *found;
  throw Error("cannot find the file {}; correct the path, or add its folder with -I",
              excerpt(written.text));
}

}  // namespace baker
