#include "gather/explained_file.hpp"

#include "model/text.hpp"
#include "settings/explain.hpp"

namespace baker {
namespace {

/// How a search comes to a file.
struct Route {
  fs::path path;
  std::string from_root;
  size_t searched_names = 1;  ///< How many names at the end of the path lie below the input.
};

size_t count_names(const fs::path& path) {
  return static_cast<size_t>(std::distance(path.begin(), path.end()));
}

/// The file may be excluded, and so not be among the inputs.
Route route_to_explained(const std::string& identity, const Gathering& gathering) {
  const fs::path& file = gathering.options.explain;
  const fs::path& root = gathering.options.root;
  if (const auto input = gathering.inputs.files.find(identity);
      input != gathering.inputs.files.end()) {
    return {input->second.path, input->second.from_root};
  }
  for (const fs::path& folder : gathering.inputs.folders) {
    if (!is_inside(folder, file)) continue;
    return {file, to_utf8(path_from(root.empty() ? folder : root, file)),
            count_names(path_from(folder, file))};
  }
  const bool is_under_root = !root.empty() && is_inside(root, file);
  return {file, to_utf8(is_under_root ? path_from(root, file) : file.filename())};
}

/// Decides as the search does, folder by folder from the input down.
Exclusion exclusion_along(const Route& route, bool is_folder, Rules& rules) {
  Exclusion of_folder;
  if (route.searched_names > 1) {
    const Route above{route.path.parent_path(),
                      route.from_root.substr(0, route.from_root.rfind('/')),
                      route.searched_names - 1};
    of_folder = exclusion_along(above, true, rules);
  }
  return rules.exclusion_of(rules.match(route.path, route.from_root, is_folder), of_folder);
}

}  // namespace

ExplainedFile::ExplainedFile(const Gathering& gathering) : gathering_(gathering) {
  const fs::path& file = gathering.options.explain;
  if (!file.empty()) identity_ = gathering.disk().identity_of(file);
}

std::string ExplainedFile::explanation() const {
  if (identity_.empty()) return {};
  Rules& rules = gathering_.rules;
  const Route route = route_to_explained(identity_, gathering_);
  Matches matches = matches_;
  matches.add(rules.match(route.path, route.from_root));
  return explain(matches, exclusion_along(route, false, rules), rules);
}

}  // namespace baker
