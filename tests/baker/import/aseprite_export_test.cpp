// Exports whose frames do not lie where their tags count them.
#include <fmt/format.h>

#include <boost/algorithm/string/join.hpp>

#include "support/aseprite_writer.hpp"
#include "support/project.hpp"

namespace aseprite_export_test {

using namespace support;
using Tags = std::vector<ase::Tag>;

/// Each name gets `extension`. Each frame lasts as many ms as its position, plus 100.
void write_export(const Words& names, const Tags& tags, std::string_view more = "",
                  std::string_view extension = ".aseprite") {
  Words frames;
  for (const std::string& name : names) {
    frames.push_back(fmt::format(
        R"({{"filename": "{}{}", "frame": {{"x": 0, "y": 0, "w": 8, "h": 8}}, "duration": {}}})",
        name, extension, 100 + frames.size()));
  }
  Words listed;
  for (const ase::Tag& tag : tags) {
    listed.push_back(fmt::format(R"({{"name": "{}", "from": {}, "to": {}, "direction": "{}"}})",
                                 tag.name, tag.from, tag.to,
                                 tag.direction == 1 ? "reverse" : "forward"));
  }
  Project::write("a.png", noise(8, 8));
  Project::write("a.json", fmt::format(R"({{"frames": [{}], "meta": {{"frameTags": [{}]{}}}}})",
                                       boost::join(frames, ",\n"), boost::join(listed, ","), more));
}

/// Each animation with its frames' positions in the export, as in "idle=01 run=23".
std::string animations_in(const atlasbin::File& file) {
  Words animations;
  for (const atlasbin::Animation animation : file.animations()) {
    animations.push_back(std::string(animation.name) + '=');
    for (const atlasbin::Frame frame : file.frames(animation)) {
      animations.back() += std::to_string(frame.milliseconds - 100);
    }
  }
  return boost::join(animations, " ");
}

std::string played(const Words& names, const Tags& tags) {
  write_export(names, tags);
  return animations_in(Project::bake({"a.json"}));
}

std::string played_with_warning(std::string_view warning) {
  BOOST_TEST(contains(Project::warnings_of({"a.json"}), warning));
  return animations_in(open("out.atlasbin"));
}

BOOST_FIXTURE_TEST_SUITE(aseprite_export, Project)

BOOST_AUTO_TEST_CASE(empty_frames_may_be_left_out) {
  const Tags tags{{"idle", 0, 2}, {"run", 3, 4, 1}};
  BOOST_TEST(played({"s 0", "s 2", "s 3", "s 4"}, tags) == "idle=01 run=32");
  BOOST_TEST(played({"s 1", "s 2", "s 3", "s 4"}, tags) == "idle=01 run=32");
  BOOST_TEST(played({"s (old) 0", "s (old) 4"}, tags) == "idle=0 run=1");
  BOOST_TEST(played({"s 3", "s 4"}, tags) == "run=10");
  BOOST_TEST(played({"s 0", "s 2"}, {}) == "a=01");
}

BOOST_AUTO_TEST_CASE(each_layer_gets_its_animations) {
  const Words layers{"s (arm) 0", "s (arm) 2", "s (body) 0", "s (body) 1", "s (body) 2"};
  BOOST_TEST(played(layers, {{"idle", 0, 1}, {"hit", 1, 1}}) ==
             "hit (body)=3 idle (arm)=0 idle (body)=23");
  BOOST_TEST(played(layers, {}) == "a (arm)=01 a (body)=234");
}

BOOST_AUTO_TEST_CASE(an_exported_tag_counts_from_its_own_start) {
  const Tags tags{{"all", 0, 4}, {"idle", 0, 1}, {"hit 2", 2, 2}, {"run", 3, 4, 1}};
  BOOST_TEST(played({"s #run 0", "s #run 1"}, tags) == "run=10");
  BOOST_TEST(
      played({"s #all 0", "s #all 4", "s #idle 0", "s #idle 1", "s #hit 2", "s #run 0", "s #run 1"},
             tags) == "all=01 hit 2=4 idle=23 run=65");
  BOOST_TEST(played({"s (a) #run 0", "s (a) #run 1", "s (b) #run 1"}, tags) ==
             "run (a)=10 run (b)=2");
  write_export({"s #in 0", "s #in 1", "s #in 0", "s #in 1"}, {{"in", 0, 1}, {"in", 2, 3, 1}});
  BOOST_TEST(played_with_warning("is named 'in#2'") == "in=01 in#2=32");
}

BOOST_AUTO_TEST_CASE(each_drawing_gets_its_own_tags) {
  const Words two{"hero 0", "hero 1", "hero 2", "key", "slime 0", "slime 1"};
  BOOST_TEST(played(two, {{"run", 1, 1}, {"hop", 0, 1}}) == "hop=45 run=1");
  BOOST_TEST(played(two, {{"run", 0, 2}}) == "run=012 slime=45");
  BOOST_TEST(played(two, {{"idle", 0, 0}, {"run", 1, 2}, {"idle", 0, 1}}) ==
             "hero/idle=0 run=12 slime/idle=45");
  BOOST_TEST(played(two, {{"hero_a", 0, 0}, {"slime_b", 1, 1}}) == "hero_a=0 slime_b=5");
  BOOST_TEST(played(two, {}) == "hero=012 slime=45");

  write_export({"hero 0", "hero 1", "slime 0", "slime 1"}, {{"whose", 0, 1}});
  BOOST_TEST(played_with_warning("does not tell which tags are whose") == "hero=01 slime=23");
}

BOOST_AUTO_TEST_CASE(tags_that_could_be_another_drawings_are_never_placed_in_silence) {
  const auto guessed = [](const Words& names, const Tags& tags) {
    write_export(names, tags);
    return played_with_warning("which tags are whose, so that is guessed");
  };
  const Words two{"hero 0", "hero 1", "hero 2", "key", "slime 0", "slime 1"};
  BOOST_TEST(guessed(two, {{"run", 0, 0}, {"hop", 0, 1}}) == "hop=45 run=0");
  BOOST_TEST(guessed(two, {{"run", 0, 2}, {"hop", 0, 1}}) == "hop=45 run=012");
  BOOST_TEST(guessed({"a 0", "a 1", "b 0", "b 1"}, {{"open", 0, 1}, {"close", 0, 1, 1}}) ==
             "close=32 open=01");
  BOOST_TEST(guessed(two, {{"hop", 0, 1}}) == "hero=012 hop=45");
  BOOST_TEST(guessed({"a 0", "a 1", "b 0", "b 1", "b 2"}, {{"s", 0, 1}, {"t", 2, 2}}) ==
             "a=01 s=23 t=4");
}

BOOST_AUTO_TEST_CASE(titles_split_tags_and_equal_ranges_tell_whose_a_tag_is) {
  BOOST_TEST(played({"hero 0", "hero 1", "hero_big 0", "hero_big 1"},
                    {{"hero_run", 0, 1}, {"hero_big_run", 0, 1}}) == "hero_big_run=23 hero_run=01");
  BOOST_TEST(played({"a #in 0", "a #in 1", "a #out 0", "a #out 1", "b #hop 0", "b #hop 1"},
                    {{"in", 0, 1}, {"out", 2, 3}, {"hop", 4, 5}}) == "hop=45 in=01 out=23");
  BOOST_TEST(played({"a 0", "a 1", "b 0", "b 1"}, {{"go", 0, 1}, {"go", 0, 1}}) ==
             "a/go=01 b/go=23");
  BOOST_TEST(played({"a 0", "a 1", "b 0", "b 1"}, {{"run", 0, 1}, {"hop", 0, 1}}) ==
             "hop=23 run=01");
}

BOOST_AUTO_TEST_CASE(other_patterns_count_by_position) {
  const Tags tags{{"idle", 0, 1}, {"run", 2, 3}};
  for (const Words& names : {Words{"idle 0", "idle 1", "run 0", "run 1"},
                             {"idle 0", "idle 1", "run 2", "run 3"},
                             {"s #idle 0", "s #idle 1", "s #run 2", "s #run 3"},
                             {"s0", "s1", "s2", "s3"},
                             {"s_01", "s_02", "s_03", "s_04"}}) {
    BOOST_TEST(played(names, tags) == "idle=01 run=23", names[2]);
  }
}

BOOST_AUTO_TEST_CASE(numbers_that_cast_doubt_on_positions_get_a_warning) {
  write_export({"s 1", "s 2"}, {{"t", 0, 1}});
  BOOST_TEST(played_with_warning("a.json:1: warning: the number in 's 1.aseprite'") == "t=01");
  write_export({"0", "2", "3"}, {{"t", 0, 2}}, "", "");
  BOOST_TEST(played_with_warning("a.json:2: warning: the number in '2'") == "t=012");
  write_export({"arm_0", "arm_1", "body_0", "body_1"}, {{"t", 0, 1}}, "", "");
  BOOST_TEST(played_with_warning("a.json:3: warning: the number in 'body_0'") == "t=01");
}

BOOST_AUTO_TEST_CASE(old_versions_moved_the_tags_themselves) {
  const auto write_as = [](const std::string& version) {
    write_export({"s 0", "s 2", "s 3"}, {{"t", 1, 2}}, R"(, "version": ")" + version + '"');
  };
  for (const char* version : {"1.2.34.1-x64", "1.3-beta7"}) {
    write_as(version);
    BOOST_TEST(played_with_warning("a.json:2: warning: the number in 's 2.aseprite'") == "t=12");
  }
  for (const char* version : {"1.2.40", "1.3-beta21", "1.3.2-x64"}) {
    write_as(version);
    BOOST_TEST(animations_in(bake({"a.json"})) == "t=1");
  }
}

BOOST_AUTO_TEST_CASE(slices_count_the_frames_of_their_drawing) {
  const std::string slices = R"(, "slices": [{"name": "hit", "keys": [
      {"frame": 0, "bounds": {"x": 1, "y": 0, "w": 1, "h": 1}},
      {"frame": 3, "bounds": {"x": 2, "y": 0, "w": 1, "h": 1}}]}])";
  const auto box_positions = [&](const Words& names, const Tags& tags) {
    write_export(names, tags, slices);
    const auto file = bake({"a.json"});
    std::string found;
    for (const std::string& name : names) {
      found += std::to_string(file.find_box(*file.find(name + ".aseprite"), "hit")->rect.x);
    }
    return found;
  };
  BOOST_TEST(box_positions({"s (a) 0", "s (a) 3", "s (b) 2", "s (b) 4"}, {}) == "1212");
  BOOST_TEST(box_positions({"s #run 0", "s #run 1"}, {{"run", 2, 3}}) == "12");

  write_export({"hero", "slime"}, {}, slices);
  BOOST_TEST(played_with_warning("does not tell which slices are whose") == "");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace aseprite_export_test
