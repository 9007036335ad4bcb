#include "gather/disk.hpp"

#include <algorithm>

#include "gather/file_role.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "system/output_marks.hpp"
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

const Listing& Disk::search(const fs::path& folder, FolderDependency::Interest interest) {
  const auto [dependency, listing] = list(folder);
  dependency->interest = std::max(dependency->interest, interest);
  return *listing;
}

std::span<const FolderEntry> Disk::entries_named(const fs::path& folder, std::string_view name) {
  const auto [dependency, listing] = list(folder);
  const std::string& folded = *dependency->sought_names.insert(fold_case(name)).first;
  return std::ranges::equal_range(*listing, folded, {}, &FolderEntry::folded_name);
}

const std::string& Disk::real_folder(const fs::path& folder) {
  const auto [entry, is_new] = real_folders_.try_emplace(folder.native());
  if (is_new) {
    depend_on_folder(folder);  // A link on the way may be repointed.
    entry->second = to_utf8(as_stored({}, real_path(folder)) / "");
  }
  return entry->second;
}

std::string Disk::identity_of(const fs::path& path) {
  return real_folder(folder_of(path)) + to_utf8(path.filename());
}

void Disk::expect_output(const fs::path& path) {
  // Both a link and its target may lie among the art.
  for (const fs::path& entry : {real_path(folder_of(path)) / path.filename(), real_path(path)}) {
    const fs::path stored = as_stored({}, entry);
    output_folders_.emplace(to_utf8(stored.filename()), to_utf8(stored.parent_path() / ""));
  }
}

bool Disk::is_unpacked(const fs::path& file, std::string_view below_input) {
  for (size_t start = 0; start < below_input.size();) {
    const std::string_view rest = below_input.substr(start);
    if (rest.starts_with("pages/") || rest.starts_with("fonts/")) {
      const std::string path = to_utf8(file);
      const auto [unpacked, is_new] =
          unpacked_.try_emplace(path.substr(0, path.size() - rest.size()));
      if (const fs::path folder = to_path(unpacked->first);
          is_new && look_at(folder / UnpackedFiles::list_name).kind == FileKind::file) {
        unpacked->second = UnpackedFiles(folder);
      }
      if (!unpacked->second.files().empty()) {
        look_at(file);
        if (unpacked->second.is_unedited(rest, file)) return true;
      }
    }
    start = std::min(below_input.find('/', start), below_input.size()) + 1;
  }
  return false;
}

bool Disk::is_own_output(const fs::path& file, std::string_view below_input) try {
  const std::string name(below_input.substr(below_input.rfind('/') + 1));
  for (auto [output, end] = output_folders_.equal_range(name); output != end; ++output) {
    // Not being an input, it is not recorded as one.
    if (output->second + name == identity_of(file)) {
      return size_of_file(file) == 0 || output_kind_of(file);
    }
  }
  if (is_unpacked(file, below_input)) return true;
  const FileRole role = role_by_name(name);
  return (role == FileRole::description || role == FileRole::font) &&
         look_at(file).kind == FileKind::file && output_kind_of(file);
} catch (const Error&) {
  return false;  // Whoever reads it as an input will say what is wrong.
}

void Disk::depend_on_every_entry() {
  for (auto& [path, folder] : seen_.folders) {
    if (folder.interest != FolderDependency::Interest::none) {
      folder.interest = FolderDependency::Interest::all;
    }
  }
}

const Dependencies& Disk::dependencies() {
  for (auto& [path, folder] : seen_.folders) {
    if (folder.interest != FolderDependency::Interest::none) {
      const std::string& real = real_folder(to_path(path));
      for (const auto& [name, output_folder] : output_folders_) {
        if (output_folder == real) folder.output_names.insert(name);
      }
    }
    if (folder.was_listed()) folder.entries_hash = folder.hash_of(listings_.at(path));
  }
  return seen_;
}

}  // namespace baker
