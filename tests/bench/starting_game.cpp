// A game's start-up: from nothing to a sprite table and all pixels, held in fresh memory.
// Give it an .atlasbin, or the folder of sources.
#include "atlasbin/atlasbin.hpp"
#include "baseline.hpp"

namespace {

bool start_from_sources(const bench::Sources& sources) {
  const bench::SpriteMap sprites = bench::parse_texts(sources.texts);
  std::vector<bench::Rgba> pages;
  pages.reserve(sources.images.size());
  for (const auto& image : sources.images) {
    pages.push_back(bench::decode_with_stb(bench::read_whole(image)));
  }
  return !pages.empty();
}

bool start_from_baked(const char* path) {
  const auto file = atlasbin::File::open(path);
  atlasbin::Decoder decoder;
  std::vector<bench::Rgba> pages;
  for (const atlasbin::Page& page : file->pages()) {
    const bench::Rgba& pixels = pages.emplace_back(bench::Rgba::allocate(page.byte_size()));
    if (decoder.decode_page(*file, page.id, {pixels.bytes(), pixels.size}) !=
        atlasbin::Status::ok) {
      return false;
    }
  }
  return !pages.empty();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const bool is_folder = std::filesystem::is_directory(argv[1]);
  return (is_folder ? start_from_sources(bench::Sources(argv[1])) : start_from_baked(argv[1])) ? 0
                                                                                               : 1;
}
