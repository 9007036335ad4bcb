#include <io.h>

#include <cerrno>
#include <chrono>
#include <thread>
#include <utility>

#include "system/file_state.hpp"
#include "system/files.hpp"
#include "system/partial_file.hpp"
#include "system/windows.hpp"

namespace baker {
namespace {

using namespace std::chrono_literals;

/// Repeats `attempt` while a file may be in use, by another writer or a virus scanner for example.
/// Access is also denied to a file that is just being deleted, so that gets a moment too.
std::error_code patiently(std::chrono::milliseconds patience, auto attempt) {
  constexpr auto pause = 20ms;
  for (auto waited = 0ms;; waited += pause) {
    const std::error_code problem = attempt();
    const bool may_pass = problem.value() == ERROR_SHARING_VIOLATION
                              ? waited < patience
                              : problem.value() == ERROR_ACCESS_DENIED && waited < 500ms;
    if (!may_pass) return problem;
    std::this_thread::sleep_for(pause);
  }
}

std::error_code move_file(const fs::path& from, const fs::path& to) {
  return MoveFileExW(openable(from).c_str(), openable(to).c_str(), MOVEFILE_REPLACE_EXISTING) != 0
             ? std::error_code()
             : last_windows_error();
}

/// Unlike DeleteFileW(), this works on a mapped file. It goes when its last reader lets go.
void delete_when_unused(const fs::path& path) {
  SetFileAttributesW(openable(path).c_str(), FILE_ATTRIBUTE_NORMAL);
  const SharedHandle doomed(path, DELETE, FILE_FLAG_DELETE_ON_CLOSE);
}

/// Windows will not replace a file that is read-only or that a game has mapped, but will rename it.
std::error_code move_aside_and_replace(const fs::path& partial, const fs::path& target) {
  const fs::path aside = fs::path(partial).replace_extension(
      std::to_string(std::chrono::system_clock::now().time_since_epoch().count()) + ".old");
  if (const std::error_code problem = move_file(target, aside)) return problem;
  const std::error_code problem = move_file(partial, target);
  if (problem) {
    move_file(aside, target);
  } else {
    delete_when_unused(aside);
  }
  return problem;
}

}  // namespace

// A file that is open for writing cannot be opened by most readers, nor renamed on some shares. So
// it is closed first, and a second file serves as the lock.
PartialFile::PartialFile(fs::path path, std::error_code& problem) : path_(std::move(path)) {
  const auto create = [&](const fs::path& name, DWORD flags, auto patience) {
    HANDLE file = INVALID_HANDLE_VALUE;
    problem = patiently(patience, [&] {
      file = CreateFileW(openable(name).c_str(), GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS,
                         FILE_ATTRIBUTE_NORMAL | flags, nullptr);
      return file == INVALID_HANDLE_VALUE ? last_windows_error() : std::error_code();
    });
    return problem ? nullptr : file;
  };
  lock_ = create(fs::path(path_).replace_extension(".lock"), FILE_FLAG_DELETE_ON_CLOSE, 10min);
  if (HANDLE file = lock_ != nullptr ? create(path_, 0, 2s) : nullptr) {
    stream_ = _fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(file), 0), "wb");
  }
}

PartialFile::~PartialFile() {
  if (lock_ == nullptr) return;
  if (stream_ != nullptr) std::fclose(stream_);
  DeleteFileW(openable(path_).c_str());
  CloseHandle(lock_);
}

std::error_code PartialFile::put_in_place(const fs::path& target) {
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) return {errno, std::generic_category()};
  const std::error_code problem = patiently(2s, [&] {
    const std::error_code refusal = move_file(path_, target);
    return refusal && state_of(target).kind == FileKind::file
               ? move_aside_and_replace(path_, target)
               : refusal;
  });
  if (!problem) CloseHandle(std::exchange(lock_, nullptr));
  return problem;
}

}  // namespace baker
