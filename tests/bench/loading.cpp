// Every contender starts from compressed bytes in memory, and decodes each page into memory from
// malloc, which is then freed, as after an upload to the GPU.
#include <fmt/format.h>
#include <lz4hc.h>
#include <qoi.h>
#include <zstd.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <thread>

#include "atlasbin/atlasbin.h"
#include "atlasbin/atlasbin.hpp"
#include "image/decode.hpp"
#include "image/encode_png.hpp"
#include "measure.hpp"
#include "sections.hpp"

namespace bench {
namespace {

struct Encoded {
  std::string png, qoi, lz4, zstd_3, zstd_12;
  size_t pixel_bytes = 0;
};

/// A packed page has no source, so the rivals get the PNG that a packer would write.
std::string png_of(const Set& set, const atlasbin::File& file, const atlasbin::Page& page) {
  if (fs::exists(set.folder / page.name)) return read_whole(set.folder / page.name);
  baker::Image image(baker::Size{page.width, page.height});
  if (atlasbin::Decoder().decode_page(file, page.id, std::as_writable_bytes(image.pixels())) !=
      atlasbin::Status::ok) {
    throw std::runtime_error("cannot decode a packed page");
  }
  return baker::encode_png(image);
}

std::string lz4_block(const Rgba& pixels) {
  const int size = static_cast<int>(pixels.size);
  std::string block(static_cast<size_t>(LZ4_compressBound(size)), '\0');
  block.resize(static_cast<size_t>(
      LZ4_compress_HC(static_cast<const char*>(pixels.data.get()), block.data(), size,
                      static_cast<int>(block.size()), LZ4HC_CLEVEL_DEFAULT)));
  return block;
}

std::string zstd_frame(const Rgba& pixels, int level) {
  std::string frame(ZSTD_compressBound(pixels.size), '\0');
  frame.resize(ZSTD_compress(frame.data(), frame.size(), pixels.bytes(), pixels.size, level));
  return frame;
}

Encoded encode_for_rivals(std::string png, const atlasbin::Page& page) {
  Encoded encoded{std::move(png), {}, {}, {}, {}, page.byte_size()};
  const Rgba pixels = decode_with_stb(encoded.png);

  const qoi_desc description{static_cast<unsigned>(page.width), static_cast<unsigned>(page.height),
                             4, QOI_SRGB};
  int size = 0;
  const Rgba qoi{{qoi_encode(pixels.bytes(), &description, &size), Rgba::Free()}, 0};
  encoded.qoi.assign(static_cast<const char*>(qoi.data.get()), static_cast<size_t>(size));

  encoded.lz4 = lz4_block(pixels);
  encoded.zstd_3 = zstd_frame(pixels, 3);
  encoded.zstd_12 = zstd_frame(pixels, 12);
  return encoded;
}

Rgba decode_with_qoi(const Encoded& page) {
  qoi_desc description{};
  return {{qoi_decode(page.qoi.data(), static_cast<int>(page.qoi.size()), &description, 4),
           Rgba::Free()},
          page.pixel_bytes};
}

bool decode_with_lz4(const Encoded& page, const Rgba& out) {
  const std::string& block = page.lz4;
  const int size = static_cast<int>(page.pixel_bytes);
  return LZ4_decompress_safe(block.data(), static_cast<char*>(out.data.get()),
                             static_cast<int>(block.size()), size) == size;
}

void require(bool holds, std::string_view what) {
  if (!holds) throw std::runtime_error(fmt::format("{} gave wrong pixels", what));
}

/// Each thread takes the next block, whichever page it is from, into a buffer of its own.
void decode_blocks(const atlasbin::File& file, std::span<atlasbin::Decoder> decoders) {
  std::vector<std::pair<uint32_t, uint32_t>> blocks;
  for (const atlasbin::Page& page : file.pages()) {
    for (uint32_t block = 0; block < page.block_count; ++block) blocks.emplace_back(page.id, block);
  }
  std::atomic<size_t> next = 0;
  std::atomic<bool> sound = true;
  const auto work = [&](atlasbin::Decoder& decoder) {
    const Rgba rows = Rgba::allocate(1 << 20);
    for (size_t i = next++; i < blocks.size(); i = next++) {
      const auto status =
          decoder.decode_block(file, blocks[i].first, blocks[i].second, {rows.bytes(), rows.size});
      if (status != atlasbin::Status::ok) sound = false;
    }
  };
  std::vector<std::jthread> helpers;
  for (atlasbin::Decoder& decoder : decoders.subspan(1)) {
    helpers.emplace_back(work, std::ref(decoder));
  }
  work(decoders.front());
  helpers.clear();
  require(sound, "decode_block");
}

void bench_threads(const atlasbin::File& file) {
  std::array<atlasbin::Decoder, 2> decoders;
  const std::vector<Contender> contenders{
      {"two threads", [&] { decode_blocks(file, decoders); }},
      {"one thread", [&] { decode_blocks(file, std::span(decoders).first(1)); }}};
  print_heading("Load all pixels, block by block");
  // A quiet spell on two cores at once is rarer than on one.
  print_race(contenders, race(contenders, 100));
}

using Use = std::function<void(const void*)>;
/// A name, and a way to decode a page and show its pixels to a Use.
using Loader = std::pair<std::string, std::function<void(uint32_t, const Use&)>>;

void race_loaders(const std::vector<Loader>& decoders, const std::vector<Encoded>& pages) {
  for (uint32_t page = 0; page < pages.size(); ++page) {
    const Rgba expected = decode_with_stb(pages[page].png);
    for (const auto& decode : decoders) {
      decode.second(page, [&](const void* pixels) {
        require(std::memcmp(pixels, expected.bytes(), expected.size) == 0, decode.first);
      });
    }
  }
  std::vector<Contender> contenders;
  contenders.reserve(decoders.size());
  for (const auto& decode : decoders) {
    contenders.push_back({decode.first, [&] {
                            for (uint32_t page = 0; page < pages.size(); ++page) {
                              decode.second(page, [](const void* /*pixels*/) {});
                            }
                          }});
  }
  print_heading("Load all pixels, one thread (all contenders agree)");
  print_race(contenders, race(contenders, 10));
}

/// A very large page gets fresh memory from the system each time, which takes longer than decoding.
void race_in_one_buffer(const atlasbin::File& file, const std::vector<Encoded>& pages) {
  const Rgba out =
      Rgba::allocate(std::ranges::max_element(pages, {}, &Encoded::pixel_bytes)->pixel_bytes);
  atlasbin::Decoder decoder;
  const auto with_atlasbin = [&] {
    for (uint32_t page = 0; page < pages.size(); ++page) {
      require(decoder.decode_page(file, page, {out.bytes(), out.size}) == atlasbin::Status::ok,
              "atlasbin");
    }
  };
  const auto with_lz4 = [&] {
    for (const Encoded& page : pages) require(decode_with_lz4(page, out), "LZ4");
  };
  const std::vector<Contender> contenders{{"atlasbin, C++", with_atlasbin},
                                          {"RGBA in LZ4-HC", with_lz4}};
  print_heading("Load all pixels into one reused buffer");
  print_race(contenders, race(contenders, 10));
}

/// The rivals have no index, so atlasbin's is left out.
void print_sizes(const atlasbin::File& file, const std::vector<Encoded>& pages) {
  double blocks = 0;
  for (const atlasbin::Page& page : file.pages()) {
    for (uint32_t block = 0; block < page.block_count; ++block) {
      blocks += static_cast<double>(file.block(page.id, block)->stored.size());
    }
  }
  std::vector<Contender> names{{"atlasbin", {}}};
  std::vector<double> sizes{blocks};
  for (const auto& [name, form] : {std::pair{"RGBA in LZ4-HC", &Encoded::lz4},
                                   {"RGBA in zstd level 12", &Encoded::zstd_12},
                                   {"RGBA in zstd level 3", &Encoded::zstd_3},
                                   {"QOI", &Encoded::qoi},
                                   {"PNG", &Encoded::png}}) {
    names.push_back({name, {}});
    sizes.push_back(0);
    for (const Encoded& page : pages) sizes.back() += static_cast<double>((page.*form).size());
  }
  print_heading("Stored pixels");
  print_race(names, sizes, 1e-6, "MB");
}

}  // namespace

void bench_loading(const Set& set) {
  const std::string baked = read_whole(set.baked);
  const auto file = atlasbin::File::from_bytes(std::as_bytes(std::span(baked)));
  std::vector<Encoded> pages;
  for (const atlasbin::Page& page : file->pages()) {
    pages.push_back(encode_for_rivals(png_of(set, *file, page), page));
  }

  atlasbin::Decoder decoder;
  atlasbin_file* c_file = nullptr;
  require(atlasbin_from_bytes(baked.data(), baked.size(), &c_file) == ATLASBIN_OK, "opening");
  const std::shared_ptr<atlasbin_file> c_file_owner(c_file, atlasbin_close);
  const std::shared_ptr<atlasbin_decoder> c_decoder(atlasbin_decoder_create(),
                                                    atlasbin_decoder_destroy);
  const std::shared_ptr<ZSTD_DCtx> zstd(ZSTD_createDCtx(), ZSTD_freeDCtx);

  const auto into_fresh = [&](auto decode) {
    return [&pages, decode](uint32_t page, const Use& use) {
      const Rgba out = Rgba::allocate(pages[page].pixel_bytes);
      require(decode(page, out), "decoding");
      use(out.bytes());
    };
  };
  const auto from_zstd = [&](std::string Encoded::*level) {
    return into_fresh([&, level](uint32_t page, const Rgba& out) {
      const std::string& frame = pages[page].*level;
      return ZSTD_decompressDCtx(zstd.get(), out.bytes(), out.size, frame.data(), frame.size()) ==
             out.size;
    });
  };
  const std::vector<Loader> decoders{
      {"atlasbin, C++", into_fresh([&](uint32_t page, const Rgba& out) {
         return decoder.decode_page(*file, page, {out.bytes(), out.size}) == atlasbin::Status::ok;
       })},
      {"atlasbin, C", into_fresh([&](uint32_t page, const Rgba& out) {
         return atlasbin_decode_page(c_decoder.get(), c_file, page, out.bytes(), out.size, 0) ==
                ATLASBIN_OK;
       })},
      {"RGBA in LZ4-HC", into_fresh([&](uint32_t page, const Rgba& out) {
         return decode_with_lz4(pages[page], out);
       })},
      {"RGBA in zstd level 12", from_zstd(&Encoded::zstd_12)},
      {"RGBA in zstd level 3", from_zstd(&Encoded::zstd_3)},
      {"QOI", [&](uint32_t page, const Use& use) { use(decode_with_qoi(pages[page]).bytes()); }},
      {"lodepng with libdeflate",
       [&](uint32_t page, const Use& use) {
         use(baker::decode_image(pages[page].png).image.pixels().data());
       }},
      {"stb_image",
       [&](uint32_t page, const Use& use) { use(decode_with_stb(pages[page].png).bytes()); }}};

  race_loaders(decoders, pages);
  race_in_one_buffer(*file, pages);
  print_sizes(*file, pages);
  bench_threads(*file);
}

}  // namespace bench
