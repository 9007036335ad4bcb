#include "system/stored_names.hpp"

#include "model/text.hpp"
#include "system/file_state.hpp"
#include "system/files.hpp"
#include "system/folders.hpp"

namespace baker {
namespace {

bool is_there(const std::string& path) { return state_of(to_path(path)).kind != FileKind::missing; }

std::string with_ascii_case_swapped(std::string name) {
  for (char& c : name) {
    if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) c = static_cast<char>(c ^ ('a' - 'A'));
  }
  return name;
}

}  // namespace

std::string StoredNames::stored_name(const std::string& folder, const std::string& name) {
  if (name.empty() || name == "." || name == "..") return name;
  if (!folders_.contains(folder)) {
    if (!is_there(folder + name)) return name;
    Names& names = folders_[folder];
    // If another spelling does not reach the file, this folder tells letter case apart.
    if (!is_there(folder + with_ascii_case_swapped(name))) return name;
    std::error_code unlisted;
    for (NamedEntry& entry : entries_of(to_path(folder + '.'), unlisted)) {
      std::string folded = fold_case(entry.name);
      names.emplace(std::move(folded), std::move(entry.name));
    }
  }
  const Names& names = folders_[folder];
  const auto [first, last] = names.equal_range(fold_case(name));
  const bool is_respelt = std::distance(first, last) == 1 && first->second != name;
  return is_respelt && is_there(folder + name) ? first->second : name;
}

fs::path StoredNames::as_stored(const fs::path& folder, const fs::path& path) {
  const fs::path typed = folder / path;
  const std::string text = to_utf8(typed);
  std::string stored = text.substr(0, text.size() - to_utf8(path.relative_path()).size());
  for (size_t start = stored.size(); start < text.size();) {
    const size_t end = std::min(text.find('/', start), text.size());
    stored += stored_name(stored, text.substr(start, end - start)) + text.substr(end, 1);
    start = end + 1;
  }
  return stored == text ? typed : to_path(stored);
}

}  // namespace baker
