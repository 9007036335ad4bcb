#include "codec/decoder.hpp"

#include "index/records.hpp"

namespace atlasbin {
namespace {

/// Allocates on first use, so that constructing a Decoder cannot fail.
bool prepare(detail::Workspace*& workspace) {
  if (workspace == nullptr) workspace = detail::create<detail::Workspace>();
  return workspace != nullptr;
}

/// The rows, of pixels or of texel blocks, that cover `count` rows of a level's pixels. They have
/// no memory yet. An `original` page is one long row.
detail::Rows rows_of(const Page& page, int32_t level, int32_t count) {
  if (page.format == PageFormat::original) return {nullptr, 1, page.byte_size(), page.byte_size()};
  return {nullptr, layout_of(page.format).blocks(count), page.row_bytes(level),
          page.row_bytes(level)};
}

/// Gives the rows their place in `out`. False if they do not fit.
bool place_in(std::span<std::byte> out, size_t stride, const Page& page, detail::Rows& rows) {
  rows.first = out.data();
  if (out.size() < rows.row_bytes) return false;
  if (page.format == PageFormat::original) return true;
  if (stride != 0) rows.stride = stride;
  return rows.stride >= rows.row_bytes &&
         (out.size() - rows.row_bytes) / rows.stride >= rows.count - 1;
}

detail::Decoded check_and_decode(detail::Workspace& workspace, const detail::Index& index,
                                 const Page& page, uint32_t block, const detail::Rows& rows) {
  const fb::Block& stored = index.record_of_block(page.id, block);
  if (const Status status = index.check(stored); status != Status::ok) return status;
  return decode_band(workspace, page.format, stored.transform(), index.stored(stored), rows);
}

}  // namespace

Result<std::span<const std::byte>> detail::view_block(Workspace& workspace, const Index& index,
                                                      uint32_t page, uint32_t block,
                                                      std::byte* canvas) {
  const Result<Block> band = index.block(page, block);
  if (!band) return band.status();
  const Page whole = read<Page>(index, page);
  Rows rows = rows_of(whole, band->level, band->rows);
  rows.canvas = canvas;
  const Decoded decoded = check_and_decode(workspace, index, whole, block, rows);
  if (!decoded) return decoded.status();
  return std::span(*decoded, band->byte_size);
}

Decoder::Decoder(Decoder&& other) noexcept : workspace_(std::exchange(other.workspace_, nullptr)) {}

Decoder& Decoder::operator=(Decoder&& other) noexcept {
  std::swap(workspace_, other.workspace_);
  return *this;
}

Decoder::~Decoder() { detail::destroy(workspace_); }

Status Decoder::decode_page(const File& file, uint32_t page, std::span<std::byte> out,
                            size_t stride, int32_t level) {
  if (const auto first = file.block(page, 0); !first) return first.status();
  const Page whole = file.pages()[page];
  if (level < 0 || level >= whole.levels) return Status::out_of_range;
  detail::Rows rows = rows_of(whole, level, whole.level_size(level).height);
  if (!place_in(out, stride, whole, rows)) return Status::buffer_too_small;

  const fb::Page& stored = file.index_->pages[page];
  const uint32_t end = detail::block_count(stored, level + 1);
  for (uint32_t block = detail::block_count(stored, level); block < end; ++block) {
    const Result<Block> band = file.block(page, block);
    if (!band) return band.status();
    const size_t start = layout_of(whole.format).blocks(band->first_row) * rows.stride;
    const Status status = decode_block(file, page, block, out.subspan(start), stride);
    if (status != Status::ok) return status;
  }
  return Status::ok;
}

Status Decoder::decode_block(const File& file, uint32_t page, uint32_t block,
                             std::span<std::byte> out, size_t stride) {
  const Result<Block> band = file.block(page, block);
  if (!band) return band.status();
  const Page whole = file.pages()[page];
  detail::Rows rows = rows_of(whole, band->level, band->rows);
  if (!place_in(out, stride, whole, rows)) return Status::buffer_too_small;
  if (!prepare(workspace_)) return Status::out_of_memory;
  return check_and_decode(*workspace_, *file.index_, whole, block, rows).status();
}

Result<std::span<const std::byte>> Decoder::view_block(const File& file, uint32_t page,
                                                       uint32_t block) {
  if (page >= file.index_->pages.size()) return file.failure(Status::out_of_range);
  if (!prepare(workspace_)) return Status::out_of_memory;
  return detail::view_block(*workspace_, *file.index_, page, block, nullptr);
}

Status Decoder::decode_font(const File& file, uint32_t font, std::span<std::byte> out) {
  const detail::Index& index = *file.index_;
  if (font >= index.fonts.size()) return file.failure(Status::out_of_range);
  const size_t size = index.fonts[font].size();
  if (out.size() < size) return Status::buffer_too_small;
  const fb::Block& block = index.blocks[index.fonts[font].block()];
  if (const Status status = index.check(block); status != Status::ok) return status;

  const auto stored = index.stored(block);
  if (block.transform() == fb::Transform::none) {
    std::copy(stored.begin(), stored.end(), out.begin());
    return Status::ok;
  }
  if (!prepare(workspace_) || !workspace_->prepare_zstd()) return Status::out_of_memory;
  const bool filled = workspace_->decompress(detail::stream_of(stored), out.first(size));
  return filled ? Status::ok : Status::malformed;
}

}  // namespace atlasbin
