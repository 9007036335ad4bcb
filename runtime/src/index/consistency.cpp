// A checksum proves only that the index is as it was written. These checks prove it is possible.
#include <algorithm>
#include <climits>
#include <cmath>

#include "format.hpp"
#include "index/records.hpp"

namespace atlasbin::detail {
namespace {

bool fits(uint64_t first, uint64_t count, uint64_t size) {
  return first <= size && count <= size - first;
}

bool is_image_size(uint32_t width, uint32_t height) {
  return width <= format::max_side && height <= format::max_side &&
         width * height <= format::max_page_pixels;
}

bool is_valid(const Index& index, const fb::Name& name) {
  const uint64_t end = uint64_t{name.offset()} + name.length();
  return end < index.names.size() && index.names[static_cast<size_t>(end)] == '\0';
}

bool is_valid(const Index& index, const fb::Block& block) {
  return fits(block.offset(), block.size(), index.payload.size());
}

bool has_valid_bands(const fb::Page& page, const fb::PageSpec& spec) {
  const uint32_t rows = page.rows_per_block();
  if (spec.format() == fb::PageFormat::original) return rows == page.height() && spec.levels() == 1;
  const FormatLayout& layout = layout_of(static_cast<PageFormat>(spec.format()));
  const auto side = static_cast<uint32_t>(layout.block_side);
  return rows != 0 && rows % side == 0 &&
         rows / side <= format::max_band_bytes / layout.row_bytes(page.width());
}

bool is_valid(const Index& index, const fb::Page& page) {
  const fb::PageSpec spec = index.spec(static_cast<size_t>(&page - index.pages.data()));
  if (!is_valid(index, page.name()) || spec.levels() == 0 || spec.levels() > format::max_levels) {
    return false;
  }
  if (page.width() == 0 || page.height() == 0) return page.width() == page.height();
  return is_image_size(page.width(), page.height()) && has_valid_bands(page, spec) &&
         fits(page.first_block(), block_count(page, spec.levels()), index.blocks.size());
}

bool is_valid(const Index& index, const fb::Group& group) {
  return is_valid(index, group.name()) &&
         fits(group.first(), group.page_count(), index.group_pages.size());
}

bool is_valid(const Index& index, const fb::Companion& companion) {
  if (!is_valid(index, companion.suffix()) ||
      std::max(companion.page(), companion.twin()) >= index.pages.size()) {
    return false;
  }
  const fb::Page& page = index.pages[companion.page()];
  const fb::Page& twin = index.pages[companion.twin()];
  return page.width() == twin.width() && page.height() == twin.height();
}

bool is_valid(const Index& /*index*/, const fb::SizeRemainder& remainder) {
  return std::abs(remainder.width()) <= 1 && std::abs(remainder.height()) <= 1;
}

bool is_valid(const Index& index, const fb::Font& font) {
  if (!is_valid(index, font.name()) || font.size() > format::max_font_bytes ||
      font.block() >= index.blocks.size()) {
    return false;
  }
  const fb::Block& block = index.blocks[font.block()];
  return block.transform() == fb::Transform::plain ||
         (block.transform() == fb::Transform::none && block.size() == font.size());
}

bool is_valid(const Index& index, const fb::Style& style) {
  return style.page() < index.pages.size() && style.scale() != 0;
}

bool is_valid(const Index& index, const fb::Atlas& atlas) { return is_valid(index, atlas.name()); }

bool is_valid(const Index& index, const fb::Slice& slice) {
  if (slice.sprite() >= index.sprites.size()) return false;
  const Trim trim = read<Sprite>(index, slice.sprite()).trim;
  return slice.left() + slice.right() <= trim.full_width &&
         slice.top() + slice.bottom() <= trim.full_height;
}

bool is_valid(const Index& index, const fb::Box& box) {
  return box.sprite() < index.sprites.size() && is_valid(index, box.name()) && box.width() >= 0 &&
         box.height() >= 0;
}

bool is_valid(const Index& index, const fb::Animation& animation) {
  return is_valid(index, animation.name()) && animation.frame_count() != 0 &&
         animation.playback() < index.playbacks.size();
}

bool is_valid(const Index& index, const fb::Playback& playback) {
  return playback.atlas() < index.atlases.size() &&
         (playback.next() == format::none ||
          (playback.next() < index.animations.size() &&
           index.playback(playback.next()).atlas() == playback.atlas()));
}

bool is_valid(const Index& index, const fb::Face& face) {
  return is_valid(index, face.name()) &&
         fits(face.first_glyph(), face.glyph_count(), index.glyphs.size());
}

bool is_on_page(const fb::Rect& rect, const fb::Page& page) {
  return page.width() == 0 ||
         (rect.x() + rect.width() <= page.width() && rect.y() + rect.height() <= page.height());
}

bool is_valid(const Index& index, const fb::Glyph& glyph) {
  return fits(glyph.first_pair(), glyph.pair_count(), index.kerning.size()) &&
         (std::bit_cast<uint64_t>(glyph.rect()) == 0 ||
          (glyph.page() < index.pages.size() &&
           is_on_page(glyph.rect(), index.pages[glyph.page()])));
}

template <class Record>
bool all_valid(const Index& index, std::span<const Record> records) {
  for (const Record& record : records) {
    if (!is_valid(index, record)) return false;
  }
  return true;
}

bool all_below(std::span<const uint32_t> ids, size_t count) {
  for (const uint32_t id : ids) {
    if (id >= count) return false;
  }
  return true;
}

/// An array that adds to the records of another is empty, or as long as that.
bool additions_are_whole(const Index& index) {
  const auto adds_to = [](auto addition, auto records) {
    return addition.empty() || addition.size() == records.size();
  };
  return adds_to(index.trims, index.sprites) && adds_to(index.size_remainders, index.sprites) &&
         adds_to(index.page_specs, index.pages) && adds_to(index.exact_slices, index.slices) &&
         adds_to(index.exact_boxes, index.boxes) && adds_to(index.page_digests, index.pages);
}

bool is_valid_in_atlas(const Index& index, const fb::Sprite& sprite, size_t atlas) {
  if (!is_valid(index, sprite.name()) || sprite.style() >= index.styles.size()) return false;
  const fb::Style& style = index.styles[sprite.style()];
  return style.atlas() == atlas && is_on_page(sprite.rect(), index.pages[style.page()]) &&
         (sprite.width() | sprite.height()) <= INT32_MAX;
}

/// The atlases must divide the sprites among them, in order.
bool sprites_are_valid(const Index& index) {
  size_t next = 0;
  for (size_t id = 0; id < index.atlases.size(); ++id) {
    const fb::Atlas& atlas = index.atlases[id];
    if (atlas.first_sprite() != next || !fits(next, atlas.sprite_count(), index.sprites.size())) {
      return false;
    }
    for (const fb::Sprite& sprite : index.sprites.subspan(next, atlas.sprite_count())) {
      if (!is_valid_in_atlas(index, sprite, id)) return false;
    }
    next += atlas.sprite_count();
  }
  return next == index.sprites.size();
}

bool trims_are_valid(const Index& index) {
  for (size_t id = 0; id < index.trims.size(); ++id) {
    const fb::Trim& trim = index.trims[id];
    const fb::Rect& rect = index.sprites[id].rect();
    if (!is_image_size(trim.full_width(), trim.full_height()) ||
        !fits(trim.left(), rect.width(), trim.full_width()) ||
        !fits(trim.top(), rect.height(), trim.full_height())) {
      return false;
    }
  }
  return true;
}

bool holds(const fb::Atlas& atlas, uint32_t first_sprite, uint32_t count) {
  return first_sprite >= atlas.first_sprite() &&
         fits(first_sprite - atlas.first_sprite(), count, atlas.sprite_count());
}

/// Each frame is a sprite of its animation's atlas, and the animations divide `frames` among them.
bool frames_are_valid(const Index& index) {
  size_t next = 0;
  for (const fb::Animation& animation : index.animations) {
    const fb::Playback& playback = index.playbacks[animation.playback()];
    const fb::Atlas& atlas = index.atlases[playback.atlas()];
    const uint32_t count = animation.frame_count();
    if (playback.consecutive() != 0) {
      if (!holds(atlas, animation.first(), count)) return false;
      continue;
    }
    if (animation.first() != next || !fits(next, count, index.frames.size())) return false;
    for (const uint32_t frame : index.frames.subspan(next, count)) {
      if (!holds(atlas, frame & format::frame::sprite_mask, 1)) return false;
    }
    next += count;
  }
  return next == index.frames.size();
}

bool totals_add_up(std::span<const fb::Timing> timings) {
  uint64_t milliseconds = 0;
  uint32_t untimed = 0;
  for (const fb::Timing& timing : timings) {
    milliseconds += timing.milliseconds();
    untimed += timing.milliseconds() == 0 ? 1U : 0U;
    if (timing.total_milliseconds() != milliseconds || timing.total_untimed() != untimed) {
      return false;
    }
  }
  return true;
}

/// The animations that have timings must divide them among them, in order.
bool timings_are_valid(const Index& index) {
  size_t next = 0;
  for (const fb::Animation& animation : index.animations) {
    const uint32_t first = index.playbacks[animation.playback()].first_timing();
    if (first == format::none) continue;
    if (first != next || !fits(next, animation.frame_count(), index.timings.size()) ||
        !totals_add_up(index.timings.subspan(next, animation.frame_count()))) {
      return false;
    }
    next += animation.frame_count();
  }
  return next == index.timings.size();
}

bool animations_are_valid(const Index& index) {
  return index.animations_by_name.size() == index.animations.size() &&
         all_below(index.animations_by_name, index.animations.size()) &&
         all_valid(index, index.animations) && all_valid(index, index.playbacks) &&
         frames_are_valid(index) && timings_are_valid(index);
}

}  // namespace

bool is_consistent(const Index& index) {
  // Each check relies on those before it.
  return !index.pilots.empty() && !index.slots.empty() && additions_are_whole(index) &&
         all_valid(index, index.blocks) && all_valid(index, index.pages) &&
         all_valid(index, index.fonts) && all_valid(index, index.styles) &&
         all_valid(index, index.atlases) && sprites_are_valid(index) && trims_are_valid(index) &&
         std::ranges::is_sorted(index.slices, {}, &fb::Slice::sprite) &&
         std::ranges::is_sorted(index.boxes, {}, &fb::Box::sprite) &&
         all_valid(index, index.slices) && all_valid(index, index.boxes) &&
         animations_are_valid(index) && all_valid(index, index.size_remainders) &&
         all_valid(index, index.groups) && all_below(index.group_pages, index.pages.size()) &&
         std::ranges::is_sorted(index.companions, {}, &fb::Companion::page) &&
         all_valid(index, index.companions) && all_valid(index, index.faces) &&
         all_valid(index, index.glyphs);
}

}  // namespace atlasbin::detail
