#include "gather/dependencies.hpp"

#include <algorithm>

#include "format.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "system/output_file.hpp"

namespace baker {
namespace {

bool is_as_seen(const fs::path& path, const FileState& seen) { return state_of(path) == seen; }

bool is_as_seen(const fs::path& path, FileKind seen) { return state_of(path).kind == seen; }

bool is_as_seen(const fs::path& path, const WrittenStart& written) {
  return WrittenStart::of(read_start(path, written.size)) == written;
}

bool is_as_seen(const fs::path& path, const FolderDependency& seen) {
  const FileState now = state_of(path);
  if (now == seen.state) return true;
  if (now.kind != seen.state.kind || now.device != seen.state.device ||
      now.inode != seen.state.inode) {
    return false;
  }
  return !seen.was_listed() || seen.hash_of(list_folder(path)) == seen.entries_hash;
}

}  // namespace

uint64_t FolderDependency::hash_of(const Listing& listing) const {
  const auto matters = [&](const FolderEntry& entry) {
    if (entry.kind == EntryKind::file && output_names.contains(entry.name)) return false;
    return sought_names.contains(entry.folded_name) ||
           (interest == Interest::noticed && entry.is_noticed()) ||
           (interest == Interest::all && !is_partial_output(entry.name));
  };
  std::string wanted;
  for (const FolderEntry& entry : listing) {
    if (matters(entry)) wanted.append(entry.name).append({'/', static_cast<char>(entry.kind)});
  }
  return atlasbin::format::name_hash(wanted);
}

WrittenStart WrittenStart::of(std::string_view bytes) {
  return {bytes.size(), atlasbin::format::name_hash(bytes)};
}

bool Dependencies::still_hold() const try {
  const auto holds = [](const auto& seen) { return is_as_seen(to_path(seen.first), seen.second); };
  return std::ranges::all_of(folders, holds) && std::ranges::all_of(probes, holds) &&
         std::ranges::all_of(files, holds) && std::ranges::all_of(outputs, holds);
} catch (const Error&) {
  return false;
}

}  // namespace baker
