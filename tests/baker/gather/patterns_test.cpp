#include <algorithm>
#include <map>
#include <set>

#include "support/project.hpp"

namespace patterns_test {

using namespace support;

const Words paths{"a.png",        "ab.png",     "b1.png",      "é.png",  "ui/a.png",
                  "ui/old/c.png", "x/ui/d.png", "x/y/z/a.png", "[e].png"};

struct Art : Project {
  Art() {
    uint32_t seed = 0;
    for (const std::string& path : paths) write("art/" + path, noise(2, 2, ++seed));
  }

  /// The paths that are missing from a bake with these patterns.
  static std::set<std::string> hidden_by(const Words& patterns) {
    Words words{"art", "--keep", "*"};
    for (const std::string& pattern : patterns) words.insert(words.end(), {"--exclude", pattern});
    std::set<std::string> hidden(paths.begin(), paths.end());
    for (const std::string& page : page_names(bake(words))) hidden.erase(page);
    return hidden;
  }
};

BOOST_FIXTURE_TEST_SUITE(patterns, Art)

BOOST_AUTO_TEST_CASE(exclude_hides_what_git_would_ignore) {
  must("git init -q art");
  for (const Words& patterns : std::vector<Words>{{"a.png"},
                                                  {"/a.png"},
                                                  {"a*"},
                                                  {"*b*.png"},
                                                  {"[ab]?.png"},
                                                  {"[!a-b]*.png"},
                                                  {"[[]e].png"},
                                                  {"ui"},
                                                  {"ui/"},
                                                  {"/ui"},
                                                  {"ui/*"},
                                                  {"ui/**"},
                                                  {"*/a.png"},
                                                  {"**/ui/*.png"},
                                                  {"x/**/a.png"},
                                                  {"ui/**/a.png"},
                                                  {"a*", "!ab.png"},
                                                  {"ui/*", "!ui/old"},
                                                  {"*", "!*/", "!a.png"}}) {
    std::string lines;
    for (const std::string& pattern : patterns) lines += pattern + '\n';
    write("art/.gitignore", lines);
    const std::string ignored =
        '\n' +
        must("git -C art -c core.quotePath=false ls-files -oi --exclude-per-directory=.gitignore");
    std::set<std::string> expected;
    std::ranges::copy_if(
        paths, std::inserter(expected, expected.end()),
        [&](const std::string& path) { return contains(ignored, '\n' + path + '\n'); });
    BOOST_TEST_REQUIRE(!expected.empty());
    BOOST_TEST(hidden_by(patterns) == expected, lines);
  }
}

BOOST_AUTO_TEST_CASE(patterns_may_be_typed_as_on_windows_or_macos) {
  BOOST_TEST(hidden_by({"UI\\Old\\"}) == std::set<std::string>{"ui/old/c.png"});
  BOOST_TEST(hidden_by({"./a.PNG"}) == std::set<std::string>{"a.png"});
  BOOST_TEST(hidden_by({"e\u0301.png"}) == std::set<std::string>{"é.png"});
  BOOST_TEST(hidden_by({"/?.png"}) == (std::set<std::string>{"a.png", "é.png"}));
}

BOOST_AUTO_TEST_CASE(a_pattern_that_matches_nothing_is_a_warning) {
  for (const std::string option : {"--exclude", "--keep", "--group"}) {
    BOOST_TEST(
        contains(warnings_of({"art", option, "art/ui"}), option + " 'art/ui' matches nothing"));
    BOOST_TEST(warnings_of({"art", "--root", ".", option, "art/ui"}) == "");
    BOOST_TEST(warnings_of({"art", option, "!*.xml"}) == "");
    BOOST_TEST(contains(errors_of({"art", option, "[a", "--watch"}), "never closed"));
  }
}

BOOST_AUTO_TEST_CASE(many_stars_take_no_long_time) {
  write("art/" + std::string(200, 'a') + ".png", noise(1, 1));
  std::string pattern;
  for (int i = 0; i < 60; ++i) pattern += "*a";
  BOOST_TEST(contains(warnings_of({"art", "--exclude", pattern + "b"}), "matches nothing"));
}

BOOST_AUTO_TEST_CASE(a_description_may_name_an_excluded_image) {
  write("art/s.xml", sprites_xml({entry("s", "0;0;2;2", "", "ui/a.png")}));
  BOOST_TEST(page_names(bake({"art", "--exclude", "*.png"})) == Words{"ui/a.png"});
}

BOOST_AUTO_TEST_CASE(keep_goes_by_the_image_its_folders_or_its_description) {
  write("art/s.xml", sprites_xml({entry("s", "0;0;1;1", "", "b1.png")}));
  const auto file = bake({"art", "--repack", "--keep", "/ui", "--keep", "!old", "--keep", "s.xml"});
  BOOST_TEST(page_names(file) == (Words{"b1.png", "packed-000.png", "ui/a.png"}));
  BOOST_TEST(page_of(file, 0) == noise(2, 2, 3));
}

BOOST_AUTO_TEST_CASE(a_group_shares_pages_only_with_itself) {
  write("art/x/twin.png", noise(2, 2, 1));
  const auto file = bake({"art", "--group", "/ui", "--group", "x/"});
  std::map<std::string, std::set<uint32_t>> pages;
  for (const atlasbin::Sprite& sprite : file.sprites()) {
    pages[std::string(file.atlases()[sprite.atlas].name.substr(0, 1))].insert(sprite.page);
  }
  BOOST_TEST(file.pages().size() == 3U);
  BOOST_TEST(std::set({pages["r"], pages["u"], pages["x"]}).size() == 3U);
  for (const auto& [group, ids] : pages) BOOST_TEST(ids.size() == 1U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace patterns_test
