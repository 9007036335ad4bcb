// A game's start-up, from nothing until it has a paragraph's quads. It writes the milliseconds that
// main() took to TIMES.
// Usage: atlasbin_starting_text FILE TIMES [pages]     atlasbin_starting_freetype FONT TIMES
#include <array>
#include <chrono>
#include <cstdio>
#include <vector>

#include "paragraph.hpp"

#ifdef WITH_FREETYPE
#include <freetype/freetype.h>

/// Renders each distinct glyph once, and packs nothing. Returns where the pen ends.
static float start_text(const char* path, bool /*with_pages*/) {
  FT_Library library = nullptr;
  FT_Face font = nullptr;
  if (FT_Init_FreeType(&library) != 0 || FT_New_Face(library, path, 0, &font) != 0) return 0;
  FT_Set_Pixel_Sizes(font, 0, bench::text_size);
  std::array<FT_Pos, 128> advances{};
  FT_Pos pen = 0;
  for (const char letter : bench::paragraph) {
    const auto code = static_cast<uint8_t>(letter);
    if (advances[code] == 0) {
      if (FT_Load_Char(font, code, FT_LOAD_RENDER | FT_LOAD_NO_HINTING) != 0) return 0;
      advances[code] = font->glyph->advance.x;
    }
    pen += advances[code];
  }
  return static_cast<float>(pen) / 64;
}
#else
#include "atlasbin/atlasbin.hpp"

static float start_text(const char* path, bool with_pages) {
  const auto file = atlasbin::File::open(path);
  float pen = 0;
  for (const atlasbin::Patch& glyph :
       file->text(*file->find_face("font"), bench::paragraph, 0, 0)) {
    pen = glyph.quad.x;
  }
  if (!with_pages) return pen;
  atlasbin::Decoder decoder;
  for (const atlasbin::Page& page : file->pages()) {
    std::vector<std::byte> pixels(page.byte_size());
    if (decoder.decode_page(*file, page.id, pixels) != atlasbin::Status::ok) return 0;
  }
  return pen;
}
#endif

int main(int argc, char** argv) {
  if (argc < 3) return 0;
  const auto start = std::chrono::steady_clock::now();
  const float pen = start_text(argv[1], argc > 3);
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  std::FILE* times = std::fopen(argv[2], "a");
  return pen > 0 && times != nullptr && std::fprintf(times, "%f\n", time.count()) > 0 ? 0 : 1;
}
