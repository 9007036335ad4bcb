#include <fmt/format.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "baker/diff/two_bakes.hpp"

namespace update_cost_test {

using namespace support;

/// Uncompressed, so that each page is one block of 4 bytes a pixel.
struct Uncompressed : TwoBakes {
  Uncompressed() { bake_to("old", {"art", "--compress", "none"}); }

  static nlohmann::json cost() {
    return nlohmann::json::parse(compare({"--json"}, {"--compress", "none"}).out);
  }

  static uint32_t new_index_size() {
    uint32_t size = 0;
    std::memcpy(&size, read("new").data() + 20, sizeof size);
    return size;
  }
};

BOOST_FIXTURE_TEST_SUITE(update_cost, Uncompressed)

BOOST_AUTO_TEST_CASE(a_patch_is_the_index_and_each_missing_block_once) {
  const auto same = cost();
  BOOST_TEST(same["patch_bytes"] == new_index_size());

  write_sheet("art/b", noise(32, 32), two_sprites);
  write_sheet("art/c", noise(32, 32), two_sprites);
  write_sheet("art/copy", sheet(), two_sprites);
  const auto grown = cost();
  BOOST_TEST(grown["patch_bytes"] == new_index_size() + 4096);
  BOOST_TEST(grown["file_bytes"]["old"] == fs::file_size("old"));
  BOOST_TEST(grown["file_bytes"]["new"] == fs::file_size("new"));
  BOOST_TEST(grown["video_bytes"]["old"] == 768);
  BOOST_TEST(grown["video_bytes"]["new"] == 2 * 768 + 2 * 4096);
}

BOOST_AUTO_TEST_CASE(every_form_gives_the_sizes) {
  write_sheet("art/b", noise(32, 32), two_sprites);
  cost();
  const auto kibibytes = [](uintmax_t bytes) { return static_cast<double>(bytes) / 1024; };
  const std::string line = fmt::format(
      "File size {:.1f} KiB (+{:.1f} KiB), video memory 4.8 KiB (+4.0 KiB), patch {:.1f} KiB.",
      kibibytes(fs::file_size("new")), kibibytes(fs::file_size("new") - fs::file_size("old")),
      kibibytes(new_index_size() + 4096));
  BOOST_TEST(run({"diff", "old", "new", "--html", "r.html"}).out.ends_with(line + '\n'));
  BOOST_TEST(contains(read("r.html"), line));
  BOOST_TEST(contains(run({"diff", "old", "new", "--markdown"}).out, line));
  BOOST_TEST(contains(run({"diff", "new", "old"}).out, "video memory 768 bytes (-4.0 KiB)"));
}

BOOST_AUTO_TEST_CASE(sizes_never_make_files_differ) {
  BOOST_TEST(run({"diff", "old", "old"}).out == "No differences.\n");
  write("art/a.png", Picture(16, 12, blue));
  bake_to("old", {"art", "--compress", "none"});
  bake_to("new", {"art"});
  const Outcome outcome = run({"diff", "old", "new"});
  BOOST_TEST(outcome.code == 0);
  BOOST_TEST(outcome.out.starts_with("No differences.\nFile size "));
  BOOST_TEST(contains(outcome.out, "video memory 768 bytes (as before)"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace update_cost_test
