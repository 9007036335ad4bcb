#pragma once

#include <cstdint>
#include <filesystem>

namespace baker {

enum class FileKind : uint64_t { missing, file, folder, other };

/// What the system says of a path without opening it. Any edit, replacement or repointed link
/// changes it, even one that keeps the size and puts the old time back.
struct FileState {
  FileKind kind = FileKind::missing;
  uint64_t device = 0, inode = 0, size = 0;
  /// Nanoseconds since 1970. Programs can set `modified`, but only the system sets `changed`.
  int64_t modified = 0, changed = 0;

  bool operator==(const FileState&) const = default;
};

/// Follows links. What cannot be reached is missing.
FileState state_of(const std::filesystem::path& path);

/// File times move in ticks, so a second edit within one tick leaves the state as it was. This
/// waits until the state's tick is over: what is read afterwards cannot change unseen.
void wait_until_settled(const FileState& state);

/// Dates the file now, if it can. MinGW's last_write_time() would round down to a second.
void touch(const std::filesystem::path& path);

/// The state of the running program's own file.
FileState program_state();

}  // namespace baker
