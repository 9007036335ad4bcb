// How a bake's cost grows with the number of loose images.
#include <fmt/format.h>

#include <random>

#include "image/encode_png.hpp"
#include "measure.hpp"
#include "sections.hpp"
#include "support/temp_folder.hpp"
#include "system/output_file.hpp"

namespace bench {
namespace {

/// Icons of 32 by 32, 100 to a folder: each a different patch of 16 colours in a clear border.
void make_icons(const fs::path& folder, int count) {
  std::mt19937 random(7);
  const auto inset = [&] { return static_cast<int32_t>(random() % 10); };
  for (int number = 0; number < count; ++number) {
    baker::Image icon(baker::Size{32, 32});
    const int32_t left = inset();
    const int32_t right = 32 - inset();
    const int32_t bottom = 32 - inset();
    for (int32_t y = inset(); y < bottom; ++y) {
      for (int32_t x = left; x < right; ++x) {
        icon.at(x, y) = baker::opaque(static_cast<baker::Pixel>(random() % 16 * 0x0F0B07));
      }
    }
    baker::write_file(folder / fmt::format("set{}/icon{}.png", number / 100, number),
                      baker::encode_png(icon));
  }
}

}  // namespace

void bench_many_files() {
  const support::TempFolder scratch;
  std::vector<std::vector<std::string>> bakes;
  std::vector<Contender> contenders;
  for (const int count : {10000, 100000}) {
    const fs::path folder = scratch.path() / std::to_string(count);
    make_icons(folder, count);
    bakes.push_back({ATLASBIN_PROGRAM, "bake", folder, "-o", scratch.path() / "baked.atlasbin"});
    contenders.push_back(
        {fmt::format("{} files", count), [bake = bakes.back()] { run_program(bake); }});
  }
  print_heading("Bake loose images, all cores");
  print_race(contenders, race(contenders, 3));
  for (size_t i = 0; i < bakes.size(); ++i) {
    print_row("peak memory, " + contenders[i].name, peak_memory(bakes[i], scratch.path()), "MB");
  }
}

}  // namespace bench
