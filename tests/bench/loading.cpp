// RGBA pages on one thread. Every contender starts from compressed bytes in memory.
#include <fmt/format.h>

#include <cstring>

#include "baked_pages.hpp"
#include "codec/wide.hpp"
#include "image/decode.hpp"
#include "image/encode_png.hpp"
#include "measure.hpp"
#include "rival_bands.hpp"
#include "sections.hpp"

namespace bench {
namespace {

/// A packed page has no source, so the rivals get the PNG that a packer would write.
std::string png_of(const Set& set, const atlasbin::File& file, const atlasbin::Page& page) {
  const fs::path source = set.folder / page.name;
  if (source.extension() == ".png" && fs::exists(source)) return read_whole(source);
  baker::Image image(baker::Size{page.width, page.height});
  require(atlasbin::Decoder().decode_page(file, page.id, std::as_writable_bytes(image.pixels())));
  return baker::encode_png(image);
}

/// Runs `work` with vectors of at most `size` bytes.
std::function<void()> held_at(size_t size, const std::function<void()>& work) {
  return [=] {
    const size_t limit = std::exchange(atlasbin::detail::vector_size_limit, size);
    work();
    atlasbin::detail::vector_size_limit = limit;
  };
}

void check_against_stb(const atlasbin::File& file, const std::vector<std::string>& pngs) {
  Rgba expected;
  load_on_this_thread(file, [&](const atlasbin::Band& band) {
    if (band.first_row == 0) expected = decode_with_stb(pngs[band.page.id]);
    const size_t start = static_cast<size_t>(band.first_row) * band.page.row_bytes();
    if (std::memcmp(band.pixels.data(), expected.bytes() + start, band.pixels.size()) != 0) {
      throw std::runtime_error("load_pages gave other pixels than stb_image");
    }
  });
}

void load_in_c(const atlasbin_file* file) {
  const auto ignore = [](void* /*user*/, const atlasbin_band* /*band*/) {};
  require(atlasbin_load_pages(file, nullptr, atlasbin_get_info(file).page_count, 1, ignore, nullptr)
              .status);
}

/// A large page gets fresh memory from the system, which can take longer than decoding it.
void decode_into_fresh_memory(const atlasbin::File& file) {
  atlasbin::Decoder decoder;
  for (const atlasbin::Page& page : file.pages()) {
    const Rgba out = Rgba::allocate(page.byte_size());
    require(decoder.decode_page(file, page.id, {out.bytes(), out.size}));
  }
}

/// The first has the vectors of AVX2, as most players' processors do.
std::vector<Contender> our_loaders(const atlasbin::File& file, const atlasbin_file* c_file) {
  const size_t widest = atlasbin::detail::widest_vector_size();
  const size_t usual = std::min<size_t>(widest, 32);
  std::vector<Contender> loaders;
  for (const size_t size : {32U, 64U, 16U}) {
    if (size > widest) continue;
    loaders.push_back({fmt::format("load_pages, vectors of {} bytes", size),
                       held_at(size, [&file] { load_on_this_thread(file); })});
  }
  loaders.push_back({"atlasbin_load_pages", held_at(usual, [c_file] { load_in_c(c_file); })});
  loaders.push_back({"decode_page, into memory from malloc",
                     held_at(usual, [&file] { decode_into_fresh_memory(file); })});
  return loaders;
}

}  // namespace

void bench_loading(const Set& set) {
  const atlasbin::File file = open_baked(set.baked);
  const auto c_file = open_baked_in_c(set.baked);
  std::vector<std::string> pngs;
  for (const atlasbin::Page& page : file.pages()) pngs.push_back(png_of(set, file, page));
  for (const size_t size : {16U, 32U, 64U}) held_at(size, [&] { check_against_stb(file, pngs); })();

  std::vector<std::pair<std::string, RivalBands>> rivals{
      {"RGBA in LZ4-HC", RivalBands(lz4_hc())},
      {"RGBA in zstd level 12", RivalBands(zstd(12))},
      {"RGBA in zstd level 3", RivalBands(zstd(3))},
      {"QOI", RivalBands(qoi())}};
  load_on_this_thread(file, [&](const atlasbin::Band& band) {
    for (auto& rival : rivals) rival.second.add(band.pixels);
  });

  std::vector<Contender> loaders = our_loaders(file, c_file.get());
  std::vector<Contender> forms{{"atlasbin", {}}};
  std::vector<double> sizes{stored_bytes(file)};
  for (auto& rival : rivals) {
    loaders.push_back(forms.emplace_back(Contender{rival.first, [&] { rival.second.load(); }}));
    sizes.push_back(rival.second.size());
  }
  // Otherwise ours would warm the caches for each other, and the rivals would start cold.
  for (Contender& loader : loaders) loader.prepare = loader.run;
  loaders.push_back({"LodePNG with libdeflate", [&] {
                       for (const std::string& png : pngs) baker::decode_image(png);
                     }});
  loaders.push_back({"stb_image", [&] {
                       for (const std::string& png : pngs) decode_with_stb(png);
                     }});
  print_heading("Load all pixels, one thread");
  print_race(loaders, race(loaders, 10, thread_milliseconds));
  print_heading("Stored pixels");
  print_race(forms, sizes, 1e-6, "MB");
}

}  // namespace bench
