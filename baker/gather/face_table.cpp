#include "gather/face_table.hpp"

#include "model/text.hpp"

namespace baker {

void FaceTable::open(Face face, Place place, const FileRules& rules, std::string from_root) {
  entries_.push_back({std::move(face), place, atlases_.group_of(rules), std::move(from_root)});
}

uint32_t FaceTable::add_sheet(Sheet sheet, const ResolvedSettings& settings) {
  const Location font = assets_.locate(sheet.named_at);
  if (!gathering_.options.pixels) {
    throw LocatedError(settings.where("glyphs", font),
                       "with --no-pixels a game has no image file to load the glyphs of {} from; "
                       "bake them with pixels, or leave them out",
                       excerpt(sheet.name));
  }
  if (settings.format == PageFormat::original || settings.format == PageFormat::bc1) {
    throw LocatedError(
        settings.where("format", font),
        "the glyphs of {} cannot have the format {}, which {}; give the font another in a rule",
        excerpt(sheet.name), atlasbin::layout_of(settings.format).name,
        settings.format == PageFormat::bc1 ? "has no alpha" : "is for whole image files");
  }
  const auto own = std::make_shared<SheetSettings>(settings);
  own->keep = false;
  own->companions.clear();
  sheet.settings = own;
  sheet.loose = true;
  assets_.sheets.push_back(std::move(sheet));
  return static_cast<uint32_t>(assets_.sheets.size() - 1);
}

void FaceTable::add_glyph(Glyph glyph, Sprite sprite, const Sprite* region) {
  Entry& entry = entries_.back();
  if (!sprite.region.rect_in({}).empty()) {
    sprite.name = glyph_name(entry.face.name, entry.face.size, glyph.code);
    sprite.place.file = entry.place.file;
    sprite.atlas = static_cast<uint32_t>(assets_.atlases.size() + entries_.size() - 1);
    sprite.group = entry.group;
    if (region != nullptr) {
      sprite.atlas = region->atlas;
      sprite.key = region->key;
      if (!sprite.group) sprite.group = region->group;
    }
    glyph.sprite = static_cast<uint32_t>(assets_.sprites.size());
    assets_.sheets[sprite.sheet].sprites.push_back(*glyph.sprite);
    assets_.sprites.push_back(std::move(sprite));
  }
  entry.face.glyphs.push_back(glyph);
}

void FaceTable::finish() {
  const auto key_of = [](const Entry& entry) {
    return std::pair(std::string_view(entry.face.name), entry.face.size);
  };
  const auto file_of = [&](const Entry& entry) { return to_utf8(assets_.files[entry.place.file]); };
  // A face that a rule asked for keeps its name.
  std::ranges::stable_sort(entries_, {}, [&](const Entry& entry) {
    return std::pair(key_of(entry), !entry.face.is_rendered);
  });
  for (size_t first = 0, i = 1; i < entries_.size(); ++i) {
    Entry& other = entries_[i];
    if (key_of(other) != key_of(entries_[first])) first = i;
    if (other.from_root.empty() || other.from_root == entries_[first].from_root) continue;
    gathering_.diagnostics.warning(
        assets_.locate(other.place),
        "{} already gives the face {} of size {}, so this one is named {}; rename one, or leave "
        "one out with --exclude",
        file_of(entries_[first]), excerpt(other.face.name), other.face.size,
        excerpt(other.from_root));
    other.face.name = other.from_root;
  }
  drop_repeats(entries_, Winner::first, key_of, [&](const Entry& second, const Entry& first) {
    gathering_.diagnostics.error(
        assets_.locate(second.place),
        "{} and {} both give the face {} of size {}; rename one, or tell them apart with --root",
        file_of(first), file_of(second), excerpt(first.face.name), first.face.size);
  });
  for (Entry& entry : entries_) assets_.faces.push_back(std::move(entry.face));
}

}  // namespace baker
