// The payload as it is stored: blocks, their checksums, and views of uncompressed data.
#include "index/index.hpp"

namespace atlasbin {

Result<Block> File::block(uint32_t page, uint32_t block) const {
  if (page >= index_->pages.size()) return failure(Status::out_of_range);
  const fb::Page& owner = index_->pages[page];
  if (owner.width() == 0) return Status::no_pixels;
  if (block >= detail::block_count(owner)) return Status::out_of_range;

  const fb::Block& stored = index_->blocks[owner.first_block() + block];
  const uint32_t rows = detail::rows_in_block(owner, block);
  if (stored.transform() == fb::Transform::none && stored.size() != rows * owner.width() * 4) {
    return Status::malformed;
  }
  return Block{static_cast<int32_t>(block * owner.rows_per_block()), static_cast<int32_t>(rows),
               static_cast<uint8_t>(stored.transform()), index_->stored(stored)};
}

Status File::check_block(uint32_t page, uint32_t block) const {
  if (const auto found = this->block(page, block); !found) return found.status();
  return index_->check(index_->blocks[index_->pages[page].first_block() + block]);
}

Result<std::span<const std::byte>> File::view_page(uint32_t page) const {
  const Result<Block> first = block(page, 0);
  if (!first) return first.status();

  std::span<const std::byte> view = first->stored.first(0);
  for (uint32_t number = 0; number < pages()[page].block_count; ++number) {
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
