// From stored blocks to pixels, texel blocks and fonts.
#pragma once

#include "file.hpp"

namespace atlasbin {

namespace detail {
struct Workspace;
}  // namespace detail

/// Decodes pages and fonts, and checks their checksums. It keeps a zstd context and up to 9 MiB of
/// scratch memory between calls, so make one for each thread and reuse it, with any File.
/// After a failure the output may be partly written.
class ATLASBIN_API Decoder {
 public:
  Decoder() = default;
  Decoder(Decoder&& other) noexcept;
  Decoder& operator=(Decoder&& other) noexcept;
  ~Decoder();

  /// Writes one level in the page's format: rows of pixels or of texel blocks, which start `stride`
  /// bytes apart; 0 means no gap. An `original` page is its file, and ignores `stride`. `out` may
  /// have any alignment and is never read. Bytes between rows are left alone.
  Status decode_page(const File& file, uint32_t page, std::span<std::byte> out, size_t stride = 0,
                     int32_t level = 0);

  /// The same for one block. Its first row goes to the start of `out`.
  Status decode_block(const File& file, uint32_t page, uint32_t block, std::span<std::byte> out,
                      size_t stride = 0);

  /// Saves decode_block's copy: the rows stay in this Decoder, or in the file if they are stored as
  /// they are. They have no gaps, and last until its next call. RGBA8 starts at a multiple of 64.
  Result<std::span<const std::byte>> view_block(const File& file, uint32_t page, uint32_t block);

  /// Writes the font's byte_size bytes.
  Status decode_font(const File& file, uint32_t font, std::span<std::byte> out);

 private:
  detail::Workspace* workspace_ = nullptr;
};

}  // namespace atlasbin
