#include "gather/disk.hpp"

#include <algorithm>

#include "model/text.hpp"
#include "system/paths.hpp"

namespace baker {

FileState Disk::settled_state_of(const fs::path& path) const {
  const FileState state = state_of(path);
  if (settles_ && state.kind != FileKind::missing) wait_until_settled(state);
  return state;
}

FileKind Disk::probe(const fs::path& path) {
  const auto [entry, is_new] = seen_.probes.try_emplace(to_utf8(path));
  if (is_new) entry->second = state_of(path).kind;
  return entry->second;
}

FileState Disk::look_at(const fs::path& path) {
  std::string key = to_utf8(path);
  if (const auto known = seen_.files.find(key); known != seen_.files.end()) return known->second;
  const FileState state = settled_state_of(path);
  if (state.kind == FileKind::file) {
    seen_.files.emplace(std::move(key), state);
  } else {
    seen_.probes.emplace(std::move(key), state.kind);
  }
  return state;
}

FolderDependency& Disk::depend_on_folder(const fs::path& folder) {
  const auto [entry, is_new] = seen_.folders.try_emplace(to_utf8(folder));
  if (is_new) entry->second.state = settled_state_of(folder);
  return entry->second;
}

std::pair<FolderDependency*, const Listing*> Disk::list(const fs::path& folder) {
  const fs::path path = folder.empty() ? "." : folder;
  FolderDependency& dependency = depend_on_folder(path);
  const auto [listing, is_new] = listings_.try_emplace(to_utf8(path));
  if (is_new && dependency.state.kind == FileKind::folder) listing->second = list_folder(path);
  return {&dependency, &listing->second};
}

const Listing& Disk::search(const fs::path& folder) {
  const auto [dependency, listing] = list(folder);
  dependency->searched = true;
  return *listing;
}

std::span<const FolderEntry> Disk::entries_named(const fs::path& folder, std::string_view name) {
  const auto [dependency, listing] = list(folder);
  const std::string& folded = *dependency->sought_names.insert(fold_case(name)).first;
  return std::ranges::equal_range(*listing, folded, {}, &FolderEntry::folded_name);
}

std::string Disk::identity_of(const fs::path& path) {
  const fs::path folder = folder_of(path);
  const auto [entry, is_new] = real_folders_.try_emplace(folder.native());
  if (is_new) {
    depend_on_folder(folder);  // A link on the way may be repointed.
    entry->second = to_utf8(real_path(folder) / "");
  }
  return entry->second + to_utf8(path.filename());
}

const Dependencies& Disk::dependencies() {
  for (auto& [path, folder] : seen_.folders) {
    if (folder.was_listed()) folder.entries_hash = folder.hash_of(listings_.at(path));
  }
  return seen_;
}

}  // namespace baker
