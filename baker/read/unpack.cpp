#include "read/unpack.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "image/encode_png.hpp"
#include "image/signatures.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "read/inspect.hpp"
#include "read/unpacked_folder.hpp"
#include "syntax/font_file.hpp"
#include "system/files.hpp"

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

/// By its content, which a page's name need not tell.
std::string_view original_extension(const BakedFile& file, const atlasbin::Page& page) {
  const std::string_view format = image_format_of(file.original_file(page));
  if (format == "JPEG") return page.name.ends_with(".jpeg") ? ".jpeg" : ".jpg";
  return format == "WebP" ? ".webp" : ".png";
}

}  // namespace

void unpack(const BakedFile& file, const fs::path& folder) {
  PathPicker picker;
  UnpackedPaths paths;
  std::vector<FileToUnpack> files;
  for (const atlasbin::Page& page : file->pages()) {
    std::vector<std::string>& levels = paths.pages.emplace_back();
    if (page.width == 0) continue;
    if (page.format == atlasbin::PageFormat::original) {
      levels.push_back(picker.pick("pages", page.name, original_extension(file, page)));
      files.push_back({levels.back(), [&, page] { return std::string(file.original_file(page)); }});
    } else {
      levels.push_back(picker.pick("pages", page.name, ".png"));
      files.push_back({levels.back(), [&, page] { return encode_png(file.decode_page(page)); }});
    }
  }
  // Every page has had the pick of the names before any mip takes one.
  for (const atlasbin::Page& page : file->pages()) {
    std::vector<std::string>& levels = paths.pages[page.id];
    const std::string_view stem =
        page.name.substr(0, page.name.size() - (page.name.ends_with(".png") ? 4 : 0));
    for (int32_t level = 1; !levels.empty() && level < page.levels; ++level) {
      levels.push_back(picker.pick("pages", fmt::format("{}.mip{}", stem, level), ".png"));
      files.push_back(
          {levels.back(), [&, page, level] { return encode_png(file.decode_page(page, level)); }});
    }
  }
  for (const atlasbin::Font& font : file->fonts()) {
    const std::string extension = fmt::format(".{}", font_format_of(file.decode_font(font)));
    paths.fonts.push_back(picker.pick("fonts", font.name, extension));
    files.push_back({paths.fonts.back(), [&, font] { return file.decode_font(font); }});
  }
  write_unpacked(folder, files, inspect_json(file, &paths), file.workers());
}

}  // namespace baker
