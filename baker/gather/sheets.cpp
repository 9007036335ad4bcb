#include "gather/sheets.hpp"

#include "image/decode.hpp"
#include "import/fields.hpp"
#include "model/text.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

bool is_absolute_on_any_system(std::string_view written) {
  return written.starts_with('/') || written.starts_with('\\') || written.find(":\\") == 1 ||
         written.find(":/") == 1;
}

/// A name must not tell where the art or an include folder happens to lie.
fs::path page_path(const fs::path& root, std::string_view written, const FoundFile& found) {
  if (!is_absolute_on_any_system(written)) return path_from(found.naming_root(root), found.path);
  const fs::path path = written_path(written);
  return path.is_absolute() && is_inside(root, path) ? path_from(root, found.path)
                                                     : found.path.filename();
}

}  // namespace

FoundFile SheetTable::find(const WrittenPath& written, const Input& description) {
  if (auto found = finder_.find(description, written)) return *found;
  const bool by_stem = written.text.empty();
  const fs::path wanted = likeliest_image(description.path, written);
  if (!context_.options.pixels) return {description.path.parent_path() / wanted, {}};
  throw Error("cannot find the image {}{}; correct its name, or add its folder with -I",
              excerpt(to_utf8(wanted)), by_stem ? " (or .bmp, .tga, .jpg)" : "");
}

uint32_t SheetTable::sheet_for(const std::string& identity, std::string name,
                               const std::string& atlas, const std::function<void(Sheet&)>& fill) {
  checked_name(name);
  const auto [entry, is_new] = by_identity_.try_emplace(identity, assets_.sheets.size());
  if (is_new) {
    origins_.push_back({atlas, kept_.match_file(name)});
    assets_.sheets.emplace_back().name = std::move(name);
    fill(assets_.sheets.back());
  }
  return entry->second;
}

void SheetTable::use_file(Sheet& sheet, const fs::path& path) {
  sheet.file = assets_.add_file(path);
  sheet.file_size = finder_.disk().look_at(path).size;
}

uint32_t SheetTable::add(const DescribedSheet& described, const Input& description, uint32_t file,
                         const std::string& atlas) {
  uint32_t id = 0;
  if (described.frames) {
    const std::string suffix = fmt::format("#{}", described.frame);
    id = sheet_for(finder_.disk().identity_of(description.path) + '/' + suffix,
                   description.from_root + suffix, atlas, [&](Sheet& sheet) {
                     sheet.file = file;
                     sheet.named_at = {file, described.path.line};
                     sheet.frames = described.frames;
                     sheet.frame = described.frame;
                     sheet.loose = true;
                   });
  } else {
    const FoundFile found = find(described.path, description);
    if (std::error_code gone; fs::is_symlink(found.path, gone)) {
      link_targets_.insert(finder_.disk().identity_of(real_path(found.path)));
    }
    id = sheet_for(finder_.disk().identity_of(found.path),
                   name_from(page_path(description.root, described.path.text, found)), atlas,
                   [&](Sheet& sheet) {
                     use_file(sheet, found.path);
                     sheet.named_at = {file, described.path.line};
                   });
  }
  assets_.sheets[id].premultiplied |= described.premultiplied;
  assets_.sheets[id].drawn_without_sprites |= described.drawn_without_sprites;
  origins_[id].keep_match =
      std::max(origins_[id].keep_match, kept_.match_file(description.from_root));
  return id;
}

uint32_t SheetTable::add_loose(const std::string& identity, const Input& image,
                               const std::string& atlas) {
  return sheet_for(identity, image.from_root, atlas, [&](Sheet& sheet) {
    use_file(sheet, image.path);
    sheet.named_at = {sheet.file, 0};
    sheet.loose = true;
  });
}

void SheetTable::finish() {
  for (size_t id = 0; id < assets_.sheets.size(); ++id) {
    choose_packing(assets_.sheets[id], kept_.selects(origins_[id].keep_match));
  }
  kept_.warn_of_unmatched(context_.diagnostics);
  make_names_distinct();
}

void SheetTable::choose_packing(Sheet& sheet, bool is_kept) const {
  const auto rotated = std::ranges::find_if(sheet.sprites, [&](uint32_t id) {
    return assets_.sprites[id].region.rotation != Rotation::none;
  });
  const bool must_stay = is_kept || !context_.options.pixels;
  sheet.packed =
      !must_stay && (context_.options.repack || sheet.loose || rotated != sheet.sprites.end());
  if (must_stay && rotated != sheet.sprites.end()) {
    const Sprite& sprite = assets_.sprites[*rotated];
    context_.diagnostics.error(
        assets_.locate(sprite.place),
        "{} is stored rotated, so it has to be packed, which {} forbids; export without rotation{}",
        excerpt(sprite.name), is_kept ? "--keep" : "--no-pixels",
        is_kept ? ", or do not keep its sheet" : "");
  }
  if (!context_.options.pixels && !sheet.frames) measure_whole_sprites(sheet);
  if (!context_.options.pixels && sheet.frames) {
    context_.diagnostics.error(
        {assets_.files[sheet.file]},
        "with --no-pixels a game has no image file to load these pixels from; "
        "bake an exported sheet instead, and leave this file out with --exclude");
  }
}

/// Without pixels, no later stage learns how large the image is.
void SheetTable::measure_whole_sprites(const Sheet& sheet) const {
  const fs::path& file = assets_.files[sheet.file];
  std::optional<Rect> bounds;
  for (const uint32_t id : sheet.sprites) {
    Sprite& sprite = assets_.sprites[id];
    if (sprite.region.rect) continue;
    try {
      if (!bounds) bounds = read_image(file).image.bounds();
      sprite.region.rect = bounds;
    } catch (const Error& problem) {
      context_.diagnostics.error(assets_.locate(sprite.place), "{} has the size of {}: {}",
                                 excerpt(sprite.name), to_utf8(file), problem.what());
    }
  }
}

void SheetTable::make_names_distinct() {
  std::unordered_map<std::string, std::vector<size_t>> by_name;
  for (size_t id = 0; id < assets_.sheets.size(); ++id) {
    if (!assets_.sheets[id].packed) by_name[assets_.sheets[id].name].push_back(id);
  }
  for (const auto& [name, ids] : by_name) {
    if (ids.size() == 1) continue;
    for (const size_t id : ids) assets_.sheets[id].name += '#' + origins_[id].first_atlas;
    if (context_.options.pixels) continue;
    // Without pixels a page's name is the file that the game loads, so a suffix is no help.
    const Sheet& first = assets_.sheets[ids[0]];
    const Sheet& second = assets_.sheets[ids[1]];
    context_.diagnostics.error(
        assets_.locate(second.named_at),
        "the images {} and {} both get the name {}, by which a game without baked "
        "pixels loads them; give a --root that holds both, or rename one",
        to_utf8(assets_.files[first.file]), to_utf8(assets_.files[second.file]), excerpt(name));
  }
}

}  // namespace baker
