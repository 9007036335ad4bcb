// A game's start-up, from nothing until it has a sprite table and has uploaded every page.
// Usage: atlasbin_starting_game atlasbin|atlasbin-alone|lz4|sources PATH
#include <fcntl.h>
#include <lz4.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>

#include "atlasbin/loader.hpp"
#include "baseline.hpp"
#include "driver.hpp"
#include "lz4_file.hpp"

namespace {

using bench::Driver;

bool start_from_sources(const bench::Sources& sources, Driver& driver) {
  const bench::SpriteMap sprites = bench::parse_texts(sources.texts);
  for (const auto& image : sources.images) {
    const bench::Rgba pixels = bench::decode_with_stb(bench::read_whole(image));
    driver.upload({pixels.bytes(), pixels.size});
  }
  return !sources.images.empty();
}

bool start_from_lz4(const char* path, Driver& driver) {
  const size_t size = std::filesystem::file_size(path);
  const auto* file = static_cast<const char*>(
      mmap(nullptr, size, PROT_READ, MAP_PRIVATE, open(path, O_RDONLY), 0));
  if (file == MAP_FAILED) return false;
  const bench::Rgba pixels = bench::Rgba::allocate(bench::Lz4Chunk::most_pixel_bytes);
  for (size_t at = 0; at < size;) {
    bench::Lz4Chunk chunk{};
    std::memcpy(&chunk, file + at, sizeof chunk);
    if (LZ4_decompress_safe(file + at + sizeof chunk, static_cast<char*>(pixels.data.get()),
                            chunk.stored_bytes, chunk.pixel_bytes) != chunk.pixel_bytes) {
      return false;
    }
    driver.upload({pixels.bytes(), static_cast<size_t>(chunk.pixel_bytes)});
    at += sizeof chunk + static_cast<size_t>(chunk.stored_bytes);
  }
  return true;
}

bool start_from_baked(const char* path, unsigned threads, Driver& driver) {
  const auto file = atlasbin::File::open(path);
  return file &&
         atlasbin::load_pages(
             *file, [&](const atlasbin::Band& band) { driver.upload(band.pixels); }, threads);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  const std::string_view way = argv[1];
  Driver driver;
  const bool started =
      way == "sources" ? start_from_sources(bench::Sources(argv[2]), driver)
      : way == "lz4"
          ? start_from_lz4(argv[2], driver)
          : start_from_baked(argv[2], way == "atlasbin" ? atlasbin::default_load_threads() : 1,
                             driver);
  std::printf("%d\n", driver.last_byte());
  return started ? 0 : 1;
} catch (const std::exception& problem) {
  std::fprintf(stderr, "error: %s\n", problem.what());
  return 1;
}
