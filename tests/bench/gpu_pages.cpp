// Pages in the GPU's formats: how good and how quick the encoder is, and how fast they load.
#include <fmt/format.h>

#include <cmath>

#include "baked_pages.hpp"
#include "image/bleed_edges.hpp"
#include "measure.hpp"
#include "rival_bands.hpp"
#include "sections.hpp"
#include "texels/texels.hpp"

namespace bench {
namespace {

using atlasbin::PageFormat;
using baker::Image;
using baker::Pixel;

fs::path bake_packed(const Set& set, std::string_view format,
                     const std::string& effort = "default") {
  const fs::path output = set.scratch / fmt::format("{}-{}.atlasbin", format, effort);
  if (fs::exists(output)) return output;
  run_program({ATLASBIN_PROGRAM, "bake", set.folder, "-o", output, "--repack", "--format",
               std::string(format), "--compress", effort});
  return output;
}

/// The pixels that the pages of `lossy` were made from: each sprite of `lossless`, at its place.
std::vector<Image> source_pages(const atlasbin::File& lossy, const atlasbin::File& lossless) {
  std::vector<Image> pages;
  for (const atlasbin::Page& page : lossy.pages()) {
    pages.emplace_back(baker::Size{page.width, page.height});
  }
  for (const atlasbin::Page& page : lossless.pages()) {
    Image pixels({page.width, page.height});
    require(atlasbin::Decoder().decode_page(lossless, page.id,
                                            std::as_writable_bytes(pixels.pixels())));
    for (const atlasbin::Sprite& sprite : lossless.sprites()) {
      if (sprite.page != page.id) continue;
      const atlasbin::Sprite twin = lossy.sprites()[sprite.id];
      if (twin.trim != sprite.trim) {
        throw std::runtime_error("the formats trim a sprite differently");
      }
      const auto [x, y, width, height] = sprite.rect;
      pages[twin.page].paste(pixels, {x, y, width, height}, twin.rect.x, twin.rect.y);
    }
  }
  return pages;
}

struct Strip {
  std::span<const Pixel> pixels;
  baker::Size size;
  std::vector<std::byte> blocks = {};
};

/// Evenly spaced strips of about 4 Mpx in all, since astcenc would take minutes over whole sets.
std::vector<Strip> sample_of(const std::vector<Image>& pages) {
  constexpr int32_t rows = 16;
  size_t area = 0;
  for (const Image& page : pages) area += page.size().area();
  std::vector<Strip> strips;
  size_t number = 0;
  for (const Image& page : pages) {
    for (int32_t y = 0; y < page.height(); y += rows) {
      const int32_t count = std::min(rows, page.height() - y);
      if (number++ % ((area >> 22) + 1) == 0) {
        strips.push_back({page.rows(y, count), {page.width(), count}});
      }
    }
  }
  return strips;
}

struct Loss {
  double psnr = 0;          ///< Of premultiplied RGBA, over the visible pixels.
  size_t wrong_alphas = 0;  ///< Of those at 0 or 255.
};

Loss loss_of(const std::vector<Strip>& strips, PageFormat format) {
  Loss loss;
  double squares = 0;
  double count = 0;
  for (const Strip& strip : strips) {
    std::vector<Pixel> decoded(strip.pixels.size());
    baker::decode_texels(strip.blocks, strip.size, format, decoded);
    for (size_t i = 0; i < decoded.size(); ++i) {
      const int alpha = baker::alpha(strip.pixels[i]);
      const int new_alpha = baker::alpha(decoded[i]);
      if (alpha % 255 == 0 && new_alpha != alpha) ++loss.wrong_alphas;
      if (alpha == 0) continue;
      squares += std::pow(alpha - new_alpha, 2);
      for (const auto colour : {baker::red, baker::green, baker::blue}) {
        squares +=
            std::pow((colour(strip.pixels[i]) * alpha - colour(decoded[i]) * new_alpha) / 255.0, 2);
      }
      count += 4;
    }
  }
  loss.psnr = 10 * std::log10(255 * 255 * count / squares);
  return loss;
}

void race_encoders(const std::vector<Image>& pages) {
  using baker::Compression;
  const std::vector<std::pair<std::string, baker::TexelEncoding>> encoders{
      {"astcenc 4x4 -fast", {PageFormat::astc4x4}},
      {"BC7", {PageFormat::bc7}},
      {"BC7, vectors of 32 bytes", {.vector_size = 32}},
      {"BC7, vectors of 16 bytes", {.vector_size = 16}},
      {"BC7, --compress fast", {.effort = Compression::fast}},
      {"BC7, --compress best", {.effort = Compression::best}},
      {"BC3", {PageFormat::bc3}}};
  std::vector<std::vector<Strip>> samples(encoders.size(), sample_of(pages));
  std::vector<Contender> contenders;
  contenders.reserve(encoders.size());
  for (size_t i = 0; i < encoders.size(); ++i) {
    contenders.push_back({encoders[i].first, [&, i] {
                            for (Strip& strip : samples[i]) {
                              strip.blocks = baker::encode_texels(strip.pixels, strip.size,
                                                                  encoders[i].second);
                            }
                          }});
  }
  const std::vector<double> times = race(contenders, 2, thread_milliseconds);
  double pixels = 0;
  for (const Strip& strip : samples[0]) pixels += static_cast<double>(strip.pixels.size());
  print_heading(fmt::format("Encode a sample of {:.1f} Mpx, one thread", pixels / 1e6));
  for (size_t i = 0; i < encoders.size(); ++i) {
    const Loss loss = loss_of(samples[i], encoders[i].second.format);
    print_row(encoders[i].first, pixels / times[i] / 1e3, "Mpx/s",
              fmt::format("{:6.1f}x {:6.2f} dB, {} alphas of 0 or 255 changed", times[0] / times[i],
                          loss.psnr, loss.wrong_alphas));
  }
}

void race_storage(const atlasbin::File& file, const atlasbin::File& best,
                  const std::vector<Image>& pages) {
  RivalBands lz4(lz4_hc());
  RivalBands rgba_lz4(lz4_hc());
  RivalBands ktx2(zstd(3));
  RivalBands zstd_12(zstd(12));
  load_on_this_thread(file, [&](const atlasbin::Band& band) {
    for (RivalBands* rival : {&lz4, &ktx2, &zstd_12}) rival->add(band.pixels);
    rgba_lz4.add(std::as_bytes(pages[band.page.id].rows(band.first_row, band.rows)));
  });
  const std::vector<Contender> contenders{
      {"atlasbin", [&] { load_on_this_thread(file); }},
      {"atlasbin, --compress best", [&] { load_on_this_thread(best); }},
      {"BC7 in LZ4-HC", [&] { lz4.load(); }},
      {"BC7 in zstd level 3, as KTX2 stores it", [&] { ktx2.load(); }},
      {"BC7 in zstd level 12", [&] { zstd_12.load(); }},
      {"RGBA in LZ4-HC", [&] { rgba_lz4.load(); }}};
  print_heading("Load BC7 pages band by band, one thread");
  print_race(contenders, race(contenders, 10, thread_milliseconds));

  print_heading("Stored pages, against BC7 in LZ4-HC");
  const std::array sizes{stored_bytes(file), stored_bytes(best), lz4.size(),
                         ktx2.size(),        zstd_12.size(),     rgba_lz4.size()};
  for (size_t i = 0; i < sizes.size(); ++i) {
    print_row(contenders[i].name, sizes[i] / 1e6, "MB",
              fmt::format("{:6.3f}x", sizes[i] / lz4.size()));
  }
}

}  // namespace

void bench_gpu_pages(const Set& set) {
  const atlasbin::File file = open_baked(bake_packed(set, "bc7"));
  std::vector<Image> pages = source_pages(file, open_baked(bake_packed(set, "rgba8", "none")));
  race_storage(file, open_baked(bake_packed(set, "bc7", "best")), pages);
  for (Image& page : pages) baker::bleed_edges(page, 4, 1);  // As a bake does before it encodes.
  race_encoders(pages);
}

void bench_formats(const Set& set) {
  print_heading("The packed file in each format that takes any art");
  for (const std::string_view format : {"rgba8", "bc7", "bc3", "astc4x4", "astc6x6", "astc8x8"}) {
    const fs::path path = bake_packed(set, format);
    const atlasbin::File file = open_baked(path);
    size_t video_bytes = 0;
    for (const atlasbin::Page& page : file.pages()) video_bytes += page.video_bytes();
    print_row(
        format, static_cast<double>(fs::file_size(path)) / 1e6, "MB",
        fmt::format("{:6.1f} MiB of video memory", static_cast<double>(video_bytes) / (1 << 20)));
  }
}

}  // namespace bench
