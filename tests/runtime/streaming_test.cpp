// What a Loader promises while its threads are at work. These tests earn their keep under TSan.
#include <atomic>
#include <chrono>
#include <cstring>
#include <ranges>
#include <thread>

#include "atlasbin/loader.hpp"
#include "support/project.hpp"
#include "tools/forge.hpp"

namespace streaming_test {

using namespace std::chrono_literals;
using namespace support;
using atlasbin::Band;
using atlasbin::Loader;
using atlasbin::Status;

constexpr size_t mebibyte = 1 << 20;
constexpr std::array thread_counts{1U, 2U, 4U};

/// Enough for the ring to turn, with small pages between the large.
struct Level {
  static const Level& shared() {
    static const Level level;
    return level;
  }

  Level() {
    Random random(26);
    for (const auto& [width, height] :
         {std::pair(5, 3), {2048, 650}, {70, 90}, {1, 1}, {1500, 800}, {300, 40}}) {
      const std::string stem = "art/" + std::to_string(pages.size());
      Project::write_sheet(stem, pages.emplace_back(random_art(random, width, height, 9)),
                           "s:0,0,1,1\n");
    }
    bytes = Project::bake_to("level", {"art", "--compress", "fast"});
  }

  std::vector<Picture> pages;
  std::string bytes;
};

struct Streaming : Project {
  Streaming() {
    write("level", level.bytes);
    file = open("level");
    for (const atlasbin::Page& page : file.pages()) {
      page_of_band.insert(page_of_band.end(), page.block_count, page.id);
    }
  }

  const Level& level = Level::shared();
  atlasbin::File file;
  std::vector<uint32_t> page_of_band;
};

/// Compares each band with the art, and with where the one before it ended. It calls nothing of
/// Boost.Test, so any thread may use one.
struct Checker {
  void operator()(const Band& band) {
    const Picture& art = Level::shared().pages[band.page.id];
    const auto width = static_cast<size_t>(art.width);
    is_sound = is_sound && band.page.id == page && band.first_row == row &&
               band.pixels.size() == 4 * width * static_cast<size_t>(band.rows) &&
               std::memcmp(band.pixels.data(), &art.pixels[width * static_cast<size_t>(row)],
                           band.pixels.size()) == 0;
    row += band.rows;
    is_sound = is_sound && band.ends_page() == (row == art.height);
    if (band.ends_page()) std::tie(page, row) = std::pair(page + 1, 0);
    ++bands;
  }

  bool has_all() const { return is_sound && page == Level::shared().pages.size(); }

  bool is_sound = true;
  uint32_t page = 0;
  int32_t row = 0;
  size_t bands = 0;
};

void poll_to_end(Loader& loader, auto&& use, size_t budget = 4 * mebibyte) {
  while (!loader.done()) {
    if (loader.poll(use, budget) == 0) std::this_thread::yield();
  }
}

BOOST_FIXTURE_TEST_SUITE(streaming, Streaming)

BOOST_AUTO_TEST_CASE(a_poll_keeps_to_its_budget_unless_one_band_is_more) {
  for (const unsigned threads : thread_counts) {
    for (const size_t budget : {size_t{0}, 2 * mebibyte, SIZE_MAX}) {
      Checker checker;
      Loader loader(file, threads);
      BOOST_TEST(loader.progress() == 0);
      while (!loader.done()) {
        size_t bytes = 0;
        const size_t bands_before = checker.bands;
        float progress = loader.progress();
        const auto upload = [&](const Band& band) {
          checker(band);
          bytes += band.pixels.size();
          progress = band.progress;
        };
        const size_t reported = loader.poll(upload, budget);
        if (reported == 0 && bytes == 0 && threads > 1) continue;
        BOOST_TEST_REQUIRE((reported == bytes && bytes != 0));
        BOOST_TEST((bytes <= budget || checker.bands == bands_before + 1));
        BOOST_TEST(loader.progress() == progress);
      }
      BOOST_TEST((checker.has_all() && loader.result() && loader.progress() == 1));
    }
  }
}

BOOST_AUTO_TEST_CASE(alone_it_fills_its_budget) {
  Loader loader(file, 1);
  Checker checker;
  // The second page's 650 rows are in bands of 109, and a third would not fit.
  BOOST_TEST(loader.poll(checker, 2 * mebibyte) == size_t{4} * (5 * 3 + 2 * 2048 * 109));
}

BOOST_AUTO_TEST_CASE(a_poll_does_not_wait_for_a_thread_that_is_stuck) {
  // A helper asks the engine's allocator for its scratch memory, which holds it there.
  struct Gate {
    std::thread::id owner = std::this_thread::get_id();
    std::atomic<bool> is_open = false;
  } gate;
  const auto allocate = [](void* user, size_t size) {
    const Gate& held = *static_cast<Gate*>(user);
    if (std::this_thread::get_id() != held.owner) held.is_open.wait(false);
    return std::malloc(size);
  };
  const auto deallocate = [](void* /*user*/, void* memory) { std::free(memory); };
  BOOST_TEST_REQUIRE(atlasbin::set_allocator({allocate, deallocate, &gate}) == Status::ok);
  {
    Checker checker;
    Loader loader(file, 2);
    for (int frame = 0; frame < 100; ++frame) BOOST_TEST(loader.poll(checker, SIZE_MAX) == 0U);
    gate.is_open = true;
    gate.is_open.notify_all();
    poll_to_end(loader, checker);
    BOOST_TEST(checker.has_all());
  }
  BOOST_TEST(atlasbin::set_allocator({}) == Status::ok);
}

BOOST_AUTO_TEST_CASE(its_threads_end_with_the_load_and_free_their_memory) {
  struct Ledger {
    std::thread::id owner = std::this_thread::get_id();
    std::atomic<int> allocations = 0, releases = 0;  ///< By other threads.
  } ledger;
  const auto allocate = [](void* user, size_t size) {
    Ledger& kept = *static_cast<Ledger*>(user);
    if (std::this_thread::get_id() != kept.owner) ++kept.allocations;
    return std::malloc(size);
  };
  const auto deallocate = [](void* user, void* memory) {
    Ledger& kept = *static_cast<Ledger*>(user);
    if (std::this_thread::get_id() != kept.owner) ++kept.releases;
    std::free(memory);
  };
  BOOST_TEST_REQUIRE(atlasbin::set_allocator({allocate, deallocate, &ledger}) == Status::ok);
  {
    // Slow uploads leave every helper asleep, and waiting for room, when the last band is claimed.
    Loader loader(file, std::vector(8, file.pages()[1]), 4, 1);
    poll_to_end(loader, [](const Band& /*band*/) { std::this_thread::sleep_for(5ms); });
    for (int wait = 0; wait < 1000 && ledger.releases != ledger.allocations; ++wait) {
      std::this_thread::sleep_for(10ms);
    }
    BOOST_TEST(ledger.allocations > 0);
    BOOST_TEST(ledger.releases == ledger.allocations);
  }
  BOOST_TEST(atlasbin::set_allocator({}) == Status::ok);
}

BOOST_AUTO_TEST_CASE(progress_is_1_only_with_the_last_band) {
  // The last page's 4 bytes are too small a share of 160 MB for a float to tell.
  std::vector pages(30, file.pages()[1]);
  pages.push_back(file.pages()[3]);
  Loader loader(file, pages, 1);
  float last = 0;
  while (!loader.done()) {
    BOOST_TEST_REQUIRE((last < 1 && loader.progress() < 1));
    loader.poll([&](const Band& band) { last = band.progress; }, 0);
  }
  BOOST_TEST(last == 1);
}

BOOST_AUTO_TEST_CASE(no_transform_disturbs_its_neighbours_in_the_ring) {
  for (const char* name : {"every_path", "strokes", "texels", "texels_best", "features_raw"}) {
    BOOST_TEST_INFO_SCOPE(name);
    // At an odd multiple of 8, even uncompressed RGBA8 has to be copied into the ring.
    const std::string shifted =
        "12345678" + read(SOURCE_FOLDER "/tests/fixtures/" + std::string(name) + ".atlasbin");
    const auto fixture = atlasbin::File::from_bytes(std::as_bytes(std::span(shifted)).subspan(8));
    std::vector<atlasbin::Page> pages;
    std::vector<std::vector<std::byte>> expected;
    for (const atlasbin::Page& page : fixture->pages()) {
      pages.push_back(page);
      for (uint32_t block = 0; block < page.block_count; ++block) {
        auto& bytes = expected.emplace_back(fixture->block(page.id, block)->byte_size);
        BOOST_TEST(atlasbin::Decoder().decode_block(*fixture, page.id, block, bytes) == Status::ok);
      }
    }
    // Enough rounds of the pages for the ring to turn.
    constexpr size_t rounds = 6;
    for (size_t i = 0, count = pages.size(); i < (rounds - 1) * count; ++i) {
      pages.push_back(pages[i]);
    }
    size_t bands = 0;
    Loader loader(*fixture, pages, 2, 1);
    poll_to_end(loader, [&](const Band& band) {
      std::this_thread::sleep_for(100us);
      BOOST_TEST(std::ranges::equal(band.pixels, expected[bands++ % expected.size()]));
    });
    BOOST_TEST((bands != 0 && bands == rounds * expected.size()));
  }
}

BOOST_AUTO_TEST_CASE(it_can_be_cancelled_or_destroyed_after_any_band) {
  for (const unsigned threads : thread_counts) {
    for (size_t last = 0; last < page_of_band.size(); ++last) {
      BOOST_TEST_INFO_SCOPE(threads << " threads, " << last << " bands");
      for (const bool cancels : {false, true}) {
        Checker checker;
        Loader loader(file, threads, 1);
        while (checker.bands < last) loader.poll(checker, 0);
        if (!cancels) continue;
        loader.cancel();
        BOOST_TEST((loader.done() && loader.progress() < 1));
        BOOST_TEST(loader.poll(checker, SIZE_MAX) == 0U);
        BOOST_TEST(loader.finish(checker).status == Status::cancelled);
        BOOST_TEST(loader.result().page == page_of_band[last]);
        BOOST_TEST((checker.is_sound && checker.bands == last));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_callback_may_cancel_at_any_band_and_still_read_it) {
  for (size_t last = 1; last <= page_of_band.size(); ++last) {
    Checker checker;
    Loader loader(file, 4, 1);
    const auto upload = [&](const Band& band) {
      if (checker.bands + 1 == last) loader.cancel();
      checker(band);
    };
    last % 2 == 0 ? poll_to_end(loader, upload) : static_cast<void>(loader.finish(upload));
    BOOST_TEST(loader.result().status == Status::cancelled);
    BOOST_TEST((checker.is_sound && checker.bands == last));
  }
}

BOOST_AUTO_TEST_CASE(cancelling_a_load_that_is_done_changes_nothing) {
  Loader loader(file);
  BOOST_TEST(loader.finish(Checker()).status == Status::ok);
  loader.cancel();
  BOOST_TEST(loader.result().status == Status::ok);
}

BOOST_AUTO_TEST_CASE(two_loaders_share_a_file_on_one_thread_or_two) {
  std::array<Checker, 3> checkers;
  std::thread other([&] {
    Loader loader(file, 4);
    poll_to_end(loader, checkers[2]);
  });
  Loader first(file, 4), second(file, 2, 1);
  while (!first.done() || !second.done()) {
    first.poll(checkers[0], mebibyte);
    second.poll(checkers[1], mebibyte);
  }
  other.join();
  BOOST_TEST(std::ranges::all_of(checkers, &Checker::has_all));
}

BOOST_AUTO_TEST_CASE(a_band_stays_whole_while_a_slow_callback_holds_it) {
  for (const size_t read_ahead : {size_t{0}, size_t{1}, atlasbin::default_read_ahead}) {
    Checker checker;
    Loader loader(file, 4, read_ahead);
    poll_to_end(loader, [&](const Band& band) {
      std::this_thread::sleep_for(10ms);
      checker(band);
    });
    BOOST_TEST(checker.has_all());
  }
}

BOOST_AUTO_TEST_CASE(a_band_whose_callback_threw_comes_again) {
  for (const unsigned threads : thread_counts) {
    Checker checker;
    Loader loader(file, threads);
    size_t calls = 0;
    const auto upload = [&](const Band& band) {
      if (++calls % 2 == 1) throw std::runtime_error("out of video memory");
      checker(band);
    };
    for (size_t band = 0; band < page_of_band.size(); ++band) {
      BOOST_CHECK_THROW(
          band % 2 == 0 ? poll_to_end(loader, upload) : static_cast<void>(loader.finish(upload)),
          std::runtime_error);
    }
    BOOST_TEST(loader.finish(upload).status == Status::ok);
    BOOST_TEST(checker.has_all());
  }
}

BOOST_AUTO_TEST_CASE(a_damaged_block_ends_the_load_after_all_before_it) {
  for (uint32_t band = 0; band < page_of_band.size(); ++band) {
    std::string bytes = level.bytes;
    bytes[header_of(bytes).index_size + index_of(bytes).blocks()->Get(band)->offset() + 11] ^= 1;
    // With its checksums mended, the damage is in the count of colours, for the codec to find.
    const bool is_resealed = band % 2 == 1;
    if (is_resealed) reseal(bytes);
    const auto damaged = atlasbin::File::from_bytes(std::as_bytes(std::span(bytes)));
    Checker checker;
    Loader loader(*damaged, thread_counts[band % 3]);
    poll_to_end(loader, checker);
    BOOST_TEST(loader.result().status == (is_resealed ? Status::malformed : Status::bad_checksum));
    BOOST_TEST(loader.result().page == page_of_band[band]);
    BOOST_TEST((checker.is_sound && checker.bands == band && loader.progress() < 1));
  }
}

BOOST_AUTO_TEST_CASE(the_loader_and_its_file_may_move) {
  Checker checker;
  Loader first(file, 4);
  const atlasbin::File moved = std::move(file);
  Loader second = std::move(first);
  while (checker.bands == 0) second.poll(checker, 0);
  Loader third(moved, 2);
  third = std::move(second);
  BOOST_TEST(third.finish(checker).status == Status::ok);
  BOOST_TEST(checker.has_all());
  static_assert(!std::is_constructible_v<Loader, atlasbin::File>);
}

BOOST_AUTO_TEST_CASE(it_takes_a_view_of_pages_or_none) {
  const auto is_small = [](const atlasbin::Page& page) { return page.width < 100; };
  std::vector<uint32_t> ids;
  Loader loader(file, file.pages() | std::views::filter(is_small));
  poll_to_end(loader, [&](const Band& band) { ids.push_back(band.page.id); });
  BOOST_TEST(ids == (std::vector<uint32_t>{0, 2, 3}));

  for (const Loader& idle : {Loader(), Loader(file, std::vector<atlasbin::Page>())}) {
    BOOST_TEST((idle.done() && idle.result() && idle.progress() == 1));
  }
  const auto missing = atlasbin::File::open("missing");
  const Loader failed(*missing);
  BOOST_TEST((failed.done() && failed.result().status == Status::cannot_open));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace streaming_test
