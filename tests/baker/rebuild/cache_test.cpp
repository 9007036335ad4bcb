#include "cache/cache.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <boost/test/data/test_case.hpp>
#include <csignal>
#include <map>
#include <utility>

#include "bake.hpp"
#include "support/aseprite_writer.hpp"
#include "support/project.hpp"
#include "text/fonts.hpp"

namespace cache_test {

using namespace support;

const std::string program = "'" ATLASBIN_PROGRAM "'";

std::vector<fs::path> segments_in(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".segment") files.push_back(entry.path());
  }
  return files;
}

/// Without what each file spends on its header.
uintmax_t bytes_in(const fs::path& folder) {
  constexpr uintmax_t header = 40;
  uintmax_t bytes = 0;
  for (const fs::path& file : segments_in(folder)) bytes += fs::file_size(file) - header;
  return bytes;
}

/// Each is a key, and values for it.
const std::vector<Words> rule_choices{
    {"padding", "0", "5", "2"},   {"extrude", "1", "0"},   {"trim", "no", "yes"},
    {"data", "yes", "no"},        {"mips", "1", "2", "0"}, {"format", "bc3", "bc7", "rgba8"},
    {"resolution", "0.5", "1"},   {"density", "2", "1"},   {"keep", "yes", "no", "no"},
    {"companion", "_m _n", "_n"}, {"group", "one", "two"}};
const std::vector<std::vector<Words>> option_choices{
    {{"--bleed"}, {"--premultiply"}, {}},
    {{"--compress", "none"}, {"--compress", "fast"}},
    {{"--repack"}, {}},
    {{"--pot"}, {}},
    {{"--max-size", "20"}, {"--max-size", "64"}, {}},
    {{"--layout-from", "old"}, {}}};

struct Cached : Project {
  Cached() {
    for (int i = 0; i < 12; ++i) write(image(i), random_picture());
    write("art/s0_n.png", noise(12, 12));
    write("art/s0.png", noise(12, 12, 2));
    write_sheet("art/sheet", noise(20, 20), "a:0,0,8,8\nb:8,8,9,9\n");
  }

  static std::string image(int number) { return fmt::format("art/i{}x.png", number); }

  Picture random_picture() {
    const Picture core = noise(random.from(1, 14), random.from(1, 14), random.word());
    const int border = 2 * random.from(0, 1);
    return Picture(core.width + border, core.height + border).paste(core, border, 0);
  }

  Outcome bake_with(const Words& more) const {
    Words words{"bake", "art"};
    words.insert(words.end(), options.begin(), options.end());
    words.insert(words.end(), more.begin(), more.end());
    return run(words);
  }

  /// With the cache, a bake must say and write just what it does without.
  void check_like_clean() const {
    fs::remove("out");
    const Outcome clean = bake_with({"-o", "out"});
    const std::string bytes = clean.code == 0 ? read("out") : "";
    fs::remove("out");
    const Outcome cached = bake_with({"-o", "out", "--cache", cache});
    BOOST_TEST(cached.code == clean.code);
    BOOST_TEST(cached.out == clean.out);
    BOOST_TEST(cached.err == clean.err);
    if (clean.code == 0) BOOST_CHECK(read("out") == bytes);
  }

  /// How many sheets a bake with the cache decodes.
  size_t sheets_decoded(const std::vector<baker::OptionRule>& rules = {}) const {
    baker::BakeOptions bake_options;
    bake_options.inputs = {"art"};
    bake_options.output = "out";
    bake_options.cache = cache;
    bake_options.rules = rules;
    std::atomic<size_t> decoded = 0;
    const auto count = [&](std::string_view step, size_t, size_t) { decoded += step == "sheets"; };
    BOOST_TEST_REQUIRE(baker::bake(bake_options, count).summary.has_value());
    return decoded;
  }

  void edit_art() {
    const std::string one = image(random.from(0, 15));
    const std::string other = image(random.from(0, 15));
    std::error_code absent;
    switch (random.from(0, 8)) {
      case 0:
        fs::remove(one);
        return;
      case 1:
        return fs::rename(one, other, absent);
      case 2:
        fs::rename(one, "held", absent);
        fs::rename(other, one, absent);
        return fs::rename("held", other, absent);
      case 3:  // An older file comes into place.
        write("older", random_picture());
        fs::last_write_time("older", fs::last_write_time("older") - std::chrono::hours(99));
        return fs::rename("older", one);
      case 4:
        return write(random.from(0, 1) == 0 ? "art/s0_n.png" : "art/s0.png",
                     noise(12, 12, random.word()));
      case 5:
        return write("art/sheet.png", noise(20, random.from(16, 24), random.word()));
      case 6:
        return write("art/sheet.atlas",
                     fmt::format("1\n1\na:{},0,8,8\nb:8,8,9,9\n", random.from(0, 3)));
      case 7:
        fs::copy_file(one, other, fs::copy_options::overwrite_existing, absent);
        return;
      default:
        return write(one, random_picture());
    }
  }

  /// Changes one rule or option, so that a key that lacks it would find stale work.
  void edit_settings() {
    const auto pick = [&](size_t least, size_t count) {
      return least + random.word() % (count - least);
    };
    if (random.from(0, 2) != 0) {
      const Words& choices = rule_choices[pick(0, rule_choices.size())];
      rules[choices[0]] = choices[pick(1, choices.size())];
    } else {
      const size_t which = pick(0, option_choices.size());
      chosen[which] = option_choices[which][pick(0, option_choices[which].size())];
    }
    apply_settings();
  }

  void apply_settings() {
    std::string text = "[*]\n";
    for (const auto& [key, value] : rules) text += fmt::format("{} = {}\n", key, value);
    write("art/atlasbin.ini", text);
    options.clear();
    for (const auto& [which, words] : chosen) {
      options.insert(options.end(), words.begin(), words.end());
    }
  }

  Random random{1};
  Words options;
  std::string cache = "cache";
  std::map<std::string, std::string> rules{{"companion", "_n"}};
  std::map<size_t, Words> chosen{{1, {"--compress", "fast"}}};
};

BOOST_FIXTURE_TEST_SUITE(cache, Cached)

BOOST_DATA_TEST_CASE(no_edit_makes_it_differ_from_a_clean_bake,
                     boost::unit_test::data::xrange(1U, 4U), seed) {
  random = Random(seed);
  bake_to("old", {"art"});
  int baked = 0;
  for (int step = 0; step < 50; ++step) {
    BOOST_TEST_INFO_SCOPE("step " << step);
    step % 2 == 0 ? edit_settings() : edit_art();
    check_like_clean();
    if (!fs::exists("out")) continue;
    ++baked;
    fs::rename("out", "old");
  }
  BOOST_TEST(baked > 20);
}

BOOST_DATA_TEST_CASE(each_setting_is_part_of_the_keys, Words({"rgba8", "bc3"}), format) {
  bake_to("old", {"art"});
  const auto check = [&] {
    apply_settings();
    BOOST_TEST_INFO_SCOPE(read("art/atlasbin.ini"));
    check_like_clean();
  };
  for (const Words& choices : rule_choices) {
    rules["format"] = format;
    for (const std::string& value : std::span(choices).subspan(1)) {
      rules[choices[0]] = value;
      check();
    }
  }
  for (size_t which = 0; which < option_choices.size(); ++which) {
    for (const Words& words : option_choices[which]) {
      chosen[which] = words;
      check();
    }
  }
}

BOOST_AUTO_TEST_CASE(a_page_of_several_bands_changes_only_where_it_must) {
  fs::remove_all("art");
  const auto paint = [](int i, uint32_t colour) { write(image(i), Picture(700, 127, colour)); };
  for (int i = 0; i < 8; ++i) paint(i, rgba(static_cast<uint32_t>(i), 0, 0));
  for (const char* format : {"rgba8", "bc3"}) {
    options = {"--format", format, "--mips", format[0] == 'b' ? "1" : "0"};
    for (const int i : {1, 2, 4}) {
      check_like_clean();
      paint(i, rgba(9, static_cast<uint32_t>(50 * i), static_cast<uint32_t>(format[0])));
    }
  }
  sheets_decoded();
  paint(0, blue);
  BOOST_TEST(sheets_decoded() < 5U);
}

BOOST_AUTO_TEST_CASE(sprites_that_are_encoded_together_get_their_own_texel_blocks) {
  // With its mip, this one is more than a thread encodes at a time.
  write(image(0), Picture(700, 400, red).paste(noise(9, 9), 690, 390));
  write("art/i1x_m.png", read(image(1)));
  write("art/s0_m.png", noise(12, 12, 3));
  write("art/atlasbin.ini", "[*]\ncompanion = _m _n\nmips = 1");
  for (const char* format : {"bc7", "astc6x6"}) {
    options = {"--format", format, "--compress", "fast"};
    check_like_clean();
    BOOST_TEST(open("out").pages().size() == 4U);  // Packed, two twins, and the sheet.
    write(image(5), random_picture());
    check_like_clean();
  }
}

BOOST_AUTO_TEST_CASE(unchanged_images_are_not_decoded) {
  const std::vector<baker::OptionRule> bc3{{"format", "bc3"}};
  BOOST_TEST(sheets_decoded(bc3) == 15U);
  BOOST_TEST(sheets_decoded(bc3) == 0U);
  write("art/a_first.png", noise(30, 30));  // It moves all the others.
  BOOST_TEST(sheets_decoded(bc3) == 1U);
  fs::rename(image(1), image(99));
  BOOST_TEST(sheets_decoded(bc3) == 0U);
}

BOOST_AUTO_TEST_CASE(the_frames_of_a_drawing_are_told_apart) {
  for (const uint32_t last : {red, green}) {
    ase::File drawing(4, 4);
    drawing.layer().cel({}, Picture(4, 4, blue)).frame().cel({}, Picture(4, 4, last));
    write("art/walk.aseprite", drawing.bytes());
    check_like_clean();
    BOOST_TEST(sheets_decoded() == 0U);
    check_like_clean();
  }
}

BOOST_AUTO_TEST_CASE(glyphs_are_rendered_once_and_told_apart) {
  write("art/Sans.ttf", read(dejavu_sans));
  write("art/atlasbin.ini", "[Sans.ttf]\nglyphs = 10\ncharacters = words.txt\n");
  for (const char* text : {"И", "Н"}) {
    write("art/words.txt", text);
    check_like_clean();
    BOOST_TEST(sheets_decoded() == 0U);
  }
}

BOOST_AUTO_TEST_CASE(original_pages_and_warnings_come_again) {
  write("art/atlasbin.ini", "[s0.png]\nformat = original\n[s0_n.png]\nkey = 010203\n");
  for (int turn = 0; turn < 2; ++turn) {
    check_like_clean();
    BOOST_TEST(contains(bake_with({"-o", "out", "--cache", cache}).err, "matches no pixel"));
  }
  BOOST_TEST(sheets_decoded() == 1U);
}

BOOST_AUTO_TEST_CASE(an_image_saved_during_the_bake_leaves_no_false_record) {
  baker::BakeOptions bake_options;
  bake_options.inputs = {"art"};
  bake_options.output = "out";
  bake_options.cache = cache;
  bake_options.threads = 1;
  write(image(3), noise(17, 17, 2));
  // Kept sheets are loaded after every file was hashed, and before the packed ones.
  bool is_saved = false;
  baker::bake(bake_options, [&](std::string_view step, size_t, size_t) {
    if (step == "sheets" && !std::exchange(is_saved, true)) write(image(3), noise(17, 17));
  });
  BOOST_TEST(picture_of(open("out"), "i3x") == noise(17, 17));
  write(image(3), noise(17, 17, 2));
  check_like_clean();
}

BOOST_AUTO_TEST_CASE(damage_only_makes_it_slow) {
  options = {"--format", "bc3"};
  write(image(0), noise(64, 64));
  check_like_clean();
  for (int turn = 0; turn < 24; ++turn) {
    for (const fs::path& file : segments_in(cache)) {
      std::string bytes = read(file);
      const size_t at = turn < 6 ? static_cast<size_t>(turn) * 8 : random.word() % bytes.size();
      bytes[at] ^= 0x40;
      write(file, turn % 4 == 3 ? bytes.substr(0, at) : bytes);
    }
    check_like_clean();
  }
  BOOST_TEST(sheets_decoded({{"format", "bc3"}}) == 0U);
}

BOOST_AUTO_TEST_CASE(it_holds_only_what_the_last_bake_of_each_output_needs) {
  options = {"--format", "bc3"};
  for (int edit = 0; edit < 8; ++edit) {
    write(image(edit), random_picture());
    BOOST_TEST(bake_with({"-o", "out", "--cache", cache}).code == 0);
  }
  bake_with({"-o", "out", "--cache", "once"});
  BOOST_TEST(bytes_in(cache) == bytes_in("once"));
  bake_to("other", {"art", "--cache", cache});
  BOOST_TEST(sheets_decoded({{"format", "bc3"}}) == 0U);
}

BOOST_AUTO_TEST_CASE(it_deletes_only_its_own_and_is_no_input) {
  cache = "art/cache";
  write("art/cache/mine.txt", "1");
  check_like_clean();
  const fs::path own = segments_in(cache).at(0).parent_path();
  write(own / "mine.segment", "2");
  write(own / "mine.png", noise(3, 3));
  write(own / ".atlasbin-0123456789abcdef.tmp", "what a killed bake left");
  options = {"--premultiply"};
  check_like_clean();
  BOOST_TEST(read("art/cache/mine.txt") + read(own / "mine.segment") == "12");
  BOOST_TEST(fs::exists(own / "mine.png"));
  BOOST_TEST(!fs::exists(own / ".atlasbin-0123456789abcdef.tmp"));
  BOOST_TEST(open("out").sprites().size() == 16U);

  const Words stamped{"-o", "out", "--cache", "art/new/cache", "--stamp", "stamp"};
  BOOST_TEST(contains(bake_with(stamped).out, "Baked"));
  BOOST_TEST(bake_with(stamped).out == "");
}

BOOST_AUTO_TEST_CASE(bakes_may_share_it_and_be_killed) {
  const std::string bake = program + " bake art -q --cache cache --format bc3 ";
  const std::string plain = bake_to("clean", {"art", "--format", "bc3"});
  for (const char* delay : {"0.01", "0.04", "0.1", "0.3"}) {
    shell(fmt::format("timeout -s KILL {} {} -o out --mips 1", delay, bake));
    must(fmt::format(
        "{0} -o out --bleed & a=$!; {0} -o two & b=$!; {0} -o out && wait $a && wait $b", bake));
    must(bake + "-o out");
    BOOST_CHECK(read("out") == plain);
    BOOST_CHECK(read("two") == plain);
  }
}

BOOST_AUTO_TEST_CASE(another_baker_or_library_does_not_use_it) {
  const auto names_after = [&](const std::string& baker) {
    must(baker + " bake art -o out --cache cache -j 1");
    return segments_in(cache);
  };
  must("cp " + program + " same; cp same other; echo >>other");
  // Files that a bake uses stay as they are.
  const auto by_other = names_after("./other");
  const auto first = names_after(program);
  BOOST_CHECK(first != by_other);
  BOOST_CHECK(names_after("./same") == first);
  // A baker that is linked statically has no library to change.
  if (shell("mkdir lib && cp $(ldd same | grep -o '/[^ ]*libdeflate[^ ]*') lib").code != 0) return;
  must("for library in lib/*; do echo >>$library; done");
  BOOST_CHECK(names_after("LD_LIBRARY_PATH=lib ./same") != first);
}

BOOST_AUTO_TEST_CASE(a_folder_that_cannot_be_made_is_only_told) {
  write("cache", "a file");
  const Outcome outcome = bake_with({"-o", "out", "--cache", "cache", "--strict"});
  BOOST_TEST(contains(outcome.out, "The cache in cache is incomplete"));
  BOOST_CHECK(read("out") == bake_to("clean", {"art"}));
  BOOST_TEST(read("cache") == "a file");
}

BOOST_AUTO_TEST_CASE(a_full_disk_leaves_no_part_of_a_value) {
  baker::Cache full("cache", {}, baker::Cache::Start::warm);
  full.add({1, 1}, std::vector<std::byte>(50000));
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small{10000, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  full.save_and_prune();
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  BOOST_TEST(contains(full.problem(), "cannot write"));
  BOOST_TEST(segments_in("cache").empty());
  BOOST_TEST(!baker::Cache("cache", {}, baker::Cache::Start::warm).has({1, 1}));
}

BOOST_AUTO_TEST_CASE(watching_uses_one_unasked) {
  must("mkfifo lines; timeout 60 " + program +
       " bake art -o built/out --watch >lines & { read -r watching; read -r baked; kill $!; } "
       "<lines");
  BOOST_TEST(!segments_in("built").empty());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace cache_test
