#include "read/verify.hpp"

#include <algorithm>

#include "model/diagnostics.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

void require_found(const BakedFile& file, std::string_view name, bool found) {
  if (found) return;
  throw LocatedError({file.path()}, "the index cannot find {} by name; bake the file again",
                     excerpt(name));
}

template <class Record, class Find>
void require_findable(const BakedFile& file, const atlasbin::List<Record>& records, Find find) {
  for (const Record& record : records) {
    const atlasbin::Result<Record> found = find(record);
    require_found(file, record.name, found && found->id == record.id);
  }
}

/// Fails if records are out of order, or the name table is wrong.
void verify_names(const BakedFile& file) {
  require_findable(file, file->atlases(),
                   [&](const auto& atlas) { return file->find_atlas(atlas.name); });
  require_findable(file, file->pages(),
                   [&](const auto& page) { return file->find_page(page.name); });
  require_findable(file, file->fonts(),
                   [&](const auto& font) { return file->find_font(font.name); });
  require_findable(file, file->groups(),
                   [&](const auto& group) { return file->find_group(group.name); });
  require_findable(file, file->sprites(), [&](const atlasbin::Sprite& sprite) {
    return file->find(file->atlases()[sprite.atlas].name, sprite.name, sprite.index);
  });
  require_findable(file, file->animations(), [&](const atlasbin::Animation& animation) {
    return file->find_animation(file->atlases()[animation.atlas].name, animation.name);
  });
  for (const atlasbin::Sprite& sprite : file->sprites()) {
    for (const atlasbin::Box& box : file->boxes(sprite)) {
      const auto found = file->find_box(sprite, box.name);
      require_found(file, box.name, found && found->rect == box.rect);
    }
  }
}

/// Fails if faces, glyphs or kerning pairs are out of order.
void verify_faces(const BakedFile& file) {
  require_findable(file, file->faces(),
                   [&](const auto& face) { return file->find_face(face.name, face.size); });
  for (const atlasbin::Face& face : file->faces()) {
    const auto require_rising = [&](const auto& records, auto code_of) {
      for (uint32_t i = 1; i < records.size(); ++i) {
        if (records[i - 1].*code_of < records[i].*code_of) continue;
        require_found(file, character_name(records[i].*code_of), false);
      }
    };
    require_rising(file->glyphs(face), &atlasbin::Glyph::code);
    for (const atlasbin::Glyph& glyph : file->glyphs(face)) {
      require_rising(file->kerning(face, glyph.code), &atlasbin::Kerning::second);
    }
  }
}

/// Fails unless a game that loads a group, or an atlas, gets the companions of its pages too.
void verify_companions(const BakedFile& file, std::string_view name, const auto& pages) {
  std::vector<uint32_t> ids;
  for (const atlasbin::Page& page : pages) ids.push_back(page.id);
  for (const uint32_t id : ids) {
    for (const auto& [suffix, twin] : file->companions(id)) {
      require_found(file, suffix, file->find_companion(id, suffix)->id == twin);
      if (std::ranges::binary_search(ids, twin)) continue;
      throw LocatedError({file.path()},
                         "the pages of {} lack the companion {}; bake the file again",
                         excerpt(name), excerpt(file->pages()[twin].name));
    }
  }
}

void verify_pixels(const BakedFile& file, const atlasbin::Page& page) {
  if (page.format == atlasbin::PageFormat::original) {
    file.decode_page(page);
    return;
  }
  // Any bytes are texel blocks, so making pixels of them would prove no more.
  file.workers().for_each(page.block_count, [&](size_t block) {
    file.verify_block(page, static_cast<uint32_t>(block));
  });
}

}  // namespace

void verify(const BakedFile& file) {
  verify_names(file);
  verify_faces(file);
  for (const auto& group : file->groups()) verify_companions(file, group.name, file->pages(group));
  for (const auto& atlas : file->atlases()) verify_companions(file, atlas.name, file->pages(atlas));
  file.workers().for_each(file->pages().size(),
                          [&](size_t id) { verify_pixels(file, file->pages()[id]); });
  file.workers().for_each(file->fonts().size(),
                          [&](size_t id) { file.decode_font(file->fonts()[id]); });
}

}  // namespace baker
