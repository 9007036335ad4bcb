// Runs the layout stage alone, on assets that a test puts together.
#pragma once

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <mutex>
#include <set>

#include "image/frame_source.hpp"
#include "layout/layout.hpp"
#include "support/picture.hpp"

namespace support {

struct LaidOut : baker::Layout {
  std::vector<Picture> contents;
  std::string errors;

  const Picture& page_of(uint32_t sprite) const {
    return contents.at(pages.at(placements.at(sprite).page).content.value());
  }

  /// The pixels of its rect.
  Picture stored(uint32_t sprite) const {
    const auto [x, y, width, height] = placements.at(sprite).rect;
    return page_of(sprite).crop(x, y, width, height);
  }

  /// With any trimmed border put back.
  Picture frame(uint32_t sprite) const {
    const baker::Placement& placed = placements.at(sprite);
    return Picture(placed.full.width, placed.full.height)
        .paste(stored(sprite), placed.left, placed.top);
  }
};

/// A fixture. Sprites must be added atlas by atlas.
class Scene {
 public:
  baker::Assets assets;
  baker::BakeOptions options;
  baker::SheetSettings settings;  ///< Of every sheet.

  /// Adds a packed sheet, and a sprite that is all of it.
  baker::Sprite& add(const Picture& picture, uint32_t atlas = 0) {
    baker::Sheet& sheet = assets.sheets.emplace_back();
    sheet.name = fmt::format("sheet{}.png", assets.sheets.size());
    sheet.file = assets.add_file(sheet.name);
    sheet.frames = std::make_shared<Source>(picture);
    sheet.settings = {std::shared_ptr<void>(), &settings};
    sheet.packed = true;
    return add_to_last_sheet(atlas);
  }

  baker::Sprite& add_to_last_sheet(uint32_t atlas = 0) {
    assets.atlases.resize(atlas + 1);
    assets.sheets.back().sprites.push_back(static_cast<uint32_t>(assets.sprites.size()));
    baker::Sprite& sprite = assets.sprites.emplace_back();
    sprite.name = fmt::format("s{}", assets.sprites.size() - 1);
    sprite.atlas = atlas;
    sprite.sheet = static_cast<uint32_t>(assets.sheets.size() - 1);
    return sprite;
  }

  LaidOut try_lay_out() const {
    LaidOut result;
    std::mutex mutex;
    const auto store = [&](const baker::PageSpec& /*spec*/,
                           std::span<const baker::BandedImage> levels) {
      const std::scoped_lock lock(mutex);
      result.contents.push_back(in_thin_bands(levels[0]));
      return static_cast<uint32_t>(result.contents.size() - 1);
    };
    baker::Workers workers(1);
    baker::Diagnostics diagnostics;
    const baker::Progress progress = [](auto...) {};
    static_cast<baker::Layout&>(result) =
        baker::lay_out(assets, {store, {}}, {options, workers, diagnostics, progress});
    for (const auto& diagnostic : diagnostics.sorted()) {
      result.errors += to_string(diagnostic) + '\n';
    }
    return result;
  }

  LaidOut lay_out() const {
    LaidOut result = try_lay_out();
    BOOST_TEST_REQUIRE(result.errors == "");
    return result;
  }

  std::set<uint32_t> pages_of_atlas(const LaidOut& layout, uint32_t atlas) const {
    std::set<uint32_t> pages;
    for (size_t id = 0; id < assets.sprites.size(); ++id) {
      if (assets.sprites[id].atlas == atlas) pages.insert(layout.placements[id].page);
    }
    return pages;
  }

 private:
  struct Source : baker::FrameSource {
    explicit Source(Picture pixels) : picture(std::move(pixels)) {}

    baker::DecodedImage render(uint32_t /*frame*/) const override {
      baker::DecodedImage decoded;
      decoded.image = baker::Image(baker::Size{picture.width, picture.height});
      std::ranges::copy(picture.pixels, decoded.image.pixels().begin());
      return decoded;
    }

    Picture picture;
  };

  /// So that nearly every sprite is cut by a band's edge.
  static Picture in_thin_bands(const baker::BandedImage& page) {
    Picture picture(page.size.width, page.size.height);
    for (int y = 0; y < picture.height; y += 3) {
      baker::Image scratch;
      std::ranges::copy(page.rows(y, std::min(3, picture.height - y), scratch), &picture.at(0, y));
    }
    return picture;
  }
};

}  // namespace support
