// Text from one font file: starting up, laying out, and baking faces of many glyphs.
#include <fmt/format.h>
#include <stb_truetype.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <iterator>

#include "atlasbin/atlasbin.hpp"
#include "measure.hpp"
#include "paragraph.hpp"
#include "sections.hpp"
#include "support/temp_folder.hpp"

namespace bench {
namespace {

void bench_text_start_up(const fs::path& font, const fs::path& baked, const fs::path& scratch) {
  const auto starting = [](const char* name, const std::vector<std::string>& words) {
    return Contender{name, [=] { run_program(words); }};
  };
  std::vector<Contender> contenders{
      starting("atlasbin", {ATLASBIN_STARTING_TEXT, baked, scratch / "0"}),
      starting("the same, with the page decoded",
               {ATLASBIN_STARTING_TEXT, baked, scratch / "1", "pages"}),
      starting("FreeType", {ATLASBIN_STARTING_FREETYPE, font, scratch / "2"}),
      starting("a process that does nothing", {ATLASBIN_STARTING_TEXT})};
  print_heading("To a paragraph's quads, whole process");
  print_race(contenders, race(contenders, 30));

  contenders.pop_back();
  std::vector<double> best;
  for (size_t i = 0; i < contenders.size(); ++i) {
    std::ifstream times(scratch / std::to_string(i));
    best.push_back(std::ranges::min(std::vector(std::istream_iterator<double>(times), {})));
  }
  print_heading("The same, from the start of main()");
  print_race(contenders, best, 1000, "us");
}

void bench_text_layout(const fs::path& font, const fs::path& baked) {
  const std::string bytes = read_whole(font);
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  constexpr int side = 512;
  std::vector<unsigned char> coverage(size_t{side} * side);
  std::array<stbtt_packedchar, 95> packed{};
  stbtt_fontinfo info{};
  stbtt_pack_context packer{};
  const auto file = atlasbin::File::open(baked);
  if (!file || stbtt_InitFont(&info, data, stbtt_GetFontOffsetForIndex(data, 0)) == 0 ||
      stbtt_PackBegin(&packer, coverage.data(), side, side, 0, 1, nullptr) == 0) {
    throw std::runtime_error("cannot read " + font.string());
  }
  stbtt_PackFontRange(&packer, data, 0, STBTT_POINT_SIZE(text_size), ' ', 95, packed.data());
  stbtt_PackEnd(&packer);
  const float scale = stbtt_ScaleForMappingEmToPixels(&info, text_size);

  constexpr int repeats = 200;
  std::vector<atlasbin::Patch> patches(paragraph.size());
  std::vector<stbtt_aligned_quad> quads(paragraph.size());
  const atlasbin::Face face = *file->find_face("font");
  const auto with_atlasbin = [&](atlasbin::TextStyle style) {
    return [&, style] {
      for (int i = 0; i < repeats; ++i) {
        std::ranges::copy(file->text(face, paragraph, 0, 0, style), patches.begin());
      }
    };
  };
  const auto with_stb = [&] {
    for (int i = 0; i < repeats; ++i) {
      float x = 0;
      float y = 0;
      for (size_t at = 0; at < paragraph.size(); ++at) {
        const int kerning =
            at > 0 ? stbtt_GetCodepointKernAdvance(&info, paragraph[at - 1], paragraph[at]) : 0;
        x += scale * static_cast<float>(kerning);
        stbtt_GetPackedQuad(packed.data(), side, side, paragraph[at] - ' ', &x, &y, &quads[at], 0);
      }
    }
  };
  const std::vector<Contender> contenders{{"atlasbin", with_atlasbin({})},
                                          {"the same, wrapped", with_atlasbin({.width = 400})},
                                          {"stb_truetype, with kerning", with_stb}};
  print_heading("Laying out, for each character");
  print_race(contenders, race(contenders, 20, thread_milliseconds),
             1e6 / repeats / paragraph.size(), "ns");
}

bool has_ideographs(const fs::path& font) {
  const std::string bytes = read_whole(font);
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  stbtt_fontinfo info{};
  return stbtt_InitFont(&info, data, stbtt_GetFontOffsetForIndex(data, 0)) != 0 &&
         stbtt_FindGlyphIndex(&info, 0x4E00) != 0;
}

/// With that many ideographs from U+4E00 on.
void bench_large_faces(const fs::path& art, const fs::path& baked) {
  print_heading("Baking a face with ideographs");
  std::ofstream(art / "atlasbin.ini", std::ios::app) << "characters = cjk.properties\n";
  for (const int count : {0, 5000, 20000}) {
    std::string escaped;
    for (int i = 0; i < count; ++i) escaped += fmt::format("\\u{:04x}", 0x4E00 + i);
    std::ofstream(art / "cjk.properties") << escaped;
    const std::vector<std::string> bake{ATLASBIN_PROGRAM, "bake", art, "-o", baked};
    const double time = race({{"", [&] { run_program(bake); }}}, 3).front();
    const auto file = atlasbin::File::open(baked);
    print_row(fmt::format("{} glyphs", file->faces()[0].glyph_count), time, "ms",
              fmt::format("{} kB", fs::file_size(baked) / 1000));
  }
}

}  // namespace

void bench_text(const fs::path& font) {
  const support::TempFolder scratch;
  const fs::path art = scratch.path() / "art";
  const fs::path baked = scratch.path() / "text.atlasbin";
  fs::create_directory(art);
  fs::copy_file(font, art / "font.ttf");
  std::ofstream(art / "atlasbin.ini") << "[font.ttf]\nglyphs = " << text_size << '\n';
  run_program({ATLASBIN_PROGRAM, "bake", art, "-o", baked});
  bench_text_start_up(font, baked, scratch.path());
  bench_text_layout(font, baked);
  if (has_ideographs(font)) bench_large_faces(art, baked);
}

}  // namespace bench
