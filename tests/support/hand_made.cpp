#include "support/hand_made.hpp"

#include "write/write_atlasbin.hpp"

namespace support {

baker::Sprite& HandMade::add_sprite(const std::string& atlas, const std::string& name,
                                    baker::Placement placed) {
  if (assets.atlases.empty() || assets.atlases.back().name != atlas) {
    assets.atlases.push_back({atlas, static_cast<uint32_t>(assets.sprites.size())});
  }
  ++assets.atlases.back().sprite_count;
  placements.push_back(placed);
  baker::Sprite& sprite = assets.sprites.emplace_back();
  sprite.name = name;
  sprite.atlas = static_cast<uint32_t>(assets.atlases.size() - 1);
  return sprite;
}

baker::Animation& HandMade::add_animation(const std::string& name, std::vector<baker::Frame> frames,
                                          uint32_t passes, std::optional<uint32_t> next) {
  baker::Animation& animation = assets.animations.emplace_back();
  animation.name = name;
  animation.atlas = assets.sprites[frames.front().sprite].atlas;
  animation.frames = std::move(frames);
  animation.passes = passes;
  animation.next = next;
  return animation;
}

std::string HandMade::write(const std::string& path) const {
  const baker::BakeOptions options;
  baker::Workers workers(1);
  baker::Diagnostics diagnostics;
  const baker::Progress progress = [](std::string_view, size_t, size_t) {};
  const baker::Context context{options, workers, diagnostics, progress};
  baker::Payload payload(context);

  baker::Layout layout;
  layout.placements = placements;
  layout.pages_of_group = pages_of_group;
  for (const Page& page : pages) {
    baker::Image image({page.picture.width, page.picture.height});
    std::ranges::copy(page.picture.pixels, image.pixels().begin());
    const baker::PageSpec spec{.size = image.size(), .packed = page.packed, .data = page.data};
    layout.pages.push_back({page.name, spec, payload.add_page(spec, image), page.companions});
  }

  baker::OutputFile out(path);
  baker::write_atlasbin(out, assets, layout, {}, payload, options.alpha);
  out.commit();
  return Project::read(path);
}

atlasbin::File HandMade::open() const {
  write();
  return support::open("hand.atlasbin");
}

HandMade hero_and_ogre() {
  HandMade art;
  baker::Sprite& a = art.add_sprite("hero", "a", {2, {8, 4, 4, 2}, 1, 3, {8, 8}});
  a.origin_x = 2;
  a.origin_y = 8;
  a.slice = {2, 4, 4, 2};
  a.boxes = {{"feet", {0, 7, 8, 1}}, {"hit", {-1, 2, 3, 4}}};
  art.add_sprite("hero", "b");
  art.add_sprite("hero", "c");
  art.add_sprite("ogre", "a").boxes = {{"club", {0, 0, 5, 5}}};
  art.add_animation("hit", {{2, 30}, {0, 0, true, false}}, 2, 1);
  art.add_animation("idle", {{0}, {1}, {2}}).numbered = true;
  art.add_animation("idle", {{3, 50}}, 1);
  return art;
}

HandMade snow_and_sand() {
  const auto corner = [](uint32_t seed) { return Picture(64, 32).paste(noise(6, 10, seed), 2, 2); };
  HandMade art;
  art.pages = {{"p0", corner(1)},
               {"p1", corner(2), true, false, {{"_mask", 3}, {"_n", 2}}},
               {"p2", corner(3), true, true},
               {"p3", Picture(64, 32, rgba(9, 9, 9, 0)), true, true}};
  art.assets.groups = {"levels/sand", "levels/snow"};
  art.pages_of_group = {{0}, {0, 1, 2, 3}};

  baker::Sprite& coin = art.add_sprite("a", "coin", {0, {1, 1, 15, 9}, 0, 0, {15, 9}});
  coin.density = 2;
  coin.key = baker::make_pixel(1, 2, 3, 0);
  baker::Sprite& panel = art.add_sprite("b", "panel", {1, {2, 2, 6, 10}, 0, 0, {6, 10}});
  art.placements.back().source_full = {15, 25};
  art.placements.back().slice = {1, 2, 2, 3};
  panel.density = 2;
  panel.origin_x = 5;
  panel.origin_y = 25;
  panel.slice = {3, 5, 4, 7};
  panel.boxes = {{"hit", {1, 2, 7, 9}}};
  return art;
}

}  // namespace support
