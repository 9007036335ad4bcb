#include <array>
#include <functional>
#include <set>

#include "atlasbin/loader.hpp"
#include "encode/compressor.hpp"
#include "support/hand_made.hpp"
#include "support/one_page.hpp"
#include "tools/content.hpp"
#include "tools/forge.hpp"

namespace damage_test {

using namespace support;
using atlasbin::Status;

namespace fb = atlasbin::fb;

/// Pages a, b and c have few colours, many, and many in little room.
std::string small_file(Words options = {}) {
  Picture smooth(44, 40);
  for (uint32_t i = 0; i < 44 * 30; ++i) smooth.pixels[i] = rgba(i % 44, i / 44 % 15, i % 44);
  Project::write_sheet("art/a", Picture(20, 20).fill(2, 2, 9, 3, red).fill(3, 3, 1, 1, blue),
                       "s:0,0,12,8,1,1\nt:0,0,1,1\n");
  Project::write_sheet("art/b", smooth, "s:0,0,4,4\n");
  Project::write_sheet("art/c", smooth.crop(0, 0, 20, 14), "");
  Project::write("art/f.ttf", font_file("glyphs"));
  Project::write("art/g.xml", "<globalconfig><font name='f' file='f.ttf'/></globalconfig>");
  options.emplace_back("art");
  return Project::bake_to("small", options);
}

std::string format_1_file() {
  return Project::read(SOURCE_FOLDER "/tests/fixtures/default.atlasbin");
}

/// Its larger level is worth compressing, and the smaller is not.
std::string texel_file(atlasbin::PageFormat format, baker::Compression compression) {
  return one_page_file(format, {Picture(24, 24).paste(noise(7, 5), 9, 2), noise(12, 12)},
                       compression);
}

std::vector<std::string> texel_files() {
  return {texel_file(atlasbin::PageFormat::bc7, baker::Compression::standard),
          texel_file(atlasbin::PageFormat::bc1, baker::Compression::best),
          one_page_file(atlasbin::PageFormat::original, {noise(3, 2)})};
}

/// Every band, as load_pages hands it over.
atlasbin::Result<std::string> bands_of(const std::string& bytes) {
  const auto file = atlasbin::File::from_bytes(std::as_bytes(std::span(bytes)));
  std::string bands;
  const atlasbin::LoadResult result = atlasbin::load_pages(*file, [&](const atlasbin::Band& band) {
    bands.append(reinterpret_cast<const char*>(band.pixels.data()), band.pixels.size());
  });
  if (!result) return result.status;
  return bands;
}

Status status_after(std::string file,
                    const std::function<void(std::string&, const fb::Index&)>& tamper) {
  tamper(file, index_of(file));
  reseal(file);
  return content_of(file).status();
}

/// The status once a field of the first record in one of the index's arrays has been overwritten.
template <class Array, class T>
Status status_with(const std::string& file, Array (fb::Index::*array)() const, size_t offset,
                   T value) {
  return status_after(file, [&](std::string& /*bytes*/, const fb::Index& index) {
    overwrite((index.*array)()->Data(), offset, value);
  });
}

char* block_start(std::string& file, uint32_t block) {
  return &file[header_of(file).index_size + index_of(file).blocks()->Get(block)->offset()];
}

BOOST_FIXTURE_TEST_SUITE(damage, Project)

BOOST_AUTO_TEST_CASE(every_truncation_is_an_error) {
  const std::string file = small_file();
  for (size_t size = 0; size < file.size(); ++size) {
    BOOST_TEST(content_of(file.substr(0, size)).status() ==
               (size < 8 ? Status::not_atlasbin : Status::truncated));
  }
  BOOST_TEST(content_of(file + '\0').status() == Status::malformed);
}

BOOST_AUTO_TEST_CASE(every_changed_byte_gives_an_error_or_the_original_content) {
  for (std::string file :
       {small_file(), small_file({"--repack", "--compress", "none"}), hero_and_ogre().write()}) {
    const std::string original = *content_of(file);
    BOOST_REQUIRE(contains(original, "font f") || contains(original, "animation ogre/idle"));
    for (char& byte : file) {
      for (const int change : {1, 2, 4, 8, 16, 32, 64, 128, 255}) {
        byte = static_cast<char>(byte ^ change);
        const auto content = content_of(file);
        if (content && *content != original) {
          BOOST_ERROR("byte " << &byte - file.data() << " changed the content");
        }
        byte = static_cast<char>(byte ^ change);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(no_changed_byte_is_harmful_behind_valid_checksums) {
  for (const std::string& file :
       {small_file(), hero_and_ogre().write(), snow_and_sand().write(), format_1_file()}) {
    size_t refused = 0;
    for (size_t at = 0; at < file.size(); ++at) {
      for (const int change : {1, 4, 128, 255}) {
        std::string forged = file;
        forged[at] = static_cast<char>(forged[at] ^ change);
        reseal(forged);
        refused += content_of(forged).status() == Status::malformed ? 1U : 0U;
      }
    }
    BOOST_TEST(refused > file.size());
  }
}

BOOST_AUTO_TEST_CASE(impossible_offsets_counts_and_sizes_are_refused) {
  const std::string file = small_file();
  const std::string packed = small_file({"--repack"});
  const std::string raw = small_file({"--compress", "none"});
  BOOST_TEST_REQUIRE(status_with(file, &fb::Index::sprites, 8, 0) == Status::ok);
  using I = fb::Index;
  int number = 0;
  for (const Status status : {
           status_with(file, &I::sprites, 0, 0xFFFFFFFF),    // The name's offset.
           status_with(file, &I::sprites, 4, 2),             // The name's length.
           status_with(file, &I::sprites, 12, 99),           // The style.
           status_with(file, &I::sprites, 12, 1),            // Another atlas's style.
           status_with(file, &I::sprites, 16, uint16_t{9}),  // The rect leaves the page.
           status_with(file, &I::atlases, 12, 4),            // The sprite count.
           status_with(file, &I::styles, 4, 3),              // The page.
           status_with(file, &I::styles, 8, 0),              // The scale.
           status_with(file, &I::pages, 8, uint16_t{21}),    // The width.
           status_with(file, &I::pages, 8, 0x80008000),      // Too many pixels.
           status_with(file, &I::pages, 12, 0),              // Rows for each block.
           status_with(file, &I::pages, 12, 1),              // Too many blocks.
           status_with(file, &I::pages, 16, 0xFFFFFFFF),     // The first block.
           status_with(file, &I::blocks, 0, ~uint64_t{0}),   // The offset.
           status_with(file, &I::blocks, 16, 0xFFFFFFFF),    // The size.
           status_with(file, &I::blocks, 16, 3),             // Smaller than its header.
           status_with(file, &I::fonts, 8, 35),              // The size.
           status_with(file, &I::fonts, 12, 4),              // The block.
           status_with(packed, &I::trims, 0, uint16_t{4}),  // The rect leaves the untrimmed sprite.
           status_with(raw, &I::blocks, 16, 1596),          // A pixel short.
       }) {
    BOOST_TEST(status == Status::malformed, "case " << number);
    ++number;
  }
}

BOOST_AUTO_TEST_CASE(impossible_animations_slices_and_boxes_are_refused) {
  const std::string file = hero_and_ogre().write();
  const auto status_with_shorter = [&](auto array) {
    return status_after(file, [&](std::string& /*bytes*/, const fb::Index& index) {
      overwrite((index.*array)(), 0, (index.*array)()->size() - 1);
    });
  };
  using I = fb::Index;
  BOOST_TEST_REQUIRE(status_with(file, &I::playbacks, 8, 0) == Status::ok);  // It follows itself.
  constexpr size_t idle = sizeof(fb::Animation);
  int number = 0;
  for (const Status status : {
           status_with(file, &I::animations, 4, 2),          // The name's length.
           status_with(file, &I::animations, 8, 1),          // The first frame.
           status_with(file, &I::animations, 12, 3),         // Too many frames.
           status_with(file, &I::animations, 16, 3),         // The playback.
           status_with(file, &I::animations, idle + 8, 1),   // Its sprites leave the atlas.
           status_with(file, &I::animations, idle + 12, 0),  // No frames.
           status_with(file, &I::animations_by_name, 0, 3),  // No such animation.
           status_with(file, &I::playbacks, 0, 2),           // The atlas.
           status_with(file, &I::playbacks, 8, 3),           // No such next.
           status_with(file, &I::playbacks, 8, 2),           // Another atlas's next.
           status_with(file, &I::playbacks, 12, 1),          // The first timing.
           status_with(file, &I::frames, 0, 3),              // Another atlas's sprite.
           status_with(file, &I::frames, 0, 0xFFFFFFFF),     // No such sprite.
           status_with(file, &I::timings, 4, 1),             // The count of untimed frames.
           status_with(file, &I::timings, 8, 31),            // The total.
           status_with(file, &I::slices, 0, 4),              // The sprite.
           status_with(file, &I::slices, 4, uint16_t{5}),    // Left passes right.
           status_with(file, &I::slices, 10, uint16_t{5}),   // Bottom passes top.
           status_with(file, &I::boxes, 0, 4),               // The sprite.
           status_with(file, &I::boxes, 0, 3),               // Out of order.
           status_with(file, &I::boxes, 4, 0xFFFFFFFF),      // The name's offset.
           status_with(file, &I::boxes, 20, -1),             // The width.
           status_with_shorter(&I::animations_by_name),
           status_with_shorter(&I::playbacks),
           status_with_shorter(&I::frames),
           status_with_shorter(&I::timings),
       }) {
    BOOST_TEST(status == Status::malformed, "case " << number);
    ++number;
  }
}

BOOST_AUTO_TEST_CASE(each_transform_refuses_counts_that_disagree_with_its_streams) {
  std::set<fb::Transform> transforms;
  for (const std::string& file : {small_file(), format_1_file()}) {
    for (const fb::Page* page : *index_of(file).pages()) {
      const fb::Transform transform =
          index_of(file).blocks()->Get(page->first_block())->transform();
      transforms.insert(transform);
      // The colours and strokes, or in format 1 the runs and pixels.
      for (const size_t field :
           transform == fb::Transform::strokes ? std::array{8U, 20U} : std::array{4U, 8U}) {
        for (const uint32_t count : {1U, 0xFFFFFFFFU}) {
          const auto tamper = [&](std::string& bytes, const fb::Index& /*index*/) {
            overwrite(block_start(bytes, page->first_block()), field, count);
          };
          BOOST_TEST(status_after(file, tamper) == Status::malformed);
        }
      }
    }
  }
  BOOST_TEST(transforms.size() == 4U);
}

BOOST_AUTO_TEST_CASE(each_rule_of_strokes_is_enforced) {
  // Written by hand from the specification: one red pixel, which a stroke repeats 15 times.
  const auto status_of = [](std::array<uint32_t, 8> header,
                            const std::vector<std::string>& streams) {
    write_sheet("a", noise(4, 4), "");
    std::string block;
    for (const uint32_t field : header) put(block, field, 4);
    for (const std::string& stream : streams) block += stream;
    const std::string file = bake_to("a.atlasbin", {"a.atlas", "--compress", "none"});
    return status_after(file, [&](std::string& bytes, const fb::Index& index) {
      overwrite(index.blocks()->Data(), 16, static_cast<uint32_t>(block.size()));
      overwrite(index.blocks()->Data(), 20, fb::Transform::strokes);
      bytes.resize(header_of(bytes).index_size);
      bytes += block;
    });
  };
  const auto one = [](int byte) { return std::string{1, static_cast<char>(byte)}; };
  const std::string before = one(0) + one(255) + one(0) + one(255);
  const std::string after = one(0) + one(0) + one(1) + one(15);
  const std::array<uint32_t, 8> header{0, 0, 1, 1, 0, 1, 1, 0};
  const auto with_distance = [&](const std::string& low) {
    return status_of(header, {before, low, after});
  };
  // With codes of these lengths for 0 and 1, and a first lane of one byte.
  const auto huffman = [](char lengths) {
    return std::string{2, 1, lengths, 1} + std::string(19, '\0') + '\x80';
  };
  for (const std::string& low : {one(1), std::string{0, 1}, huffman(0x11), '\5' + one(1),
                                 '\4' + one(2) + std::string{'\x80', 0}}) {
    BOOST_TEST(with_distance(low) == Status::ok);
  }
  int number = 0;
  for (const Status status : {
           with_distance(one(2)),                                    // Before the band.
           with_distance({6, 1}),                                    // No such coding.
           with_distance("\5\5" + one(1)),                           // Sums of sums.
           with_distance('\4' + one(9) + std::string(9, '\0')),      // Too wide a group.
           with_distance(huffman(0x21)),                             // Bits that no code starts.
           with_distance(huffman(0x1C)),                             // Too long a code.
           with_distance({3, 1}),                                    // No zstd frame.
           status_of(header, {before, one(1), after, "x"}),          // A byte left over.
           status_of(header, {before, one(1), after.substr(0, 7)}),  // A byte short.
           status_of({0, 2, 1, 1, 0, 1, 1, 0}, {before, one(1), after}),          // Alpha's flag.
           status_of({0, 0, 1, 1, 2, 1, 1, 0}, {before, one(1), one(1), after}),  // The table.
       }) {
    BOOST_TEST(status == Status::malformed, "case " << number);
    ++number;
  }
}

BOOST_AUTO_TEST_CASE(no_changed_byte_of_a_texel_page_goes_unseen_or_does_harm) {
  for (const std::string& file : texel_files()) {
    const auto original = bands_of(file);
    BOOST_TEST_REQUIRE(original.status() == Status::ok);
    size_t refused = 0;
    for (size_t at = 0; at < file.size(); ++at) {
      for (const int change : {1, 4, 128, 255}) {
        std::string forged = file;
        forged[at] = static_cast<char>(forged[at] ^ change);
        const auto bands = bands_of(forged);
        if (bands && *bands != *original) BOOST_ERROR("byte " << at << " changed the bands");
        reseal(forged);
        refused += bands_of(forged).status() == Status::malformed ? 1U : 0U;
      }
    }
    BOOST_TEST(refused > 100U);
  }
}

BOOST_AUTO_TEST_CASE(each_rule_for_texel_blocks_is_enforced) {
  // Written by hand from the specification, for a page of four BC1 blocks, which is 8 units.
  const auto bands_from = [](const std::vector<uint32_t>& words, const std::string& fresh,
                             fb::Transform transform = fb::Transform::texel_strokes) {
    std::string block;
    for (const uint32_t word : words) put(block, word, 4);
    block += fresh;
    std::string file = one_page_file(atlasbin::PageFormat::bc1, {noise(8, 8)});
    overwrite(index_of(file).blocks()->Data(), 16, static_cast<uint32_t>(block.size()));
    overwrite(index_of(file).blocks()->Data(), 20, transform);
    file.resize(header_of(file).index_size);
    file += block;
    reseal(file);
    return bands_of(file);
  };
  const auto stroke = [](uint32_t fresh, uint32_t length, uint32_t distance) {
    return fresh + 256 * length + 131072 * (distance / 2);
  };
  const std::string four = "aaaabbbbccccdddd";
  BOOST_TEST(*bands_from({2, stroke(2, 2, 2), stroke(1, 3, 4)}, four.substr(0, 12)) ==
             "aaaabbbbaaaabbbbccccbbbbaaaabbbb");
  const auto grouped = [&](const std::string& groups) {
    const std::string content = groups + four + "eeeeffffgggghhhh";
    const baker::Bytes frame = baker::Compressor().compress(std::as_bytes(std::span(content)), 1);
    return bands_from({}, {reinterpret_cast<const char*>(frame.data()), frame.size()},
                      fb::Transform::texel_groups);
  };
  BOOST_TEST(*grouped({8, 0}) == "eeeeffffgggghhhh" + four);
  BOOST_TEST(*grouped({3, 3}) == "aaaabbbbeeeeffffccccddddgggghhhh");
  int number = 0;
  for (const auto& bands : {
           grouped({0, 9}),                                          // No such group.
           grouped({0}),                                             // A byte short.
           bands_from({}, "abc"),                                    // No count.
           bands_from({6, stroke(4, 4, 4)}, four),                   // Too many strokes.
           bands_from({0xFFFFFFFF, stroke(4, 4, 4)}, four),          // Far too many.
           bands_from({1, stroke(4, 4, 6)}, four),                   // Before the band.
           bands_from({1, stroke(4, 4, 2)}, four),                   // It overlaps itself.
           bands_from({1, stroke(4, 3, 4)}, four),                   // A unit short.
           bands_from({2, stroke(4, 4, 4), stroke(0, 1, 2)}, four),  // A unit too many.
           bands_from({1, stroke(4, 4, 4)}, four.substr(1)),         // A byte short.
           bands_from({1, stroke(4, 4, 4)}, four + "x"),             // A byte left over.
           bands_from({}, four + four, fb::Transform::plain),        // No zstd frame.
           bands_from({}, four + four, fb::Transform::strokes),      // For pixels only.
           bands_from({}, four, fb::Transform::none),                // Half the size.
       }) {
    BOOST_TEST(bands.status() == Status::malformed, "case " << number);
    ++number;
  }
}

BOOST_AUTO_TEST_CASE(a_wrong_name_table_finds_nothing_and_fails_verify) {
  std::string file = small_file();
  for (const fb::Slot* slot : *index_of(file).slots()) {
    overwrite(slot, 0, uint64_t{0xFFFFFFFF} << 32);
  }
  reseal(file);
  write("forged", file);
  BOOST_TEST(open("forged").find("t").status() == Status::not_found);
  BOOST_TEST(contains(run({"verify", "forged"}).err, "the index cannot find 's' by name"));
}

BOOST_AUTO_TEST_CASE(animations_out_of_order_fail_verify) {
  std::string file = hero_and_ogre().write();
  BOOST_TEST(run({"verify", "hand.atlasbin"}).code == 0);
  overwrite(index_of(file).animations_by_name()->Data(), 0, 2);
  reseal(file);
  write("forged", file);
  BOOST_TEST(contains(run({"verify", "forged"}).err, "the index cannot find 'hit' by name"));
}

BOOST_AUTO_TEST_CASE(a_name_table_without_pilots_is_refused) {
  const auto no_pilots = [](std::string& /*bytes*/, const fb::Index& index) {
    overwrite(index.pilots(), 0, uint32_t{0});
  };
  BOOST_TEST(status_after(small_file(), no_pilots) == Status::malformed);
}

BOOST_AUTO_TEST_CASE(what_comes_from_a_later_release_gets_its_own_status) {
  std::string file = small_file({"--premultiply"});
  BOOST_TEST(status_with(file, &fb::Index::blocks, 20, uint8_t{7}) == Status::unsupported);
  const auto new_alpha_mode = [](std::string& /*bytes*/, const fb::Index& index) {
    overwrite(reinterpret_cast<const flatbuffers::Table&>(index).GetAddressOf(fb::Index::VT_ALPHA),
              0, uint8_t{2});
  };
  BOOST_TEST(status_after(file, new_alpha_mode) == Status::unsupported);

  header_of(file).version = 4;
  write("newer", file);
  BOOST_TEST(contains(run({"inspect", "newer"}).err, "newer format version"));
}

BOOST_AUTO_TEST_CASE(verify_finds_damage_in_every_block) {
  const std::string file = small_file();
  BOOST_TEST(run({"verify", "small", "-j", "3"}).out == "small: ok\n");
  for (uint32_t block = 0; block < 4; ++block) {
    std::string damaged = file;
    *block_start(damaged, block) ^= 1;
    write("damaged", damaged);
    BOOST_TEST(contains(run({"verify", "damaged"}).err, "a checksum does not match"));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace damage_test
