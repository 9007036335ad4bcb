// Whole processes, until every page is uploaded.
#include <fstream>

#include "baked_pages.hpp"
#include "lz4_file.hpp"
#include "measure.hpp"
#include "rival_bands.hpp"
#include "sections.hpp"

namespace bench {
namespace {

fs::path write_lz4_file(const Set& set) {
  fs::path path = set.scratch / "pixels.lz4";
  std::ofstream out(path, std::ios::binary);
  load_on_this_thread(open_baked(set.baked), [&](const atlasbin::Band& band) {
    const std::string stored = lz4_hc().encode(band.pixels);
    const Lz4Chunk chunk{static_cast<int32_t>(stored.size()),
                         static_cast<int32_t>(band.pixels.size())};
    out.write(reinterpret_cast<const char*>(&chunk), sizeof chunk) << stored;
  });
  if (!out.flush()) throw std::runtime_error("cannot write " + path.string());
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
