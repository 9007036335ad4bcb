#include "read/unpack.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "image/encode_png.hpp"
#include "image/font.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "read/inspect.hpp"
#include "system/files.hpp"
#include "write/unpacked_folder.hpp"

namespace baker {
namespace {

bool is_windows_device(std::string_view name) {
  const std::string stem = fold_case(trim(name.substr(0, name.find('.'))));
  const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                       stem[3] >= '0' && stem[3] <= '9';
  return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

/// A name that any system takes as one ordinary, visible entry.
std::string safe_entry(std::string_view name) {
  std::string entry = printable(name, "_");
  std::ranges::replace_if(
      entry,
      [](char c) {
        return contains("<>:\"\\|?*", {&c, 1});
      },
      '_');
  if (entry.empty() || entry.starts_with('.') || is_windows_device(entry)) entry.insert(0, 1, '_');
  return entry;
}

/// Hands out relative paths that differ even on a file system that ignores case.
class PathPicker {
 public:
  std::string pick(std::string path, std::string_view name, std::string_view extension) {
    constexpr size_t longest = 200;
    name = cut_to(name, longest);
    for (size_t slash = name.find('/'); slash != std::string_view::npos; slash = name.find('/')) {
      std::string folder = safe_entry(name.substr(0, slash));
      // Files have dots and folders have none, so a folder never meets a file of its name.
      std::ranges::replace(folder, '.', '_');
      path += '/' + folder + (folder.ends_with(' ') ? "_" : "");
      name.remove_prefix(slash + 1);
    }
    if (name.ends_with(extension)) name.remove_suffix(extension.size());
    path += '/' + safe_entry(name);

    size_t& tries = tries_[fold_case(path)];
    while (true) {
      std::string file = ++tries == 1 ? path : fmt::format("{}~{}", path, tries);
      file += extension;
      if (taken_.insert(fold_case(file)).second) return file;
    }
  }

 private:
  std::map<std::string, size_t> tries_;
  std::set<std::string> taken_;
};

}  // namespace

void unpack(const BakedFile& file, const fs::path& folder) {
  PathPicker picker;
  UnpackedPaths paths;
  std::vector<FileToUnpack> files;
  for (const atlasbin::Page& page : file->pages()) {
    paths.pages.push_back(picker.pick("pages", page.name, ".png"));
    if (page.width == 0) continue;
    files.push_back({paths.pages.back(), [&, page] { return encode_png(file.decode_page(page)); }});
  }
  for (const atlasbin::Font& font : file->fonts()) {
    const std::string extension = fmt::format(".{}", font_format_of(file.decode_font(font)));
    paths.fonts.push_back(picker.pick("fonts", font.name, extension));
    files.push_back({paths.fonts.back(), [&, font] { return file.decode_font(font); }});
  }
  write_unpacked(folder, files, inspect_json(file, &paths), file.workers());
}

}  // namespace baker
