#include <algorithm>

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

/// Empty if the path does not exist.
fs::path final_path(const fs::path& path) {
  const SharedHandle file(path, FILE_READ_ATTRIBUTES);
  if (!file.is_open()) return {};
  const std::wstring text = answer_of([&](wchar_t* buffer, DWORD size) {
    return GetFinalPathNameByHandleW(file.get(), buffer, size, 0);
  });
  // It is spelt \\?\C:\folder or \\?\UNC\server\share. Some virtual drives give no answer.
  if (text.starts_with(LR"(\\?\UNC\)")) return L'\\' + text.substr(7);
  return text.empty() ? path : fs::path(text.substr(4));
}

/// Of the path's last part. Empty if there is none such.
std::wstring stored_name(const std::wstring& path) {
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileW(path.c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return {};
  FindClose(search);
  return entry.cFileName;
}

}  // namespace

fs::path full_path(const fs::path& path) {
  const std::wstring full = answer_of([&](wchar_t* buffer, DWORD size) {
    return GetFullPathNameW(path.c_str(), size, buffer, nullptr);
  });
  return full.empty() ? path : fs::path(full);
}

fs::path real_path(const fs::path& path) {
  const std::wstring full = full_path(path).native();
  // No start is shorter than C:\, or a server's name would end up below the current drive's root.
  for (size_t end = full.size(); end > 2 && end <= full.size(); end = full.rfind(L'\\', end - 1)) {
    const fs::path real = final_path(full.substr(0, end));
    if (!real.empty()) return end == full.size() ? real : real / full.substr(end + 1);
  }
  return full;
}

fs::path as_stored(const fs::path& folder, const fs::path& path) {
  std::wstring text = (folder / path).native();
  for (size_t start = text.size() - path.relative_path().native().size(); start < text.size();) {
    const size_t end = std::min(text.find_first_of(LR"(/\)", start), text.size());
    const std::wstring name = stored_name(text.substr(0, end));
    // The answer for "..", a short name or a wildcard is another name altogether.
    if (name.size() == end - start &&
        comparable(name) == comparable(text.substr(start, end - start))) {
      text.replace(start, name.size(), name);
    }
    start = end + 1;
  }
  return text;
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
