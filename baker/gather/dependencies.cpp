#include "gather/dependencies.hpp"

#include <algorithm>

#include "format.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

bool is_as_seen(const fs::path& path, const FileState& seen) { return state_of(path) == seen; }

bool is_as_seen(const fs::path& path, FileKind seen) { return state_of(path).kind == seen; }

bool is_as_seen(const fs::path& path, const FolderDependency& seen) {
  const FileState now = state_of(path);
  if (now == seen.state) return true;
  if (now.device != seen.state.device || now.inode != seen.state.inode) return false;
  try {
    return !seen.was_listed() || seen.hash_of(list_folder(path)) == seen.entries_hash;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

uint64_t FolderDependency::hash_of(const Listing& listing) const {
  std::string wanted;
  for (const FolderEntry& entry : listing) {
    if ((searched && entry.is_searched()) || sought_names.contains(entry.folded_name)) {
      wanted.append(entry.name).append({'/', static_cast<char>(entry.kind)});
    }
  }
  return atlasbin::format::name_hash(wanted);
}

bool Dependencies::still_hold() const {
  const auto holds = [](const auto& seen) { return is_as_seen(to_path(seen.first), seen.second); };
  return std::ranges::all_of(folders, holds) && std::ranges::all_of(probes, holds) &&
         std::ranges::all_of(files, holds);
}

}  // namespace baker
