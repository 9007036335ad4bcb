#include "bake/depfile.hpp"

#include <algorithm>

#include "model/text.hpp"

namespace baker {
namespace {

/// Between them, Make, Ninja and CMake's translation for either misread each of these.
std::optional<char> unfollowable_character(const fs::path& path) {
  constexpr std::string_view unfollowable = "#$'&*\";|:\\?<>^`";
  for (const char c : to_utf8(path.relative_path())) {
    if (unfollowable.find(c) != std::string_view::npos || static_cast<unsigned char>(c) < ' ')
      return c;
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
      const std::optional<char> character = unfollowable_character(path);
      paths.insert(character ? "atlasbin-always-out-of-date" : escaped(path));
      if (!character) continue;
      diagnostics.warning({path},
                          "build tools cannot track a path with '{}' in it, so every build will "
                          "bake again; rename it",
                          *character);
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
