#pragma once

#include "atlasbin/atlasbin.hpp"
#include "atlasbin_generated.h"

namespace atlasbin::detail {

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
  std::span<const std::byte> payload;

  std::string_view text(const fb::Name& name) const {
    return {names.data() + name.offset(), name.length()};
  }

  std::span<const std::byte> stored(const fb::Block& block) const {
    return payload.subspan(static_cast<size_t>(block.offset()), block.size());
  }

  /// Compares a block's stored bytes with its checksum.
  Status check(const fb::Block& block) const;
};

inline uint32_t block_count(const fb::Page& page) {
  return page.height() == 0 ? 0 : (page.height() - 1U) / page.rows_per_block() + 1;
}

inline uint32_t rows_in_block(const fb::Page& page, uint32_t block) {
  return std::min(page.rows_per_block(), page.height() - block * page.rows_per_block());
}

/// Finds the arrays in a whole file's bytes, and refuses a damaged or impossible index.
Status read_index(std::span<const std::byte> file, Index& index);

/// Whether all records refer only to things that exist, with sizes that agree.
bool is_consistent(const Index& index);

}  // namespace atlasbin::detail
