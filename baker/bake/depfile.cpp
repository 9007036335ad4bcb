#include "bake/depfile.hpp"

#include "model/text.hpp"

namespace baker {
namespace {

/// The start of `path`, up to the first name in it that Make, Ninja or CMake would misread.
std::optional<fs::path> unfollowable_part(const fs::path& path) {
  constexpr std::string_view misread = "#$'&*\";|:=%\\?<>^`";
  fs::path start = path.root_path();
  for (const fs::path& part : path.relative_path()) {
    start /= part;
    const std::string name = to_utf8(part);
    if (name.find_first_of(misread) != std::string::npos || printable(name) != name) return start;
  }
  return std::nullopt;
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
  for (const auto* group : {&dependencies.files, &dependencies.folders}) {
    for (const fs::path& path : *group) {
      const std::optional<fs::path> part = unfollowable_part(path);
      paths.insert(part ? "atlasbin-always-out-of-date" : escaped(path));
      if (!part) continue;
      diagnostics.warning(
          {*part, 1},
          "build tools cannot track a name with any of # $ ' & * \" ; | : = % \\ ? < "
          "> ^ ` in it, so every build will bake again; rename it");
    }
  }
  std::string text = escaped(output) + ':';
  for (const std::string& path : paths) text += " \\\n  " + path;
  text += "\n\n";
  // With a rule of its own, a deleted file makes Make bake again instead of stopping.
  for (const std::string& path : paths) text += path + ":\n";
  return text;
}

}  // namespace baker
