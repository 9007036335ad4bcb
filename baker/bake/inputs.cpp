#include "bake/inputs.hpp"

#include "model/text.hpp"

namespace baker {
namespace {

/// Ranks the routes to one file, so that the order of the inputs never matters.
auto preference(const Input& input, FileFinder& finder) {
  const fs::path way = path_from(input.root, input.path);
  const bool through_link =
      finder.identity_of(input.root / "") + to_utf8(way) != finder.identity_of(input.path);
  return std::tuple(through_link, -std::distance(way.begin(), way.end()), way, input.path);
}

void add(std::map<std::string, Input>& inputs, const Input& input, FileFinder& finder) {
  const auto [entry, is_new] = inputs.try_emplace(finder.identity_of(input.path), input);
  if (is_new) return;
  const bool named_directly = input.named_directly || entry->second.named_directly;
  if (preference(input, finder) < preference(entry->second, finder)) entry->second = input;
  entry->second.named_directly = named_directly;
}

void require_folder(const fs::path& folder, std::string_view option, Diagnostics& diagnostics) {
  std::error_code ignored;
  if (fs::is_directory(folder, ignored)) return;
  diagnostics.error({folder}, "there is no such folder; correct the path after {}", option);
}

}  // namespace

std::map<std::string, Input> expand_inputs(const BakeOptions& options, FileFinder& finder,
                                           Diagnostics& diagnostics) {
  const bool has_root = !options.root.empty();
  if (has_root) require_folder(options.root, "--root", diagnostics);
  for (const fs::path& folder : options.include_folders) require_folder(folder, "-I", diagnostics);

  std::map<std::string, Input> inputs;
  for (const fs::path& path : options.inputs) {
    diagnostics.attempt(path, 0, [&] {
      std::error_code problem;
      const fs::file_status status = fs::status(path, problem);
      if (problem) throw Error("cannot find the input: {}; correct the path", problem.message());
      if (has_root && !is_inside(options.root, path)) {
        throw Error("the input lies outside --root {}; choose a root that holds every input",
                    to_utf8(options.root));
      }
      if (!fs::is_directory(status)) {
        add(inputs, {path, has_root ? options.root : folder_of(path), true}, finder);
        return;
      }
      for (const fs::path& file : finder.search(path)) {
        add(inputs, {file, has_root ? options.root : path, false}, finder);
      }
    });
  }
  for (const auto& [identity, input] : inputs) finder.depend_on(input.path);
  return inputs;
}

}  // namespace baker
