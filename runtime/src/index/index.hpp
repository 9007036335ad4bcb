#pragma once

#include "atlasbin/atlasbin.hpp"
#include "atlasbin_generated.h"

namespace atlasbin::detail {

/// All 0 for a page without pixels.
inline Uv uv_on(Size page, const Rect& rect) {
  if (page.width == 0) return {};
  const auto fraction = [](int32_t part, int32_t whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
  };
  return {fraction(rect.x, page.width), fraction(rect.y, page.height),
          fraction(rect.x + rect.width, page.width), fraction(rect.y + rect.height, page.height)};
}

/// The arrays of a file. read_index() has checked every reference between them except those in
/// `slots`, so other code follows them freely.
struct Index {
  std::span<const std::byte> mapping;  ///< Empty when the caller owns the bytes.
  uint32_t version = 0;
  AlphaMode alpha = AlphaMode::straight;
  uint64_t fingerprint = 0;
  std::span<const char> names;
  std::span<const fb::Atlas> atlases;
  std::span<const fb::Style> styles;
  std::span<const fb::Sprite> sprites;
  std::span<const fb::Trim> trims;
  std::span<const uint16_t> pilots;
  std::span<const fb::Slot> slots;
  std::span<const fb::Page> pages;
  std::span<const fb::Font> fonts;
  std::span<const fb::Block> blocks;
  uint64_t animation_fingerprint = 0;
  std::span<const fb::Animation> animations;
  std::span<const uint32_t> animations_by_name;
  std::span<const fb::Playback> playbacks;
  std::span<const uint32_t> frames;
  std::span<const fb::Timing> timings;
  std::span<const fb::Slice> slices;
  std::span<const fb::Box> boxes;
  std::span<const fb::PageSpec> page_specs;
  std::span<const fb::Group> groups;
  std::span<const uint32_t> group_pages;
  std::span<const fb::Companion> companions;
  std::span<const fb::SizeRemainder> size_remainders;
  std::span<const fb::ExactSlice> exact_slices;
  std::span<const fb::ExactBox> exact_boxes;
  std::span<const fb::Face> faces;
  std::span<const fb::Glyph> glyphs;
  std::span<const fb::Kerning> kerning;
  std::span<const uint64_t> page_digests;
  std::span<const std::byte> payload;
  bool styles_are_ordered = false;  ///< By atlas_and_page_of(). Format 1 does not promise it.

  std::string_view text(const fb::Name& name) const {
    return {names.data() + name.offset(), name.length()};
  }

  const fb::Playback& playback(uint32_t animation) const {
    return playbacks[animations[animation].playback()];
  }

  fb::PageSpec spec(size_t page) const {
    return page_specs.empty() ? fb::PageSpec(fb::PageFormat::rgba8, 1, 0, 0) : page_specs[page];
  }

  /// Zero for any id past the end of the table, which most files leave empty.
  DrawnSize size_remainder(uint32_t sprite) const {
    if (sprite >= size_remainders.size()) return {};
    return {size_remainders[sprite].width(), size_remainders[sprite].height()};
  }

  /// `block` counts within the page. Both must be in range.
  const fb::Block& record_of_block(uint32_t page, uint32_t block) const {
    return blocks[pages[page].first_block() + block];
  }

  std::span<const std::byte> stored(const fb::Block& block) const {
    return payload.subspan(static_cast<size_t>(block.offset()), block.size());
  }

  /// `page` must be in range.
  Result<Block> block(uint32_t page, uint32_t block) const;

  /// Compares a block's stored bytes with its checksum.
  Status check(const fb::Block& block) const;
};

inline std::pair<uint32_t, uint32_t> atlas_and_page_of(const fb::Style& style) {
  return {style.atlas(), style.page()};
}

/// How many blocks the first `levels` of a page have.
uint32_t block_count(const fb::Page& page, int32_t levels);

/// Finds the arrays in a whole file's bytes, and refuses a damaged or impossible index.
Status read_index(std::span<const std::byte> file, Index& index);

/// False unless the root table and its arrays lie within `bytes`, and are aligned.
bool find_arrays(std::span<const std::byte> bytes, Index& index);

/// Whether all records refer only to things that exist, with sizes that agree.
bool is_consistent(const Index& index);

}  // namespace atlasbin::detail
