// Opening a file and looking sprites up, against parsing text into a hash map.
#include <algorithm>
#include <random>

#include "baked_pages.hpp"
#include "measure.hpp"
#include "sections.hpp"

namespace bench {
namespace {

void bench_opening(const Set& set) {
  SpriteMap map;
  atlasbin::File file;
  const std::vector<Contender> contenders{
      {"atlasbin, by path", [&] { file = open_baked(set.baked); }, [&] { file = {}; }},
      {"text into std::unordered_map", [&] { map = parse_texts(set.sources.texts); },
       [&] { map = SpriteMap(); }}};
  print_heading("Open");
  print_race(contenders, race(contenders), 1000, "us");
}

/// Asks `count` times for the frame of some animation, at some time within a day.
std::function<void()> playing(const atlasbin::File& file, size_t count, int passes) {
  std::mt19937 random(1);
  std::vector<std::pair<atlasbin::Animation, uint64_t>> questions(count);
  for (auto& [animation, time] : questions) {
    animation = file.animations()[random() % file.animations().size()];
    time = random() % 86'400'000;
  }
  return [&file, questions, passes] {
    for (int pass = 0; pass < passes; ++pass) {
      for (const auto& [animation, time] : questions) {
        if (!file.frame_at(animation, time)) throw std::runtime_error("no frame");
      }
    }
  };
}

/// Looks up, in random order, each name that only one atlas has, and reads its rect.
void bench_look_ups(const Set& set) {
  const SpriteMap map = parse_texts(set.sources.texts);
  const atlasbin::File file = open_baked(set.baked);
  const auto c_file = open_baked_in_c(set.baked);

  std::vector<std::string_view> order;
  for (const atlasbin::Sprite& sprite : file.sprites()) {
    if (sprite.scale == 1 && file.find(sprite.name)) order.push_back(sprite.name);
  }
  if (order.empty()) return;
  std::shuffle(order.begin(), order.end(), std::mt19937(1));
  const std::vector<std::string> names(order.begin(), order.end());
  int64_t expected = 0;
  for (const std::string& name : names) expected += map.at(name).width;

  constexpr int passes = 4;
  const auto looking_up = [&](auto width_of) {
    return [&names, expected, width_of] {
      int64_t total = 0;
      for (int pass = 0; pass < passes; ++pass) {
        for (const std::string& name : names) total += width_of(name);
      }
      if (total != passes * expected) throw std::runtime_error("the look-ups disagree");
    };
  };
  std::vector<Contender> contenders{
      {"atlasbin, C++",
       looking_up([&](const std::string& name) { return file.find(name)->rect.width; })},
      {"atlasbin, C", looking_up([&](const std::string& name) {
         atlasbin_sprite sprite;
         atlasbin_find(c_file.get(), nullptr, name.c_str(), 0, &sprite);
         return sprite.rect.width;
       })},
      {"std::unordered_map",
       looking_up([&](const std::string& name) { return map.find(name)->second.width; })}};
  if (!file.animations().empty()) {
    contenders.push_back({"the frame at a time, C++", playing(file, names.size(), passes)});
  }
  // Otherwise the C API would find the cache warmed by the C++ one, and the others would not.
  for (Contender& contender : contenders) contender.prepare = contender.run;
  print_heading("Look up by name");
  print_race(contenders, race(contenders, 100), 1e6 / passes / static_cast<double>(names.size()),
             "ns");
}

}  // namespace

void bench_index(const Set& set) {
  bench_opening(set);
  bench_look_ups(set);
}

}  // namespace bench
