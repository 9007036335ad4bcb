#include <fmt/format.h>

#include <random>

#include "support/hand_made.hpp"
#include "tools/forge.hpp"

namespace playback_test {

using namespace support;
using atlasbin::Frame;
using atlasbin::Moment;
using atlasbin::Status;

constexpr uint64_t day = 24 * 3600 * 1000;

HandMade with_sprites(int count) {
  HandMade art;
  for (int number = 0; number < count; ++number) art.add_sprite("a", fmt::format("s{:05}", number));
  return art;
}

/// What shows in each of the first `length` milliseconds, by playing one frame after another. It
/// stops short where time stands still.
std::vector<Moment> played(const baker::Assets& assets, uint32_t id, uint32_t untimed,
                           size_t length) {
  std::vector<Moment> shown;
  for (size_t pass = 1, idle_passes = 0; shown.size() < length && idle_passes < 100;
       ++pass, ++idle_passes) {
    const baker::Animation& animation = assets.animations[id];
    Moment moment;
    for (uint32_t number = 0; number < animation.frames.size(); ++number) {
      const baker::Frame& frame = animation.frames[number];
      moment = {{frame.sprite, {frame.flip_x, frame.flip_y}, frame.milliseconds}, id, number};
      const uint32_t time = frame.milliseconds != 0 ? frame.milliseconds : untimed;
      shown.insert(shown.end(), time, moment);
      if (time != 0) idle_passes = 0;
    }
    if (pass != animation.passes) continue;
    moment.ended = true;
    if (!animation.next) shown.resize(length, moment);
    id = animation.next.value_or(id);
    pass = 0;
  }
  return shown;
}

HandMade random_animations(std::mt19937& random) {
  const auto below = [&](uint32_t limit) { return static_cast<uint32_t>(random() % limit); };
  HandMade art = with_sprites(3);
  for (int id = 0; id < 7; ++id) {
    const uint32_t longest = below(3) * 2;
    std::vector<baker::Frame> frames(1 + below(6));
    for (baker::Frame& frame : frames) {
      frame = {below(3), below(longest + 1), below(4) == 0, below(4) == 0};
    }
    art.add_animation(std::to_string(id), frames, below(8) == 0 ? 0 : 1 + below(3),
                      below(6) == 0 ? std::nullopt : std::optional(below(7)));
  }
  return art;
}

BOOST_FIXTURE_TEST_SUITE(playback, Project)

BOOST_AUTO_TEST_CASE(animations_are_listed_and_found) {
  const auto file = hero_and_ogre().open();
  BOOST_TEST(file.animations().size() == 3U);
  BOOST_TEST(file.animations(*file.find_atlas("hero")).size() == 2U);
  BOOST_TEST(file.animations(*file.find_atlas("ogre"))[0].id == 2U);
  BOOST_TEST(file.animations(*file.find_atlas("elf")).empty());

  const atlasbin::Animation hit = *file.find_animation("hit");
  BOOST_CHECK(hit.name == "hit" && hit.passes == 2 && hit.next == 1U && !hit.numbered);
  BOOST_CHECK(
      std::ranges::equal(file.frames(hit), std::vector<Frame>{{2, {}, 30}, {0, {true, false}, 0}}));
  const atlasbin::Animation idle = *file.find_animation("hero", "idle");
  BOOST_CHECK(idle.id == 1 && idle.passes == 0 && !idle.next && idle.numbered);
  BOOST_CHECK(std::ranges::equal(file.frames(idle), std::vector<Frame>{{0}, {1}, {2}}));

  BOOST_TEST(file.find_animation("ogre", "idle")->atlas == 1U);
  BOOST_TEST(file.find_animation("idle").status() == Status::ambiguous);
  for (const auto& missing :
       {file.find_animation("ogre", "hit"), file.find_animation("elf", "idle"),
        file.find_animation("hi"), file.find_animation("z")}) {
    BOOST_TEST(missing.status() == Status::not_found);
  }
}

BOOST_AUTO_TEST_CASE(an_animation_that_was_not_found_shows_nothing) {
  const auto file = hero_and_ogre().open();
  const auto moment = file.frame_at(*file.find_animation("gone"), 0);
  BOOST_TEST(moment.status() == Status::out_of_range);
  BOOST_TEST(file.patch(moment->frame, 0, 0).status() == Status::out_of_range);
  BOOST_TEST(file.frames(*file.find_animation("gone")).empty());
}

BOOST_AUTO_TEST_CASE(every_millisecond_agrees_with_playing_frame_by_frame) {
  std::mt19937 random(1);
  size_t compared = 0;
  for (int round = 0; round < 100; ++round) {
    const HandMade art = random_animations(random);
    const auto file = art.open();
    for (const atlasbin::Animation& animation : file.animations()) {
      for (const uint32_t untimed : {0U, 3U}) {
        const std::vector<Moment> expected = played(art.assets, animation.id, untimed, 600);
        for (size_t time = 0; time < expected.size(); ++time, ++compared) {
          if (*file.frame_at(animation, time, untimed) == expected[time]) continue;
          BOOST_FAIL("round " << round << ", animation " << animation.id << ", " << time << " ms");
        }
      }
    }
  }
  BOOST_TEST(compared > 600'000U);
}

BOOST_AUTO_TEST_CASE(untimed_frames_last_100_ms_unless_told) {
  const auto file = hero_and_ogre().open();
  const atlasbin::Animation hit = *file.find_animation("hit");
  BOOST_CHECK((*file.frame_at(hit, 259) == Moment{{0, {true, false}, 0}, 0, 1}));
  BOOST_CHECK((*file.frame_at(hit, 260) == Moment{{0}, 1, 0}));
  BOOST_TEST(file.frame_at(hit, 260 + 30 * day - 1)->number == 2U);
  BOOST_TEST(file.frame_at(hit, 260 + 30 * day + 100)->number == 1U);
}

BOOST_AUTO_TEST_CASE(a_cycle_of_next_is_exact_at_any_time) {
  HandMade art = with_sprites(1);
  art.add_animation("a intro", {{0, 7}}, 1, 1);
  art.add_animation("b", {{0, 1}, {0, 2}}, 2, 2);
  art.add_animation("c", {{0, 4}}, 1, 1);
  const auto file = art.open();
  // A lap takes 10 ms, so 7 ms past any multiple of 10 starts one.
  for (const uint64_t lap : {365 * day + 7, UINT64_MAX / 10 * 10 - 3}) {
    BOOST_TEST(file.frame_at(file.animations()[0], lap - 1)->animation == 2U);
    BOOST_CHECK((*file.frame_at(file.animations()[0], lap) == Moment{{0, {}, 1}, 1, 0}));
    BOOST_CHECK((*file.frame_at(file.animations()[0], lap + 5) == Moment{{0, {}, 2}, 1, 1}));
  }
}

BOOST_AUTO_TEST_CASE(the_longest_times_do_not_overflow) {
  HandMade art = with_sprites(1);
  art.add_animation("a", {{0, UINT32_MAX}, {0, 0}, {0, UINT32_MAX}}, UINT32_MAX);
  const auto file = art.open();
  // UINT64_MAX is UINT32_MAX * (2^32 + 1), and 2^32 + 1 leaves 2 when divided by 3.
  BOOST_TEST(file.frame_at(file.animations()[0], UINT64_MAX - 1, UINT32_MAX)->number == 1U);
  BOOST_CHECK((*file.frame_at(file.animations()[0], UINT64_MAX, UINT32_MAX) ==
               Moment{{0, {}, UINT32_MAX}, 0, 2}));
}

BOOST_AUTO_TEST_CASE(a_loop_that_takes_no_time_rests_on_its_first_frame) {
  HandMade art = with_sprites(3);
  art.add_animation("a intro", {{0, 5}}, 1, 1);
  art.add_animation("b", {{1}, {2}}, 1, 2);
  art.add_animation("c", {{2}}, 3, 1);
  art.add_animation("d endless", {{2}, {1}});
  const auto file = art.open();
  for (const uint64_t time : {uint64_t{5}, uint64_t{6}, day}) {
    BOOST_CHECK((*file.frame_at(file.animations()[0], time, 0) == Moment{{1}, 1, 0}));
    BOOST_CHECK((*file.frame_at(file.animations()[3], time, 0) == Moment{{2}, 3, 0}));
  }
}

BOOST_AUTO_TEST_CASE(unused_tables_and_equally_long_neighbouring_frames_take_no_room) {
  HandMade art = with_sprites(1000);
  const std::string plain = art.write();
  const atlasbin::fb::Index& index = index_of(plain);
  BOOST_CHECK(!index.animations() && !index.animations_by_name() && !index.playbacks() &&
              !index.frames() && !index.timings() && !index.slices() && !index.boxes());

  std::vector<baker::Frame> frames(1000);
  for (uint32_t sprite = 0; sprite < 1000; ++sprite) frames[sprite].sprite = sprite;
  art.add_animation("s", frames);
  BOOST_TEST(art.write().size() <= plain.size() + 128);
  for (baker::Frame& frame : art.assets.animations[0].frames) frame.milliseconds = 40;
  BOOST_TEST(art.write().size() <= plain.size() + 128);
  std::swap(art.assets.animations[0].frames[1], art.assets.animations[0].frames[2]);
  BOOST_TEST(art.write().size() <= plain.size() + 128 + 4 * frames.size() + 64);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace playback_test
