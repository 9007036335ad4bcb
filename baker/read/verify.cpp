#include "read/verify.hpp"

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

}  // namespace

void verify(const BakedFile& file) {
  verify_names(file);
  file.workers().for_each(file->pages().size(), [&](size_t id) {
    const atlasbin::Page page = file->pages()[id];
    file.workers().for_each(page.block_count, [&](size_t number) {
      const auto block = static_cast<uint32_t>(number);
      Image rows(Size{page.width, file->block(page.id, block)->rows});
      file.decode_block(page, block, rows.pixels());
    });
  });
  file.workers().for_each(file->fonts().size(),
                          [&](size_t id) { file.decode_font(file->fonts()[id]); });
}

}  // namespace baker
