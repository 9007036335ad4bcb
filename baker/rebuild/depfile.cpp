#include "rebuild/depfile.hpp"

#include <algorithm>
#include <optional>

#include "model/text.hpp"
#include "system/output_file.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

constexpr std::string_view misread_characters = "'&*\";|:=%[\\?<>^`";
/// A file that never exists, so whatever depends on it is always made again.
constexpr const char* never_made = "atlasbin-always-out-of-date";

bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }

bool is_misread(char c) {
  return is_control(c) || misread_characters.find(c) != std::string_view::npos;
}

/// The start of `path`, up to the first name in it that Make or Ninja would misread.
std::optional<fs::path> unfollowable_part(const fs::path& path) {
  fs::path start = path.root_path();
  for (const fs::path& part : path.relative_path()) {
    start /= part;
    const std::string name = to_utf8(part);
    if (std::ranges::any_of(name, is_misread)) return start;
  }
  // To Make, the first is a member of an archive, and the second is not part of the name.
  const std::string text = to_utf8(path);
  return text.ends_with(')') || text.ends_with(' ') ? std::optional(path) : std::nullopt;
}

/// Build tools cancel ".." by its spelling, which goes wrong after a link to a folder. They also
/// look only at a link's target, so the link's own folder has to show that it was repointed.
/// A folder ends in "/.", or Make would take `art` for a program to build from `art.cpp`.
std::set<fs::path> paths_to_watch(const Dependencies& inputs) {
  const auto real = [](const fs::path& folder) {
    return std::ranges::count(folder, fs::path("..")) != 0 ? real_path(folder) : folder;
  };
  std::set<fs::path> paths;
  for (const auto& [folder, seen] : inputs.folders) {
    if (seen.was_listed() && seen.state.kind == FileKind::folder) {
      paths.insert(real(to_path(folder)) / ".");
    }
  }
  for (const auto& [spelt, state] : inputs.files) {
    const fs::path file = to_path(spelt);
    const fs::path folder = real(folder_of(file));
    paths.insert(folder / file.filename());
    if (fs::is_symlink(file)) paths.insert(folder / ".");
  }
  // A link that leads nowhere is a missing file to the build tool, which then always bakes.
  for (const auto& [spelt, kind] : inputs.probes) {
    if (std::error_code gone; kind == FileKind::missing && fs::is_symlink(to_path(spelt), gone)) {
      paths.insert(to_path(spelt));
    }
  }
  return paths;
}

/// With "./" in front, no name can be taken for one of Make's words, such as `define`.
std::string escaped(const fs::path& path) {
  // Even so, this would be someone's home folder.
  if (to_utf8(path.lexically_normal()).starts_with('~')) return escaped(fs::absolute(path));
  std::string text = path.has_root_path() || *path.begin() == "." ? "" : "./";
  for (const char c : to_utf8(path)) {
    if (c == ' ' || c == '#') text += '\\';
    if (c == '$') text += '$';
    text += is_control(c) ? '?' : c;
  }
  return text;
}

/// output_kind_of() knows a depfile by this layout.
std::string make_rules(const fs::path& output, const std::set<std::string>& paths) {
  std::string text = escaped(output) + ':';
  for (const std::string& path : paths) text += " \\\n  " + path;
  text += "\n\n";
  // With a rule of its own, a deleted file makes Make bake again instead of stopping.
  for (const std::string& path : paths) text += path + ":\n";
  return text;
}

}  // namespace

void warn_of_unfollowable_paths(const Dependencies& inputs, Diagnostics& diagnostics) {
  for (const fs::path& path : paths_to_watch(inputs)) {
    const std::optional<fs::path> part = unfollowable_part(path);
    if (!part) continue;
    diagnostics.warning(
        {*part, 1},
        "a depfile cannot hold a name that has any of {} or ends in ) or a space, so "
        "every build will bake again; rename it, or use --stamp instead",
        misread_characters);
  }
}

std::string depfile(const fs::path& output, const Dependencies& inputs) {
  std::set<std::string> paths;
  for (const fs::path& path : paths_to_watch(inputs)) {
    paths.insert(unfollowable_part(path) ? never_made : escaped(path));
  }
  return make_rules(output, paths);
}

void date_for_build_tools(const Dependencies& inputs, const BakeOptions& options) {
  // The renames touched the outputs' folders, and those may be among the inputs.
  touch(options.output);
  // From here on an edit is newer. One that was made during the bake is not.
  wait_until_settled(state_of(options.output));
  if (!inputs.still_hold()) write_file(options.depfile, make_rules(options.output, {never_made}));
}

}  // namespace baker
