// What a game's frames pay while a level streams in.
#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "baked_pages.hpp"
#include "driver.hpp"
#include "measure.hpp"
#include "sections.hpp"

namespace bench {
namespace {

constexpr size_t level_bytes = 200 << 20;
constexpr size_t frame_budget = 4 << 20;

/// The set's pages in turn, and again if they are too few.
std::vector<atlasbin::Page> level_of(const atlasbin::File& file) {
  std::vector<atlasbin::Page> pages;
  for (size_t bytes = 0; bytes < level_bytes; bytes += pages.back().video_bytes()) {
    pages.push_back(file.pages()[pages.size() % file.pages().size()]);
  }
  return pages;
}

double milliseconds_of(auto work) {
  const double start = wall_milliseconds();
  work();
  return wall_milliseconds() - start;
}

/// Polls 60 times a second, on a file that was just opened, so that none of it is mapped yet.
void stream_level(const fs::path& baked, unsigned threads) {
  const atlasbin::File file = open_baked(baked);
  const std::vector<atlasbin::Page> pages = level_of(file);
  Driver driver;
  atlasbin::Loader loader;
  const double starting = milliseconds_of([&] { loader = atlasbin::Loader(file, pages, threads); });
  std::vector<double> polls;
  double longest_without_uploads = 0;
  for (auto frame = std::chrono::steady_clock::now(); !loader.done();) {
    std::this_thread::sleep_until(frame += std::chrono::microseconds(16'667));
    double uploading = 0;
    const auto upload = [&](const atlasbin::Band& band) {
      uploading += milliseconds_of([&] { driver.upload(band.pixels); });
    };
    polls.push_back(milliseconds_of([&] { loader.poll(upload, frame_budget); }));
    longest_without_uploads = std::max(longest_without_uploads, polls.back() - uploading);
  }
  require(loader.result().status);
  const double ending = milliseconds_of([&] { loader = {}; });

  std::ranges::sort(polls);
  print_heading(fmt::format("Stream 200 MiB at 4 MiB a frame, threads = {}: {} frames", threads,
                            polls.size()));
  print_row("the longest poll", polls.back(), "ms");
  print_row("the longest without its uploads", longest_without_uploads, "ms");
  print_row("the median poll", polls[polls.size() / 2], "ms");
  print_row("making the Loader", starting, "ms");
  print_row("destroying it", ending, "ms");
  const auto upload = [&](const atlasbin::Band& band) { driver.upload(band.pixels); };
  const double blocking =
      milliseconds_of([&] { require(atlasbin::load_pages(file, pages, upload, threads).status); });
  print_row("load_pages instead", blocking, "ms",
            fmt::format("{:6.0f}x the longest poll", blocking / polls.back()));
}

}  // namespace

void bench_streaming(const Set& set) {
  for (const unsigned threads : {2U, 1U}) stream_level(set.baked, threads);
}

}  // namespace bench
