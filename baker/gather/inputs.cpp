#include "gather/inputs.hpp"

#include "gather/search.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// Ranks the routes to one file, so that the order of the inputs never matters.
auto preference(const Input& input, Disk& disk) {
  const fs::path way = path_from(input.root, input.path);
  const bool through_link =
      disk.identity_of(input.root / "") + to_utf8(way) != disk.identity_of(input.path);
  return std::tuple(through_link, -std::distance(way.begin(), way.end()), way, input.path);
}

void add(Inputs& inputs, const Input& input, Disk& disk) {
  const auto [entry, is_new] = inputs.try_emplace(disk.identity_of(input.path), input);
  if (is_new) return;
  const bool named_directly = input.named_directly || entry->second.named_directly;
  if (preference(input, disk) < preference(entry->second, disk)) entry->second = input;
  entry->second.named_directly = named_directly;
}

void require_folder(const fs::path& folder, std::string_view option, Disk& disk,
                    Diagnostics& diagnostics) {
  if (disk.probe(folder) == FileKind::folder) return;
  diagnostics.error({folder}, "there is no such folder; correct the path after {}", option);
}

}  // namespace

Inputs expand_inputs(const BakeOptions& options, Disk& disk, Diagnostics& diagnostics) {
  const bool has_root = !options.root.empty();
  if (has_root) require_folder(options.root, "--root", disk, diagnostics);
  for (const fs::path& folder : options.include_folders) {
    require_folder(folder, "-I", disk, diagnostics);
  }

  Inputs inputs;
  for (const fs::path& path : options.inputs) {
    diagnostics.attempt(path, 0, [&] {
      const FileKind kind = disk.probe(path);
      if (kind == FileKind::missing) {
        throw Error("cannot find the input: {}; correct the path", why_missing(path));
      }
      if (has_root && !is_inside(options.root, path)) {
        throw Error("the input lies outside --root {}; choose a root that holds every input",
                    to_utf8(options.root));
      }
      if (kind != FileKind::folder) {
        add(inputs, {path, has_root ? options.root : folder_of(path), true}, disk);
        return;
      }
      for (const fs::path& file : search_folder(path, disk, diagnostics)) {
        add(inputs, {file, has_root ? options.root : path, false}, disk);
      }
    });
  }
  for (const auto& [identity, input] : inputs) disk.look_at(input.path);
  return inputs;
}

}  // namespace baker
