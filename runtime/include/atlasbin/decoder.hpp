// From stored blocks to pixels and fonts.
#pragma once

#include "file.hpp"

namespace atlasbin {

namespace detail {
struct Workspace;
}  // namespace detail

/// Decodes pixels and fonts, and checks their checksums. It keeps a zstd context and up to 8 MiB of
/// scratch memory between calls, so make one for each thread and reuse it, with any File.
/// After a failure the output may be partly written.
class ATLASBIN_API Decoder {
 public:
  Decoder() = default;
  Decoder(Decoder&& other) noexcept;
  Decoder& operator=(Decoder&& other) noexcept;
  ~Decoder();

  /// Writes RGBA8 rows that start `stride` bytes apart; 0 means no gap. `out` may have any
  /// alignment and is never read. Bytes between rows are left alone.
  Status decode_page(const File& file, uint32_t page, std::span<std::byte> out, size_t stride = 0);

  /// The same for one block. Its first row goes to the start of `out`.
  Status decode_block(const File& file, uint32_t page, uint32_t block, std::span<std::byte> out,
                      size_t stride = 0);

  /// Writes the font's byte_size bytes.
  Status decode_font(const File& file, uint32_t font, std::span<std::byte> out);

 private:
  detail::Workspace* workspace_ = nullptr;
};

}  // namespace atlasbin
