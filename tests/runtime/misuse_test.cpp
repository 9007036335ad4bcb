// What a first game gets wrong either does not compile, or is harmless and says why.
#include <unordered_set>

#include "atlasbin/atlasbin.h"
#include "atlasbin/loader.hpp"
#include "support/hand_made.hpp"

namespace misuse_test {

using namespace support;
using namespace atlasbin;

template <class Opened>
constexpr bool lists_pages = requires { std::declval<Opened>()->pages(); };
template <class Opened>
constexpr bool finds_sprites = requires { *std::declval<Opened>()->find("walk"); };
template <class Bytes>
constexpr bool opens_bytes = requires { File::from_bytes(std::declval<Bytes>()); };

using Opened = decltype(File::open("a"));
static_assert(!lists_pages<Opened> && !lists_pages<const Opened> && !finds_sprites<Opened>);
static_assert(lists_pages<Opened&> && lists_pages<const Opened&> && finds_sprites<Opened&>);
static_assert(!opens_bytes<std::vector<std::byte>> && !opens_bytes<std::array<std::byte, 8>>);
static_assert(opens_bytes<std::vector<std::byte>&> && opens_bytes<std::span<std::byte>>);
// By value, so that a range-for over it keeps the list alive.
static_assert(std::is_same_v<decltype(*std::declval<Opened&>()->frames("fox")), List<Sprite>>);

std::vector<Status> answers_of(const File& file) {
  return {file.status(),
          load_pages(file, [](const Band&) {}).status,
          file.find("a").status(),
          file.find("a", "b").status(),
          file.frames("a").status(),
          file.frames("a", "b").status(),
          file.frames(SpriteId{}).status(),
          file.find_atlas("a").status(),
          file.find_page("a").status(),
          file.find_font("a").status(),
          file.find_group("a").status(),
          file.find_companion(0, "a").status(),
          file.find_face("a").status(),
          file.find_glyph({}, 'a').status(),
          file.find_animation("a").status(),
          file.find_animation("a", "b").status(),
          file.find_box({}, "a").status(),
          file.slice({}).status(),
          file.drawn_slice({}).status(),
          file.get(SpriteId{0, 1, "a"}).status(),
          file.get(AtlasId{}).status(),
          file.get(FontId{0, 1}).status(),
          file.get(AnimationId{0, 1, "a"}).status(),
          file.get(PageId{"a"}).status(),
          file.get(GroupId{"a"}).status(),
          file.get(FaceId{"a"}).status(),
          file.frame_at({}, 0).status(),
          file.uv({}).status(),
          file.patch(Sprite(), 0, 0).status(),
          file.patch(Frame(), 0, 0).status(),
          file.box_quad({}, "a", 0, 0).status(),
          file.nine_slice({}, {}).status(),
          file.block(0, 0).status(),
          file.check_block(0, 0),
          file.view_page(0).status(),
          file.view_font(0).status(),
          Decoder().decode_page(file, 0, {}),
          Decoder().decode_block(file, 0, 0, {}),
          Decoder().view_block(file, 0, 0).status(),
          Decoder().decode_font(file, 0, {})};
}

BOOST_FIXTURE_TEST_SUITE(misuse, Project)

BOOST_AUTO_TEST_CASE(a_file_that_failed_to_open_answers_with_its_own_status) {
  write("text", "This is no baked file.");
  const auto gone = File::open("gone");
  BOOST_TEST(gone->pages().empty());
  for (const Status status : answers_of(*gone)) BOOST_TEST(status == Status::cannot_open);

  File kept;
  BOOST_TEST(kept.find("a").status() == Status::not_found);
  kept = *File::open("text");
  for (const Status status : answers_of(kept)) BOOST_TEST(status == Status::not_atlasbin);
  kept = hero_and_ogre().open();
  BOOST_TEST(kept.find("b").status() == Status::ok);
}

BOOST_AUTO_TEST_CASE(an_empty_record_has_a_name_that_can_be_printed) {
  const File file = hero_and_ogre().open();
  for (const std::string_view name :
       {file.find("?")->name, file.find_atlas("?")->name, file.find_page("?")->name,
        file.find_font("?")->name, file.find_animation("?")->name, file.find_box({}, "?")->name,
        file.sprites()[99].name}) {
    BOOST_TEST((name.data() != nullptr && *name.data() == '\0'));
  }

  atlasbin_file* in_c = nullptr;
  atlasbin_page page;
  atlasbin_animation animation;
  BOOST_TEST_REQUIRE(atlasbin_open("hand.atlasbin", &in_c) == ATLASBIN_OK);
  BOOST_TEST(atlasbin_find_page(in_c, "?", &page) == ATLASBIN_NOT_FOUND);
  BOOST_TEST(atlasbin_get_animation(in_c, 99, &animation) == ATLASBIN_OUT_OF_RANGE);
  BOOST_TEST(page.name == "");
  BOOST_TEST(animation.name == "");
  atlasbin_close(in_c);
}

BOOST_AUTO_TEST_CASE(strings_and_paths_open) {
  write("資産", hero_and_ogre().write());
  BOOST_TEST(File::open(std::string("資産")).status() == Status::ok);
  BOOST_TEST(File::open(folder() / "資産").status() == Status::ok);
  BOOST_TEST(File::open(folder() / "gone").status() == Status::cannot_open);
}

BOOST_AUTO_TEST_CASE(ids_are_keys) {
  const std::unordered_set<SpriteId> sprites{{1, 7, "a"}, {2, 7, "b"}, {1, 8, "a"}, {1, 7, "a"}};
  BOOST_TEST(sprites.size() == 3U);
  BOOST_TEST(std::hash<SpriteId>()({1, 7}) != std::hash<SpriteId>()({2, 7}));
  const std::string copy = "p0";
  BOOST_TEST((std::unordered_set<PageId>{{"p0"}, {"p1"}, {copy}}.size() == 2U));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace misuse_test
