// Loads pages on several threads, and hands them over a band at a time, ready for glTexSubImage2D,
// glCompressedTexSubImage2D or SDL_UpdateTexture. This header is optional: unlike the rest of the
// runtime it starts threads and allocates with `new`, and either may throw.
#pragma once

#include <algorithm>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "atlasbin.hpp"

namespace atlasbin {

/// Some whole rows of one level of a page. Pages come in the order they were asked for, each level
/// by level and from the top down, so a band whose `level` and `first_row` are 0 is the moment to
/// make the texture. An `original` page is one band, which holds its file.
struct Band {
  Page page;
  int32_t first_row = 0, rows = 0;  ///< In the level's pixels.
  /// Pixels or texel blocks in the page's format, with no gap between rows. RGBA8 starts at a
  /// multiple of 64. The memory is reused once the callback returns.
  std::span<const std::byte> pixels;
  float progress = 0;  ///< The share of all bytes handed over, with these. The last band has 1.
  int32_t level = 0;
  int32_t width = 0, height = 0;  ///< Of the level.
};

struct [[nodiscard]] LoadResult {
  Status status = Status::ok;
  uint32_t page = 0;  ///< Where the first failure lay. Every band before it was handed over.

  explicit operator bool() const { return status == Status::ok; }
};

namespace detail {

/// Decodes bands in a ring of Decoders. The thread that delivers them decodes too, rather than
/// wait.
class BandQueue {
 public:
  BandQueue(const File& file, std::vector<Page> pages) : file_(file), pages_(std::move(pages)) {
    for (const Page& page : pages_) {
      // A page without pixels has no blocks, and asking for one is how that gets reported.
      for (uint32_t block = 0; block == 0 || block < page.block_count; ++block) {
        jobs_.push_back({&page, block, total_bytes_ += file.block(page.id, block)->byte_size});
      }
    }
  }

  BandQueue(const BandQueue&) = delete;
  BandQueue& operator=(const BandQueue&) = delete;

  ~BandQueue() {
    std::unique_lock lock(mutex_);
    claimed_ = jobs_.size();
    lock.unlock();
    has_room_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
  }

  void start(unsigned threads) {
    // A thread pays for its start only with some milliseconds of work.
    const auto count = static_cast<size_t>(std::clamp<uint64_t>(total_bytes_ >> 24, 1, threads));
    slots_.resize(count == 1 ? 1 : 2 * count);
    helpers_.reserve(count);
    while (helpers_.size() + 1 < count) helpers_.emplace_back([this] { help(); });
  }

  LoadResult deliver(const std::function<void(const Band&)>& use) {
    for (const Job& job : jobs_) {
      std::unique_lock lock(mutex_);
      Slot& slot = slots_[delivered_ % slots_.size()];
      while (!slot.band) can_claim() ? decode_next(lock) : has_band_.wait(lock);
      lock.unlock();
      if (!*slot.band) return {slot.band->status(), job.page->id};

      const double share =
          job.bytes_so_far == total_bytes_
              ? 1
              : static_cast<double>(job.bytes_so_far) / static_cast<double>(total_bytes_);
      const Block block = *file_.block(job.page->id, job.block);
      use({*job.page, block.first_row, block.rows, **slot.band, static_cast<float>(share),
           block.level, block.width, block.height});
      lock.lock();
      slot.band.reset();
      ++delivered_;
      has_room_.notify_one();
    }
    return {};
  }

 private:
  struct Job {
    const Page* page;
    uint32_t block;
    uint64_t bytes_so_far;
  };

  struct Slot {
    Decoder decoder;
    std::optional<Result<std::span<const std::byte>>> band;  ///< Set until it is delivered.
  };

  bool can_claim() const {
    return claimed_ < jobs_.size() && claimed_ < delivered_ + slots_.size();
  }

  void decode_next(std::unique_lock<std::mutex>& lock) {
    const Job& job = jobs_[claimed_];
    Slot& slot = slots_[claimed_++ % slots_.size()];
    lock.unlock();
    const auto band = slot.decoder.view_block(file_, job.page->id, job.block);
    lock.lock();
    slot.band = band;
  }

  void help() {
    for (std::unique_lock lock(mutex_); claimed_ < jobs_.size(); has_band_.notify_one()) {
      can_claim() ? decode_next(lock) : has_room_.wait(lock);
    }
  }

  const File& file_;
  std::vector<Page> pages_;
  std::vector<Job> jobs_;
  uint64_t total_bytes_ = 0;

  std::mutex mutex_;
  std::condition_variable has_room_, has_band_;
  std::vector<Slot> slots_;
  size_t claimed_ = 0, delivered_ = 0;
  std::vector<std::thread> helpers_;
};

}  // namespace detail

/// One for each core, up to the number that one thread's uploads can keep busy. It is 1 on the web
/// without pthreads.
inline unsigned default_load_threads() {
  return std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
}

/// Calls `use` on this thread with each band of `pages`, which is any range of them, such as
/// `file.pages(atlas)`. `threads` counts this one. No thread outlives the call, even if `use`
/// throws.
template <class Pages>
LoadResult load_pages(const File& file, const Pages& pages,
                      const std::function<void(const Band&)>& use,
                      unsigned threads = default_load_threads()) {
  if (file.status() != Status::ok) return {file.status()};
  std::vector<Page> own;
  for (const Page& page : pages) {
    if (page.id >= file.pages().size()) return {Status::out_of_range, page.id};
    own.push_back(file.pages()[page.id]);
  }
  detail::BandQueue queue(file, std::move(own));
  queue.start(threads == 0 ? 1 : threads);
  return queue.deliver(use);
}

/// The same for every page.
inline LoadResult load_pages(const File& file, const std::function<void(const Band&)>& use,
                             unsigned threads = default_load_threads()) {
  return load_pages(file, file.pages(), use, threads);
}

}  // namespace atlasbin
