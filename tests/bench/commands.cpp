// Whole processes, from start to exit.
#include <fmt/format.h>

#include <algorithm>

#include "baked_pages.hpp"
#include "image/decode.hpp"
#include "image/encode_png.hpp"
#include "measure.hpp"
#include "sections.hpp"
#include "system/output_file.hpp"

namespace bench {
namespace {

using Words = std::vector<std::string>;

Words bake_words(const fs::path& folder, const fs::path& output, const Words& options = {}) {
  Words words{ATLASBIN_PROGRAM, "bake", folder, "-o", output};
  words.insert(words.end(), options.begin(), options.end());
  return words;
}

/// The set as it is after every visible pixel of its largest sheet has been recoloured.
fs::path bake_with_one_sheet_changed(const Set& set) {
  const fs::path copy = set.scratch / "changed";
  fs::copy(set.folder, copy, fs::copy_options::recursive);
  const fs::path largest = std::ranges::max(
      Sources(copy).images, {}, [](const fs::path& image) { return fs::file_size(image); });
  baker::Image image = baker::decode_image(read_whole(largest)).image;
  for (baker::Pixel& pixel : image.pixels()) pixel ^= baker::is_visible(pixel) ? 8U : 0U;
  baker::write_file(largest, baker::encode_png(image));

  fs::path baked = set.scratch / "changed.atlasbin";
  run_program(bake_words(copy, baked));
  return baked;
}

double page_megapixels(const fs::path& baked) {
  const atlasbin::File file = open_baked(baked);
  double total = 0;
  for (const atlasbin::Page& page : file.pages()) {
    total += static_cast<double>(page.byte_size()) / 4e6;
  }
  return total;
}

double megabytes(const std::vector<fs::path>& files) {
  double total = 0;
  for (const fs::path& file : files) total += static_cast<double>(fs::file_size(file)) / 1e6;
  return total;
}

}  // namespace

void bench_size(const Set& set) {
  const double sources = megabytes(set.sources.images) + megabytes(set.sources.texts);
  const double baked = megabytes({set.baked});
  print_heading(fmt::format("Size ({:.1f} Mpx)", page_megapixels(set.baked)));
  print_row("images and text", sources, "MB");
  print_row("atlasbin", baked, "MB", fmt::format("{:6.3f}x", baked / sources));
}

void bench_commands(const Set& set) {
  std::vector<std::string> images;
  images.reserve(set.sources.images.size());
  for (const fs::path& image : set.sources.images) images.push_back(read_whole(image));
  const fs::path changed = bake_with_one_sheet_changed(set);
  const fs::path packed = set.scratch / "packed.atlasbin";
  const Words bake = bake_words(set.folder, set.scratch / "again.atlasbin");

  const auto running = [](const Words& words) { return [words] { run_program(words, 1); }; };
  const std::vector<Contender> contenders{
      {"bake", running(bake)},
      {"stb_image decoding the images, one thread",
       [&] {
         for (const std::string& image : images) decode_with_stb(image);
       }},
      {"bake --repack", running(bake_words(set.folder, packed, {"--repack"}))},
      {"diff, largest sheet recoloured", running({ATLASBIN_PROGRAM, "diff", set.baked, changed})},
      {"inspect", running({ATLASBIN_PROGRAM, "inspect", set.baked})},
      {"verify", running({ATLASBIN_PROGRAM, "verify", set.baked})},
      {"unpack", running({ATLASBIN_PROGRAM, "unpack", set.baked, "-o", set.scratch / "unpacked"})}};
  print_heading("Commands, all cores");
  print_race(contenders, race(contenders));
  print_row("peak memory of bake", peak_memory(bake, set.scratch), "MB");
  print_row("page area with --repack", page_megapixels(packed), "Mpx");
}

}  // namespace bench
