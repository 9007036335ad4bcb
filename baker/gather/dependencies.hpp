#pragma once

#include <set>
#include <unordered_map>

#include "gather/listing.hpp"
#include "system/file_state.hpp"

namespace baker {

/// A folder, and what was wanted from it.
struct FolderDependency {
  /// Which entries matter besides the sought ones: none, those that are FolderEntry::is_noticed(),
  /// which editors' backups and the like are not, or all.
  enum class Interest : char { none, noticed, all };

  FileState state;
  Interest interest = Interest::none;
  std::set<std::string> sought_names;  ///< Those that were looked up, case-folded.
  std::set<std::string> output_names;  ///< This bake's own, which may come and go.
  uint64_t entries_hash = 0;

  bool was_listed() const { return interest != Interest::none || !sought_names.empty(); }
  /// Of only the entries that matter.
  uint64_t hash_of(const Listing& listing) const;
};

/// The first bytes of an output. Another bake may replace the file before this one has looked at
/// its state, and only its content tells that.
struct WrittenStart {
  uint64_t size = 0, hash = 0;

  static WrittenStart of(std::string_view bytes);
  bool operator==(const WrittenStart&) const = default;
};
using WrittenStarts = std::unordered_map<std::string, WrittenStart>;

/// All that a bake learnt from the file system, as it was before anything was read. The keys are
/// paths as they were spelt, so that looking again follows each link afresh.
struct Dependencies {
  std::unordered_map<std::string, FileState> files;
  std::unordered_map<std::string, FolderDependency> folders;
  /// Paths of which only the kind mattered, such as failed look-ups.
  std::unordered_map<std::string, FileKind> probes;
  WrittenStarts outputs;

  /// Whether a bake would now find just the same.
  bool still_hold() const;
};

}  // namespace baker
