#include <io.h>

#include <chrono>
#include <thread>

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
  return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0
             ? std::error_code()
             : last_windows_error();
}

/// Unlike DeleteFileW(), this works on a mapped file. It goes when its last reader lets go.
void delete_when_unused(const fs::path& path) {
  SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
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

std::FILE* open_exclusively(const fs::path& partial, std::error_code& problem) {
  HANDLE file = INVALID_HANDLE_VALUE;
  problem = patiently(10min, [&] {
    file = CreateFileW(partial.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                       CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    return file == INVALID_HANDLE_VALUE ? last_windows_error() : std::error_code();
  });
  return problem ? nullptr : _fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(file), 0), "wb");
}

std::error_code put_in_place(const fs::path& partial, const fs::path& target) {
  return patiently(2s, [&] {
    const std::error_code problem = move_file(partial, target);
    return problem && fs::exists(target) ? move_aside_and_replace(partial, target) : problem;
  });
}

}  // namespace baker
