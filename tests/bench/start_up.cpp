// Whole processes, until every page is uploaded.
#include <lz4hc.h>

#include <fstream>

#include "atlasbin/loader.hpp"
#include "lz4_file.hpp"
#include "measure.hpp"
#include "sections.hpp"

namespace bench {
namespace {

fs::path write_lz4_file(const Set& set) {
  constexpr int level = 6;
  fs::path path = set.scratch / "pixels.lz4";
  std::ofstream out(path, std::ios::binary);
  std::string stored(LZ4_COMPRESSBOUND(Lz4Chunk::most_pixel_bytes), '\0');
  const auto add = [&](const atlasbin::Band& band) {
    Lz4Chunk chunk{0, static_cast<int32_t>(band.pixels.size())};
    chunk.stored_bytes =
        LZ4_compress_HC(reinterpret_cast<const char*>(band.pixels.data()), stored.data(),
                        chunk.pixel_bytes, static_cast<int>(stored.size()), level);
    out.write(reinterpret_cast<const char*>(&chunk), sizeof chunk)
        .write(stored.data(), chunk.stored_bytes);
  };
  const auto file = atlasbin::File::open(set.baked.c_str());
  if (!file || !atlasbin::load_pages(*file, add) || !out.flush()) {
    throw std::runtime_error("cannot write " + path.string());
  }
  return path;
}

}  // namespace

void bench_start_up(const Set& set) {
  const fs::path lz4 = write_lz4_file(set);
  std::vector<fs::path> sources = set.sources.images;
  sources.insert(sources.end(), set.sources.texts.begin(), set.sources.texts.end());

  for (const bool cold : {false, true}) {
    const auto starting = [&](const char* name, const char* way, const fs::path& path,
                              const std::vector<fs::path>& files) {
      return Contender{name,
                       [=] {
                         run_program({ATLASBIN_STARTING_GAME, way, path});
                       },
                       [=] {
                         if (cold) evict_from_cache(files);
                       }};
    };
    const std::vector<Contender> contenders{
        starting("atlasbin's load_pages", "atlasbin", set.baked, {set.baked}),
        starting("the same on one thread", "atlasbin-alone", set.baked, {set.baked}),
        starting("RGBA in LZ4-HC, one thread", "lz4", lz4, {lz4}),
        starting("text and stb_image, one thread", "sources", set.folder, sources)};
    print_heading(cold ? "Start-up, cold file cache" : "Start-up, warm file cache");
    print_race(contenders, race(contenders, 3));
  }
}

}  // namespace bench
