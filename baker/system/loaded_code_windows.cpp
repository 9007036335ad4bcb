#include "system/loaded_code.hpp"
#include "system/windows.hpp"

// It needs windows.h first.
#include <tlhelp32.h>

namespace baker {

std::vector<std::filesystem::path> loaded_code_files() {
  std::vector<std::filesystem::path> files;
  const HANDLE modules = CreateToolhelp32Snapshot(TH32CS_SNAPMODULE, 0);
  if (modules == INVALID_HANDLE_VALUE) return files;
  MODULEENTRY32W entry{};
  entry.dwSize = sizeof entry;
  for (BOOL more = Module32FirstW(modules, &entry); more; more = Module32NextW(modules, &entry)) {
    std::wstring path(32768, L'\0');  // The entry's own is cut off at MAX_PATH.
    path.resize(GetModuleFileNameW(entry.hModule, path.data(), static_cast<DWORD>(path.size())));
    files.emplace_back(path);
  }
  CloseHandle(modules);
  return files;
}

}  // namespace baker
