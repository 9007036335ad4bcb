#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "system/windows.hpp"

namespace baker {
namespace {

/// Calls `ask(buffer, size)`, which gives the length it wrote or the size it needs. Empty on
/// failure.
std::wstring answer_of(auto ask) {
  std::wstring text(MAX_PATH, L'\0');
  while (true) {
    const size_t room = text.size();
    text.resize(ask(text.data(), static_cast<DWORD>(room)));
    if (text.size() < room) return text;
  }
}

/// Paths are compared and joined without \\?\, which openable() puts back where it is needed.
std::wstring without_prefix(const std::wstring& path) {
  if (path.starts_with(LR"(\\?\UNC\)")) return L'\\' + path.substr(7);
  // A volume that has no drive letter has no other spelling.
  return path.starts_with(LR"(\\?\)") && path.find(L':') == 5 ? path.substr(4) : path;
}

/// Empty if the path does not exist.
fs::path final_path(const fs::path& path) {
  const SharedHandle file(path, FILE_READ_ATTRIBUTES);
  if (!file.is_open()) return {};
  const std::wstring text = answer_of([&](wchar_t* buffer, DWORD size) {
    return GetFinalPathNameByHandleW(file.get(), buffer, size, 0);
  });
  // Some virtual drives give no answer.
  return text.empty() ? path : fs::path(without_prefix(text));
}

}  // namespace

fs::path full_path(const fs::path& path) {
  const std::wstring full = answer_of([&](wchar_t* buffer, DWORD size) {
    return GetFullPathNameW(path.c_str(), size, buffer, nullptr);
  });
  return full.empty() ? path : fs::path(without_prefix(full));
}

fs::path real_path(const fs::path& path) {
  const std::wstring full = full_path(path).native();
  // Tries ever shorter starts of the path, but none shorter than C:\. Otherwise a server's name
  // would end up below the current drive's root.
  for (size_t end = full.size(); end > 2 && end <= full.size(); end = full.rfind(L'\\', end - 1)) {
    const fs::path real = final_path(full.substr(0, end));
    if (!real.empty()) return end == full.size() ? real : real / full.substr(end + 1);
  }
  return full;
}

fs::path openable(const fs::path& path) {
  constexpr size_t longest_plain_folder = MAX_PATH - 13;
  const std::wstring full = full_path(path).native();
  if (full.size() <= longest_plain_folder || full.starts_with(LR"(\\?\)")) return full;
  return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

std::string comparable(const fs::path& path) { return lower_case(to_utf8(path)); }

/// NUL, CON and their like are devices in every folder, and their full paths are \\.\NUL and so on.
bool names_a_stream(const fs::path& path) {
  return full_path(path).native().starts_with(LR"(\\.\)");
}

void refuse_misquoted(std::string_view word) {
  if (!contains(word, "\"")) return;
  throw Error(
      "{} has a quote in it, because Windows reads \\\" as one; drop the backslash before the "
      "closing quote",
      excerpt(word));
}

}  // namespace baker
