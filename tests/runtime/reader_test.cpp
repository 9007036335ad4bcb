#include <algorithm>
#include <atomic>
#include <cstring>
#include <ranges>
#include <thread>

#include "support/project.hpp"

namespace reader_test {

using namespace support;
using atlasbin::Status;

static_assert(std::ranges::input_range<atlasbin::List<atlasbin::Sprite>>);

atlasbin::File bake_characters() {
  Project::write("a.png", noise(64, 32));
  Project::write(
      "hero.xml",
      sprites_xml({entry("walk", "16;8;16;4", "index='10'"), entry("walk", "0;0;1;1", "index='2'"),
                   entry("walk", "0;0;2;2", "index='-1'"), entry("idle", "0;0;3;3")}));
  Project::write("ogre.xml", sprites_xml({entry("idle", "0;0;4;4"), entry("yell", "0;0;5;5")}));
  return Project::bake({"."});
}

std::span<std::byte> bytes_of(Picture& picture) {
  return std::as_writable_bytes(std::span(picture.pixels));
}

BOOST_FIXTURE_TEST_SUITE(reader, Project)

BOOST_AUTO_TEST_CASE(a_name_alone_answers_only_when_one_atlas_has_it) {
  const auto file = bake_characters();
  BOOST_TEST(file.find("yell")->rect.width == 5);
  BOOST_TEST(file.find("idle").status() == Status::ambiguous);
  BOOST_TEST(file.frames("idle").status() == Status::ambiguous);
  BOOST_TEST(file.find("hero", "idle")->rect.width == 3);
  BOOST_TEST(file.find("ogre", "idle")->rect.width == 4);
  for (const auto& missing : {file.find("hero", "yell"), file.find("elf", "idle"),
                              file.find("Yell"), file.find(""), file.find("walk")}) {
    BOOST_TEST(missing.status() == Status::not_found);
  }
}

BOOST_AUTO_TEST_CASE(frames_and_lists_come_in_order) {
  const auto file = bake_characters();
  std::vector<int> indices;
  for (const atlasbin::Sprite& frame : *file.frames("walk")) indices.push_back(frame.index);
  BOOST_TEST(indices == (std::vector{-1, 2, 10}));
  BOOST_TEST(file.find("walk", 2)->rect.width == 1);
  BOOST_TEST(file.frames("ogre", "idle")->size() == 1U);
  BOOST_TEST(file.sprites(*file.find_atlas("ogre"))[1].name == "yell");
  BOOST_TEST(file.find_page("a.png")->height == 32);
  BOOST_TEST(file.find_font("none").status() == Status::not_found);
  BOOST_TEST(file.sprites()[6].name == "");
}

BOOST_AUTO_TEST_CASE(quads_are_in_drawn_units_and_uvs_in_fractions) {
  const auto file = bake_characters();
  const atlasbin::Sprite stretched = *file.find("walk", 10);
  BOOST_CHECK((stretched.quad(3, 4) == atlasbin::Quad{3, 4, 8, 8}));
  BOOST_CHECK((*file.uv(stretched) == atlasbin::Uv{0.25F, 0.25F, 0.5F, 0.375F}));

  write("a.atlas", "1\n4\ntree:0,0,4,8,2,8\npoint:0,0,0,0,1,1\n");
  const auto scaled = bake({"a.atlas"});
  BOOST_CHECK((scaled.find("tree")->quad(100, 50) == atlasbin::Quad{98, 42, 4, 8}));
  BOOST_CHECK((scaled.find("point")->quad(100, 50) == atlasbin::Quad{99, 49, 0, 0}));
}

BOOST_AUTO_TEST_CASE(decoding_honours_any_stride_and_alignment) {
  Random random(1);
  for (const Picture& picture : {noise(30, 50), Picture(30, 50).paste(noise(20, 9), 10, 41),
                                 random_art(random, 700, 800, 0)}) {
    write_sheet("a", picture, "");
    for (const char* level : {"none", "default"}) {
      const auto file = bake({"a.atlas", "--compress", level});
      const size_t row_bytes = file.pages()[0].row_bytes();
      for (const size_t stride : {row_bytes, row_bytes + 7}) {
        // Unaligned, and ending with the last row's last pixel.
        std::string expected(1 + stride * static_cast<size_t>(picture.height - 1) + row_bytes, '#');
        std::string actual = expected;
        for (size_t y = 0; y < static_cast<size_t>(picture.height); ++y) {
          std::memcpy(&expected[1 + y * stride], &picture.pixels[y * row_bytes / 4], row_bytes);
        }
        const auto out = std::as_writable_bytes(std::span(actual)).subspan(1);
        atlasbin::Decoder decoder;
        BOOST_TEST(decoder.decode_page(file, 0, out.first(out.size() - 1), stride) ==
                   Status::buffer_too_small);
        BOOST_TEST(decoder.decode_page(file, 0, out, row_bytes - 1) == Status::buffer_too_small);
        BOOST_TEST(decoder.decode_page(file, 0, out, SIZE_MAX) == Status::buffer_too_small);
        BOOST_TEST(decoder.decode_page(file, 1, out, stride) == Status::out_of_range);
        BOOST_TEST(decoder.decode_page(file, 0, out, stride) == Status::ok);
        BOOST_CHECK(actual == expected);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(one_file_serves_many_threads) {
  Random random(2);
  const Picture picture = random_art(random, 1000, 1000, 0);
  write_sheet("a", picture, "s:1,2,3,4\n");
  const auto file = bake({"a.atlas"});
  const atlasbin::Page page = file.pages()[0];
  BOOST_TEST_REQUIRE(page.block_count == 4U);
  BOOST_TEST(file.block(0, 4).status() == Status::out_of_range);

  Picture result(1000, 1000);
  std::atomic<int> successes = 0;
  std::vector<std::jthread> threads;
  threads.reserve(page.block_count);
  for (uint32_t block = 0; block < page.block_count; ++block) {
    threads.emplace_back([&, block] {
      const auto out = bytes_of(result).subspan(
          static_cast<size_t>(file.block(0, block)->first_row) * page.row_bytes());
      if (atlasbin::Decoder().decode_block(file, 0, block, out) == Status::ok && file.find("s")) {
        ++successes;
      }
    });
  }
  threads.clear();
  BOOST_TEST(successes == 4);
  BOOST_TEST(result == picture);
}

BOOST_AUTO_TEST_CASE(uncompressed_data_is_viewed_in_the_callers_own_bytes) {
  Picture picture = noise(601, 601);
  write_sheet("a", noise(3, 3), "");
  write_sheet("b", picture, "");
  write("f.ttf", font_file("x"));
  write("g.xml", "<globalconfig><font name='f' file='f.ttf'/></globalconfig>");
  const std::string bytes = bake_to("raw", {".", "--compress", "none"});
  const auto all = std::as_bytes(std::span(bytes));
  const auto file = atlasbin::File::from_bytes(all);

  const auto view = *file->view_page(1);
  BOOST_CHECK(std::ranges::equal(view, bytes_of(picture)));
  BOOST_CHECK(view.data() > all.data() && view.data() < all.data() + all.size());
  BOOST_TEST((view.data() - all.data()) % 64 == 0);
  BOOST_CHECK(file->view_font(0)->data() == all.last(29).data());

  const auto compressed = bake({"."});
  BOOST_TEST(compressed.view_page(0).status() == Status::compressed);
  BOOST_TEST(compressed.view_font(0).status() == Status::compressed);
  BOOST_TEST(atlasbin::Decoder().decode_font(compressed, 0, {}) == Status::buffer_too_small);
}

BOOST_AUTO_TEST_CASE(opening_says_why_it_failed) {
  BOOST_TEST(atlasbin::File::open("gone").status() == Status::cannot_open);
  write("empty", "");
  BOOST_TEST(atlasbin::File::open("empty").status() == Status::not_atlasbin);
  bake_characters();
  const std::string shifted = "1234" + read("out.atlasbin");
  BOOST_TEST(atlasbin::File::from_bytes(std::as_bytes(std::span(shifted)).subspan(4)).status() ==
             Status::misaligned);
  fs::rename("out.atlasbin", "ассеты 資産");
  BOOST_TEST(open("ассеты 資産").sprites().size() == 6U);
}

BOOST_AUTO_TEST_CASE(lists_outlive_a_move) {
  atlasbin::File file = bake_characters();
  const auto sprites = file.sprites();
  const atlasbin::File moved = std::move(file);
  BOOST_TEST(sprites[0].name == "idle");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace reader_test
