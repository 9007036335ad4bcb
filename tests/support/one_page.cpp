#include "support/one_page.hpp"

#include "write/write_atlasbin.hpp"

namespace support {

std::string one_page_file(atlasbin::PageFormat format, const std::vector<Picture>& levels,
                          baker::Compression compression, unsigned threads) {
  baker::BakeOptions options;
  options.compression = compression;
  baker::Workers workers(threads);
  baker::Diagnostics diagnostics;
  const baker::Progress progress = [](std::string_view, size_t, size_t) {};
  const baker::Context context{options, workers, diagnostics, progress};
  baker::Payload payload(context);

  std::vector<baker::BandedImage> images;
  images.reserve(levels.size());
  for (const Picture& level : levels) {
    images.emplace_back(baker::Size{level.width, level.height},
                        [&level](int32_t y, int32_t count, baker::Image& /*scratch*/) {
                          return std::span(level.pixels)
                              .subspan(baker::Size{level.width, y}.area(),
                                       baker::Size{level.width, count}.area());
                        });
  }
  const baker::PageSpec spec{images[0].size, format, static_cast<int32_t>(levels.size())};
  baker::Layout layout;
  if (format == atlasbin::PageFormat::original) {
    const std::string png = png_file(levels[0]);
    layout.pages.push_back(
        {"page", spec, payload.add_original(spec, std::as_bytes(std::span(png)))});
  } else {
    layout.pages.push_back({"page", spec, payload.add_page(spec, images)});
  }

  baker::OutputFile out("page.atlasbin");
  baker::write_atlasbin(out, {}, layout, {}, payload, options.alpha);
  out.commit();
  return Project::read("page.atlasbin");
}

}  // namespace support
