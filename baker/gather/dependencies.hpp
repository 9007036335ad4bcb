#pragma once

#include <set>
#include <unordered_map>

#include "gather/listing.hpp"
#include "system/file_state.hpp"

namespace baker {

/// A folder, and what was wanted from it.
struct FolderDependency {
  FileState state;
  bool searched = false;
  std::set<std::string> sought_names;  ///< Case-folded.
  uint64_t entries_hash = 0;

  bool was_listed() const { return searched || !sought_names.empty(); }
  /// Of only the entries that were wanted, so that outputs and editors' backups may come and go.
  uint64_t hash_of(const Listing& listing) const;
};

/// All that a bake learnt from the file system, as it was before anything was read. The keys are
/// paths as they were spelt, so that looking again follows each link afresh.
struct Dependencies {
  std::unordered_map<std::string, FileState> files;
  std::unordered_map<std::string, FolderDependency> folders;
  /// Paths of which only the kind mattered, such as failed look-ups.
  std::unordered_map<std::string, FileKind> probes;

  /// Whether a bake would now find just the same.
  bool still_hold() const;
};

}  // namespace baker
