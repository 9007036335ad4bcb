#include "cli/bake_summary.hpp"

#include <fmt/ranges.h>

#include "model/text.hpp"
#include "read/spelling.hpp"

namespace baker {
namespace {

std::string file_size_text(uint64_t bytes) {
  const auto size = static_cast<double>(bytes);
  return bytes < 1000000 ? fmt::format("{:.1f} kB", size / 1e3)
                         : fmt::format("{:.1f} MB", size / 1e6);
}

std::string counts_line(const fs::path& output, const BakeSummary& summary) {
  std::string pages = counted(summary.pages, "page");
  if (summary.packing && summary.packing->page_pixels != 0) {
    pages += fmt::format(", packed {}% full",
                         100 * summary.packing->sprite_pixels / summary.packing->page_pixels);
  }
  const auto if_any = [](size_t count, std::string_view noun) {
    return count != 0 ? ", " + counted(count, noun) : "";
  };
  return fmt::format("Baked {}: {}, {}{}{}{}, {}, {}, {}\n", printable(to_utf8(output)),
                     counted(summary.atlases, "atlas", "atlases"),
                     counted(summary.sprites, "sprite"), if_any(summary.animations, "animation"),
                     if_any(summary.faces, "face"), if_any(summary.groups, "group"), pages,
                     counted(summary.fonts, "font"), file_size_text(summary.file_size));
}

std::string video_memory_line(const BakeSummary& summary) {
  if (summary.video_bytes == 0) return "";
  std::string line = fmt::format("It needs {} of video memory, and the largest page is {}x{}",
                                 bytes_text(summary.video_bytes), summary.largest_page.width,
                                 summary.largest_page.height);
  if (summary.packing && summary.packing->mip_gutter_pixels != 0) {
    line += fmt::format("; gutters for mips take {:.1f}% of the packed area",
                        100.0 * static_cast<double>(summary.packing->mip_gutter_pixels) /
                            static_cast<double>(summary.packing->page_pixels));
  }
  return line + '\n';
}

std::string old_layout_lines(const fs::path& old_file, const PackingSummary& packing) {
  if (!packing.old_places) return "";
  const KeptPlaces& places = *packing.old_places;
  std::string text = fmt::format("Kept {} in place from {}", counted(places.kept, "sprite"),
                                 printable(to_utf8(old_file)));
  if (places.crowded_out != 0) {
    text += fmt::format("; moved {} for lack of room", places.crowded_out);
  }
  if (places.on_unfit_page != 0) {
    text += fmt::format("; moved {} from pages of another size, group or settings",
                        places.on_unfit_page);
  }
  if (10 * places.fresh_page_pixels < 9 * packing.page_pixels) {
    text += fmt::format(
        "\nA fresh layout would save {}% of the packed area, with {} for {}; to start afresh, bake "
        "without --layout-from",
        100 - 100 * places.fresh_page_pixels / packing.page_pixels,
        counted(places.fresh_pages, "page"), packing.pages);
  }
  return text + '\n';
}

/// Advice for when JPEG and WebP sources grew a lot, as they must on lossless pages.
std::string photographs_lines(const BakeSummary& summary) {
  const Photographs& photographs = summary.photographs;
  const uint64_t noticeable = std::max<uint64_t>(summary.file_size / 10, 20000);
  if (photographs.stored_bytes < 2 * photographs.source_bytes + noticeable) return "";
  std::string text = fmt::format(
      "JPEG and WebP sources of {} take about {} as rgba8. For a GPU's format, give them "
      "'format = bc7' or 'format = astc6x6'. To store the files themselves, add to atlasbin.ini:\n",
      file_size_text(photographs.source_bytes), file_size_text(photographs.stored_bytes));
  for (const std::string& extension : photographs.extensions) {
    text += fmt::format("  [*{}]\n  format = original\n", extension);
  }
  return text;
}

}  // namespace

std::string summary_text(const BakeOptions& options, const BakeSummary& summary) {
  std::string text = counts_line(options.output, summary) + video_memory_line(summary);
  if (summary.packing) text += old_layout_lines(options.layout_from, *summary.packing);
  if (!summary.cache_problem.empty()) {
    text += printable(fmt::format("The cache in {} is incomplete, so the next bake may be slow: {}",
                                  to_utf8(options.cache), summary.cache_problem)) +
            '\n';
  }
  if (const std::string others = to_string(summary.passed_over); !others.empty()) {
    text += "Passed over " + printable(others) + '\n';
  }
  if (!summary.packing && !options.packing.given.empty()) {
    text +=
        fmt::format("There was nothing to pack with {}; add --repack to pack described sheets\n",
                    fmt::join(options.packing.given, ", "));
  }
  if (summary.packing && !summary.packing->cropped_sheets.empty()) {
    text += "Dropped the visible pixels outside any sprite from:\n";
    for (const std::string& sheet : summary.packing->cropped_sheets) {
      text += "  " + printable(sheet) + '\n';
    }
  }
  return text + photographs_lines(summary);
}

}  // namespace baker
