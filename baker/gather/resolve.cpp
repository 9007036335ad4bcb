#include "gather/resolve.hpp"

#include "import/fields.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

std::vector<fs::path> spellings_of(const SourceImage& image) {
  if (!image.needs_extension) return {written_path(image.path)};
  std::vector<fs::path> spellings;
  for (const char* extension : {".png", ".bmp", ".tga", ".jpg", ".jpeg"}) {
    spellings.push_back(to_path(image.path + extension));
  }
  return spellings;
}

FoundFile find_image(const NamedAtlas& atlas, const SourceImage& image, const BakeOptions& options,
                     FileFinder& finder) {
  const std::vector<fs::path> spellings = spellings_of(image);
  if (auto found = finder.find(atlas.file, spellings)) return *found;
  if (!options.pixels) return {atlas.file.parent_path() / spellings.front(), {}};
  throw Error("cannot find the image {}{}; correct its name, or add its folder with -I",
              excerpt(to_utf8(spellings.front())),
              image.needs_extension ? " (or .bmp, .tga, .jpg)" : "");
}

bool is_absolute_on_any_system(std::string_view written) {
  return written.starts_with('/') || written.starts_with('\\') ||
         written.substr(1).starts_with(":\\") || written.substr(1).starts_with(":/");
}

/// A name must not tell where the art or an include folder happens to lie.
fs::path page_path(const NamedAtlas& atlas, const SourceImage& image, const FoundFile& found) {
  if (is_absolute_on_any_system(image.path)) {
    const fs::path path = written_path(image.path);
    return path.is_absolute() && is_inside(atlas.root, path) ? path_from(atlas.root, found.path)
                                                             : found.path.filename();
  }
  return path_from(found.naming_root(atlas.root), found.path);
}

void suffix_repeated_names(std::vector<Sheet>& sheets) {
  std::map<std::string, size_t> counts;
  for (const Sheet& sheet : sheets) ++counts[sheet.name];
  for (Sheet& sheet : sheets) {
    if (counts[sheet.name] > 1) sheet.name += "#" + sheet.first_atlas;
  }
}

/// Without pixels a page's name is the file that the game loads, so no suffix can tell two apart.
void report_repeated_names(const std::vector<Sheet>& sheets, Diagnostics& diagnostics) {
  std::map<std::string_view, const Sheet*> first_named;
  for (const Sheet& sheet : sheets) {
    const auto [first, is_new] = first_named.try_emplace(sheet.name, &sheet);
    if (is_new) continue;
    diagnostics.error(sheet.named_at,
                      "the images {} and {} both get the name {}, by which a game without baked "
                      "pixels loads them; give a --root that holds both, or rename one",
                      to_utf8(first->second->file), to_utf8(sheet.file), excerpt(sheet.name));
  }
}

}  // namespace

std::vector<Rect> rects_of(const std::vector<Use>& uses) {
  std::vector<Rect> all;
  all.reserve(uses.size());
  for (const Use& use : uses) all.push_back(use.sprite->rect);
  return all;
}

std::vector<Sheet> resolve(const Catalog& catalog, const BakeOptions& options, FileFinder& finder,
                           Diagnostics& diagnostics) {
  std::vector<Sheet> sheets;
  std::map<std::string, size_t> sheet_of_file;
  const auto sheet_for = [&](const NamedAtlas& atlas, const SourceImage& image) {
    const FoundFile found = find_image(atlas, image, options, finder);
    std::string name = name_from(page_path(atlas, image, found));
    checked_name(name);
    const auto [entry, is_new] =
        sheet_of_file.try_emplace(finder.disk().identity_of(found.path), sheets.size());
    if (is_new) {
      sheets.push_back({std::move(name), found.path, {atlas.file, image.line}, atlas.name, {}});
    }
    sheets[entry->second].wanted_bare |= atlas.source->sprites.empty();
    return entry->second;
  };

  uint32_t id = 0;
  for (const NamedAtlas& atlas : catalog.atlases) {
    std::vector<std::optional<size_t>> sheet_of_image;
    for (const SourceImage& image : atlas.source->images) {
      auto& sheet = sheet_of_image.emplace_back();
      diagnostics.attempt(atlas.file, image.line, [&] { sheet = sheet_for(atlas, image); });
    }
    for (const SourceSprite& sprite : atlas.source->sprites) {
      Use use{id++, &atlas, &sprite, sprite.key};
      if (use.key && options.key_order == KeyOrder::rbg) use.key = swap_green_and_blue(*use.key);
      if (const auto sheet = sheet_of_image[sprite.image]) sheets[*sheet].uses.push_back(use);
    }
  }
  if (!options.pixels) report_repeated_names(sheets, diagnostics);
  suffix_repeated_names(sheets);
  return sheets;
}

}  // namespace baker
