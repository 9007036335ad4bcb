#include "codec/band.hpp"
#include "index/index.hpp"
#include "platform/memory.hpp"

namespace atlasbin {
namespace {

/// Allocates on first use, so that constructing a Decoder cannot fail.
bool prepare(detail::Workspace*& workspace) {
  if (workspace == nullptr) workspace = detail::create(detail::Workspace());
  if (workspace == nullptr) return false;
  if (workspace->zstd == nullptr) workspace->zstd = detail::create_zstd();
  return workspace->zstd != nullptr;
}

/// The place for `count` rows of `page` in `out`.
Result<detail::Rows> rows_in(std::span<std::byte> out, size_t stride, const Page& page,
                             int32_t count) {
  const detail::Rows rows{out.data(), static_cast<size_t>(count), page.row_bytes(),
                          stride != 0 ? stride : page.row_bytes()};
  if (rows.stride < rows.row_bytes || out.size() < rows.row_bytes ||
      (out.size() - rows.row_bytes) / rows.stride < rows.count - 1) {
    return Status::buffer_too_small;
  }
  return rows;
}

}  // namespace

Decoder::Decoder(Decoder&& other) noexcept : workspace_(std::exchange(other.workspace_, nullptr)) {}

Decoder& Decoder::operator=(Decoder&& other) noexcept {
  std::swap(workspace_, other.workspace_);
  return *this;
}

Decoder::~Decoder() {
  if (workspace_ == nullptr) return;
  detail::destroy_zstd(workspace_->zstd);
  detail::deallocate(workspace_->scratch);
  detail::destroy(workspace_);
}

Status Decoder::decode_page(const File& file, uint32_t page, std::span<std::byte> out,
                            size_t stride) {
  if (const auto first = file.block(page, 0); !first) return first.status();
  const Page whole = file.pages()[page];
  const auto rows = rows_in(out, stride, whole, whole.height);
  if (!rows) return rows.status();

  for (uint32_t block = 0; block < whole.block_count; ++block) {
    const size_t start = static_cast<size_t>(file.block(page, block)->first_row) * rows->stride;
    const Status status = decode_block(file, page, block, out.subspan(start), stride);
    if (status != Status::ok) return status;
  }
  return Status::ok;
}

Status Decoder::decode_block(const File& file, uint32_t page, uint32_t block,
                             std::span<std::byte> out, size_t stride) {
  const Result<Block> band = file.block(page, block);
  if (!band) return band.status();
  const auto rows = rows_in(out, stride, file.pages()[page], band->rows);
  if (!rows) return rows.status();
  if (const Status status = file.check_block(page, block); status != Status::ok) return status;
  if (!prepare(workspace_)) return Status::out_of_memory;
  return detail::decode_band(*workspace_, static_cast<fb::Transform>(band->transform), band->stored,
                             *rows);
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
  if (!prepare(workspace_)) return Status::out_of_memory;
  const size_t decoded =
      ZSTD_decompressDCtx(workspace_->zstd, out.data(), size, stored.data(), stored.size());
  return decoded == size ? Status::ok : Status::malformed;
}

}  // namespace atlasbin
