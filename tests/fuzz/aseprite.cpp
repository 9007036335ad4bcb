#include "image/frame_source.hpp"
#include "import/importers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::filesystem::path path = "input.aseprite";
  const baker::MeasureImage measure;
  baker::Diagnostics diagnostics;
  diagnostics.attempt(path, 0, [&] {
    const baker::Document document = baker::import_with(
        baker::aseprite_file, {path, std::string(data, data + size), measure, diagnostics});
    // A canvas that is allowed may still be too large to fuzz at any speed.
    for (const baker::DescribedSprite& sprite : document.sprites) {
      if (sprite.region.rect->size().area() > 1 << 20) return;
    }
    for (const baker::DescribedSheet& sheet : document.sheets) sheet.frames->render(sheet.frame);
  });
  return 0;
}
