#include "gather/companions.hpp"

#include "gather/loose_name.hpp"
#include "model/text.hpp"

namespace baker {

std::optional<fs::path> CompanionFinder::among_inputs(const std::string& identity_without_extension,
                                                      const fs::path& image) {
  if (by_stem_.empty()) {
    for (const auto& [identity, input] : gathering_.inputs.files) {
      if (input.role != FileRole::image) continue;
      by_stem_.emplace(fold_case(identity.substr(0, identity.rfind('.'))), &input);
    }
  }
  const auto [first, end] = by_stem_.equal_range(fold_case(identity_without_extension));
  if (first == end) return std::nullopt;
  const auto preference = [&](const auto& entry) {
    const fs::path& path = entry.second->path;
    return std::pair(path.extension() != image.extension(),
                     rank_of_image(to_utf8(path.filename())));
  };
  return std::ranges::min_element(first, end, {}, preference)->second->path;
}

std::optional<fs::path> CompanionFinder::on_disk(const fs::path& without_extension,
                                                 const fs::path& image) const {
  std::vector<fs::path> extensions{image.extension()};
  extensions.insert(extensions.end(), image_extensions.begin(), image_extensions.end());
  for (const fs::path& extension : extensions) {
    const fs::path name = without_extension.filename() += extension;
    if (auto path = gathering_.finder.find_in(without_extension.parent_path(), name)) return path;
  }
  return std::nullopt;
}

std::vector<FoundCompanion> CompanionFinder::find(const fs::path& image,
                                                  const std::string& identity,
                                                  const ResolvedSettings& settings) {
  const std::vector<std::string>& suffixes = settings.companions;
  std::vector<FoundCompanion> companions;
  if (suffixes.empty()) return companions;
  const auto input = gathering_.inputs.files.find(identity);
  const bool was_searched = input != gathering_.inputs.files.end() && !input->second.named_directly;
  const std::string folder = identity.substr(0, identity.rfind('/') + 1);
  const std::string stem = to_utf8(image.stem());
  const size_t ending = take_apart_stem(stem, stem.ends_with(".9")).name.size();

  for (size_t suffix = 0; suffix < suffixes.size(); ++suffix) {
    SuffixSearch& search = searches_[{settings.set_by.at("companion"), suffixes[suffix]}];
    for (const size_t at : {ending, stem.size()}) {
      const std::string name = std::string(stem).insert(at, suffixes[suffix]);
      const std::optional<fs::path> path =
          was_searched ? among_inputs(folder + name, image)
                       : on_disk(image.parent_path() / to_path(name), image);
      if (!path) continue;
      gathering_.disk().look_at(*path);
      found_.insert(gathering_.disk().identity_of(*path));
      companions.push_back({suffix, *path});
      search.has_found = true;
      break;
    }
    if (!search.has_found && !search.folders.contains(folder)) {
      search.folders[folder] = folder_of(image);
    }
  }
  return companions;
}

/// Whether the folder has an image with that suffix, even an excluded one.
bool CompanionFinder::lies_in(const fs::path& folder, const std::string& suffix) const {
  const std::string ending = fold_case(suffix);
  return std::ranges::any_of(gathering_.disk().search(folder), [&](const FolderEntry& entry) {
    const std::string_view name = entry.folded_name;
    const std::string_view stem = name.substr(0, name.rfind('.'));
    return is_image_extension(name.substr(stem.size())) &&
           (stem.ends_with(ending) ||
            take_apart_stem(stem, stem.ends_with(".9")).name.ends_with(ending));
  });
}

void CompanionFinder::warn_of_idle_suffixes() const {
  for (const auto& [sought, search] : searches_) {
    const Rule& rule = *sought.first;
    const std::string& suffix = sought.second;
    if (search.has_found || !gathering_.rules.sees_all_files_of(rule)) continue;
    const auto has_one = [&](const auto& folder) { return lies_in(folder.second, suffix); };
    gathering_.diagnostics.attempt(rule.where.file, rule.where.line, [&] {
      if (std::ranges::any_of(search.folders, has_one)) return;
      gathering_.diagnostics.warning(
          rule.where, "no image has a companion with the suffix {}; correct or remove it",
          excerpt(suffix));
    });
  }
}

}  // namespace baker
