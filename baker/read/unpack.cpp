#include "read/unpack.hpp"

#include <algorithm>

#include "image/encode_png.hpp"
#include "image/font.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "read/inspect.hpp"
#include "read/json.hpp"
#include "system/files.hpp"
#include "system/output_file.hpp"
#include "system/paths.hpp"
#include "write/source_guard.hpp"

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
  std::string entry(name);
  std::ranges::replace_if(
      entry,
      [](char c) {
        return (c >= 0 && c < ' ') ||
               std::string_view("<>:\"\\|?*").find(c) != std::string_view::npos;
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

/// Writes into a folder, and replaces nothing there but what an earlier unpack wrote.
class UnpackFolder {
 public:
  explicit UnpackFolder(fs::path folder) : folder_(std::move(folder)) {
    const fs::path list = folder_ / list_name;
    refuse_to_replace_source(list, OutputKind::unpacked_list);
    ours_.emplace(list_name);
    if (!fs::is_regular_file(list)) return;
    const Json earlier = Json::parse(read_start(list, fs::file_size(list)), nullptr, false);
    for (const char* records : {"pages", "fonts"}) {
      if (!earlier.contains(records)) continue;
      for (const Json& record : earlier[records]) {
        if (record.contains("file") && record["file"].is_string()) {
          ours_.insert(record["file"].get<std::string>());
        }
      }
    }
  }

  void write(const std::string& relative, std::string_view content) const {
    const fs::path path = folder_ / to_path(relative);
    if (!is_inside(real_path(folder_), real_path(path))) {
      throw LocatedError({path},
                         "a link leads this path out of the folder; unpack into an empty one");
    }
    if (!ours_.contains(relative) && fs::is_regular_file(path) &&
        !content.starts_with(read_start(path, content.size() + 1))) {
      throw LocatedError({path},
                         "the last unpack did not write this file, so it will not be replaced; "
                         "unpack into an empty folder");
    }
    write_file(path, content);
  }

  static constexpr const char* list_name = "atlas.json";

 private:
  fs::path folder_;
  std::set<std::string> ours_;
};

}  // namespace

void unpack(const BakedFile& file, const fs::path& folder) {
  const UnpackFolder out(folder);
  PathPicker picker;
  UnpackedPaths paths;
  for (const atlasbin::Page& page : file->pages()) {
    paths.pages.push_back(picker.pick("pages", page.name, ".png"));
  }
  file.workers().for_each(paths.pages.size(), [&](size_t id) {
    const atlasbin::Page page = file->pages()[id];
    if (page.width != 0) out.write(paths.pages[id], encode_png(file.decode_page(page)));
  });
  for (const atlasbin::Font& font : file->fonts()) {
    const std::string bytes = file.decode_font(font);
    paths.fonts.push_back(
        picker.pick("fonts", font.name, fmt::format(".{}", font_format_of(bytes))));
    out.write(paths.fonts.back(), bytes);
  }
  out.write(UnpackFolder::list_name, inspect_json(file, &paths));
}

}  // namespace baker
