#include "rival_bands.hpp"

#include <lz4hc.h>
#include <qoi.h>
#include <zstd.h>

#include <cstring>

#include "baseline.hpp"

namespace bench {

Codec lz4_hc() {
  return {[](std::span<const std::byte> band) {
            const int size = static_cast<int>(band.size());
            std::string stored(static_cast<size_t>(LZ4_compressBound(size)), '\0');
            stored.resize(static_cast<size_t>(
                LZ4_compress_HC(reinterpret_cast<const char*>(band.data()), stored.data(), size,
                                static_cast<int>(stored.size()), LZ4HC_CLEVEL_DEFAULT)));
            return stored;
          },
          [](std::string_view stored, std::span<char> buffer) {
            const int size =
                LZ4_decompress_safe(stored.data(), buffer.data(), static_cast<int>(stored.size()),
                                    static_cast<int>(buffer.size()));
            return size == std::ssize(buffer) ? buffer.data() : nullptr;
          }};
}

Codec zstd(int level) {
  const std::shared_ptr<ZSTD_DCtx> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  return {
      [level](std::span<const std::byte> band) {
        std::string stored(ZSTD_compressBound(band.size()), '\0');
        stored.resize(ZSTD_compress(stored.data(), stored.size(), band.data(), band.size(), level));
        return stored;
      },
      [context](std::string_view stored, std::span<char> buffer) {
        const size_t size = ZSTD_decompressDCtx(context.get(), buffer.data(), buffer.size(),
                                                stored.data(), stored.size());
        return size == buffer.size() ? buffer.data() : nullptr;
      }};
}

// QOI takes no notice of rows, and allocates its own output.
Codec qoi() {
  return {[](std::span<const std::byte> band) {
            const qoi_desc one_row{static_cast<unsigned>(band.size() / 4), 1, 4, QOI_SRGB};
            int size = 0;
            const Rgba stored{{qoi_encode(band.data(), &one_row, &size), Rgba::Free()}};
            return std::string(static_cast<const char*>(stored.data.get()),
                               static_cast<size_t>(size));
          },
          [last = std::make_shared<Rgba>()](std::string_view stored, std::span<char> /*buffer*/) {
            qoi_desc description{};
            last->data.reset();
            last->data.reset(
                qoi_decode(stored.data(), static_cast<int>(stored.size()), &description, 4));
            return last->data.get();
          }};
}

void RivalBands::add(std::span<const std::byte> band) {
  const std::string stored = codec_.encode(band);
  stored_ += stored;
  bands_.push_back({stored.size(), band.size()});
  buffer_.resize(std::max(buffer_.size(), band.size()));
  const void* decoded = codec_.decode(stored, std::span(buffer_).first(band.size()));
  if (decoded == nullptr || std::memcmp(decoded, band.data(), band.size()) != 0) {
    throw std::runtime_error("a rival gave wrong bytes");
  }
}

void RivalBands::load() {
  std::string_view rest = stored_;
  for (const auto& [stored, decoded] : bands_) {
    codec_.decode(rest.substr(0, stored), std::span(buffer_).first(decoded));
    rest.remove_prefix(stored);
  }
}

}  // namespace bench
