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

std::string HandMade::write() const {
  const baker::BakeOptions options;
  baker::Workers workers(1);
  baker::Diagnostics diagnostics(false);
  const baker::Progress progress = [](std::string_view, size_t, size_t) {};
  const baker::Context context{options, workers, diagnostics, progress};
  baker::Payload payload(context);

  const baker::Image blank({64, 32});
  const uint32_t content = payload.add_page({blank.size()}, blank);
  baker::Layout layout;
  layout.placements = placements;
  for (const char* name : {"p0", "p1", "p2", "p3"}) {
    layout.pages.push_back({name, {blank.size()}, content});
  }

  baker::OutputFile out("hand.atlasbin");
  baker::write_atlasbin(out, assets, layout, {}, payload, options.alpha);
  out.flush();
  out.commit();
  return Project::read("hand.atlasbin");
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

}  // namespace support
