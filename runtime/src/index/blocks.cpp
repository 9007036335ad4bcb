// The payload as it is stored: blocks, their checksums, and views of uncompressed data.
#include "index/index.hpp"

namespace atlasbin {

namespace {

uint32_t bands_in_level(const fb::Page& page, int32_t level) {
  return static_cast<uint32_t>(level_side(page.height(), level) - 1) / page.rows_per_block() + 1;
}

/// Pages share blocks, so whether one suits its page is checked here and not on opening.
bool suits(const fb::Block& stored, PageFormat format, size_t decoded_size) {
  if (stored.transform() == fb::Transform::none) return stored.size() == decoded_size;
  if (format == PageFormat::rgba8) return stored.transform() < fb::Transform::texel_strokes;
  return format != PageFormat::original;
}

}  // namespace

uint32_t detail::block_count(const fb::Page& page, int32_t levels) {
  if (page.height() == 0) return 0;
  uint32_t count = 0;
  for (int32_t level = 0; level < levels; ++level) count += bands_in_level(page, level);
  return count;
}

Result<Block> detail::Index::block(uint32_t page, uint32_t block) const {
  const fb::Page& owner = pages[page];
  if (owner.width() == 0) return Status::no_pixels;
  const fb::PageSpec spec = this->spec(page);

  Block band;
  uint32_t in_level = block;
  while (in_level >= bands_in_level(owner, band.level)) {
    in_level -= bands_in_level(owner, band.level);
    if (++band.level == spec.levels()) return Status::out_of_range;
  }
  band.width = level_side(owner.width(), band.level);
  band.height = level_side(owner.height(), band.level);
  band.first_row = static_cast<int32_t>(in_level * owner.rows_per_block());
  band.rows = std::min(static_cast<int32_t>(owner.rows_per_block()), band.height - band.first_row);

  const fb::Block& stored = record_of_block(page, block);
  const auto format = static_cast<PageFormat>(spec.format());
  band.transform = static_cast<uint8_t>(stored.transform());
  band.stored = this->stored(stored);
  band.byte_size = format == PageFormat::original ? stored.size()
                                                  : layout_of(format).bytes(band.width, band.rows);
  if (!suits(stored, format, band.byte_size)) return Status::malformed;
  return band;
}

Result<Block> File::block(uint32_t page, uint32_t block) const {
  if (page >= index_->pages.size()) return failure(Status::out_of_range);
  return index_->block(page, block);
}

Status File::check_block(uint32_t page, uint32_t block) const {
  if (const auto found = this->block(page, block); !found) return found.status();
  return index_->check(index_->record_of_block(page, block));
}

Result<std::span<const std::byte>> File::view_page(uint32_t page, int32_t level) const {
  if (const Result<Block> any = block(page, 0); !any) return any.status();
  if (level < 0 || level >= index_->spec(page).levels()) return Status::out_of_range;
  const fb::Page& owner = index_->pages[page];
  const uint32_t first = detail::block_count(owner, level);

  // The level's blocks must lie end to end, to make one view.
  auto view = index_->stored(index_->record_of_block(page, first)).first(0);
  for (uint32_t number = first; number < first + bands_in_level(owner, level); ++number) {
    const Result<Block> next = block(page, number);
    if (!next) return next.status();
    if (static_cast<fb::Transform>(next->transform) != fb::Transform::none) {
      return Status::compressed;
    }
    if (next->stored.data() != view.data() + view.size()) return Status::malformed;
    if (const Status status = check_block(page, number); status != Status::ok) return status;
    view = {view.data(), view.size() + next->stored.size()};
  }
  return view;
}

Result<std::span<const std::byte>> File::view_font(uint32_t font) const {
  if (font >= index_->fonts.size()) return failure(Status::out_of_range);
  const fb::Block& stored = index_->blocks[index_->fonts[font].block()];
  if (stored.transform() != fb::Transform::none) return Status::compressed;
  if (const Status status = index_->check(stored); status != Status::ok) return status;
  return index_->stored(stored);
}

}  // namespace atlasbin
