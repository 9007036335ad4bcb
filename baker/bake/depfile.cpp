#include "bake/depfile.hpp"

#include <algorithm>

#include "model/text.hpp"

namespace baker {
namespace {

constexpr std::string_view misread_characters = "#$'&*\";|:=%[\\?<>^`";

/// The start of `path`, up to the first name in it that Make, Ninja or CMake would misread.
std::optional<fs::path> unfollowable_part(const fs::path& path) {
  fs::path start = path.root_path();
  for (const fs::path& part : path.relative_path()) {
    start /= part;
    const std::string name = to_utf8(part);
    if (name.find_first_of(misread_characters) != std::string::npos || printable(name) != name) {
      return start;
    }
  }
  // To Make, this is a member of an archive.
  return to_utf8(path).ends_with(')') ? std::optional(path) : std::nullopt;
}

/// Build tools cancel ".." by its spelling, which goes wrong after a link to a folder. They also
/// look only at a link's target, so the link's own folder has to show that it was repointed.
std::set<fs::path> paths_to_watch(const Dependencies& dependencies) {
  const auto steps_up = [](const fs::path& path) {
    return std::ranges::count(path, fs::path("..")) != 0;
  };
  std::set<fs::path> paths;
  for (const fs::path& folder : dependencies.folders) {
    paths.insert(steps_up(folder) ? fs::canonical(folder) : folder);
  }
  for (const fs::path& file : dependencies.files) {
    const fs::path real = steps_up(file) ? fs::canonical(folder_of(file)) / file.filename() : file;
    paths.insert(real);
    if (fs::is_symlink(real)) paths.insert(folder_of(real));
  }
  return paths;
}

std::string escaped(const fs::path& path) {
  std::string text;
  for (const char c : printable(to_utf8(path))) {
    if (c == ' ' || c == '#') text += '\\';
    if (c == '$') text += '$';
    text += c;
  }
  return text;
}

}  // namespace

std::string depfile(const fs::path& output, const Dependencies& dependencies,
                    Diagnostics& diagnostics) {
  std::set<std::string> paths;
  for (const fs::path& path : paths_to_watch(dependencies)) {
    const std::optional<fs::path> part = unfollowable_part(path);
    paths.insert(part ? "atlasbin-always-out-of-date" : escaped(path));
    if (!part) continue;
    diagnostics.warning({*part, 1},
                        "build tools cannot track a name that ends in ) or has any of {}, so every "
                        "build will bake again; rename it",
                        misread_characters);
  }
  std::string text = escaped(output) + ':';
  for (const std::string& path : paths) text += " \\\n  " + path;
  text += "\n\n";
  // With a rule of its own, a deleted file makes Make bake again instead of stopping.
  for (const std::string& path : paths) text += path + ":\n";
  return text;
}

}  // namespace baker
