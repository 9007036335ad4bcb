// Loads pages on several threads, and hands them over a band at a time, ready for glTexSubImage2D,
// glCompressedTexSubImage2D or SDL_UpdateTexture. This is the only part that starts threads.
//
//   load_pages(file, upload);               // At start-up: returns when all is there.
//
//   Loader loader(file, file.pages(snow));  // During play: returns at once.
//   loader.poll(upload, 4 << 20);           // Each frame, until loader.done().
#pragma once

#include <concepts>

#include "atlasbin.hpp"

namespace atlasbin {

namespace detail {
class BandQueue;
}  // namespace detail

/// Some whole rows of one level of a page. Pages come in the order they were asked for, each level
/// by level and from the top down, so a band whose `level` and `first_row` are 0 is the moment to
/// make the texture. An `original` page is one band, which holds its file.
struct Band {
  Page page;
  int32_t first_row = 0, rows = 0;  ///< In the level's pixels.
  /// Pixels or texel blocks in the page's format, with no gap between rows. RGBA8 starts at a
  /// multiple of 64. The memory is reused once the callback returns.
  std::span<const std::byte> pixels;
  float progress = 0;  ///< The share of all bytes handed over, with these. Only the last has 1.
  int32_t level = 0;
  int32_t width = 0, height = 0;  ///< Of the level.

  /// With this band, the page is whole and may be drawn.
  bool ends_page() const { return level == page.levels - 1 && first_row + rows == height; }
};

struct [[nodiscard]] LoadResult {
  Status status = Status::ok;
  uint32_t page = 0;  ///< Where the load stopped. Every band before that point was handed over.

  explicit operator bool() const { return status == Status::ok; }
};

/// Such as `file.pages(group)`, a vector of pages, or a view that filters them.
template <class T>
concept PageRange = requires(T& pages) {
  { *std::begin(pages) } -> std::convertible_to<Page>;
};

/// What it returns is ignored: to stop a load, cancel its Loader or throw.
template <class T>
concept BandCallback = std::invocable<T&, const Band&>;

/// One for each core, up to the 8 that one thread's uploads can keep busy. It is 1 on the web
/// without pthreads.
ATLASBIN_API unsigned default_load_threads();

inline constexpr size_t default_read_ahead = 8 << 20;

/// Decodes pages in the background while a game goes on. Use it from one thread at a time: that is
/// the thread which is called back. The File must outlive it, but may be moved. Its threads end
/// with the load, but its read-ahead memory stays until it is destroyed or assigned to.
///
/// A callback may cancel(), but must not poll, finish, assign to or destroy its Loader. If it
/// throws, its band is offered again by the next call.
class ATLASBIN_API Loader {
 public:
  /// One that is done.
  Loader() = default;

  /// Returns at once. `threads` counts the calling one, so with 1, or where none can be started,
  /// all decoding is done in poll(). The others decode up to about `read_ahead` bytes before they
  /// are asked for, so keep that above a poll's budget. 0 suits a load that goes straight to
  /// finish(): it takes the least memory, and starts only the threads that save time.
  template <PageRange Pages>
  Loader(const File& file, Pages&& pages, unsigned threads = default_load_threads(),
         size_t read_ahead = default_read_ahead)
      : Loader() {
    open(file);
    for (const Page& page : pages) add(page.id);
    start(threads, read_ahead);
  }
  /// The same for every page.
  explicit Loader(const File& file, unsigned threads = default_load_threads(),
                  size_t read_ahead = default_read_ahead)
      : Loader(file, file.pages(), threads, read_ahead) {}
  /// Keep the File in a variable: the Loader would outlive a temporary one.
  template <class... Others>
  explicit Loader(File&& file, Others&&... others) = delete;

  Loader(Loader&& other) noexcept;
  Loader& operator=(Loader&& other) noexcept;
  /// Cancels, waits for each thread to end the band that it is at, and frees the memory.
  ~Loader();

  /// Calls `use` with the bands that are ready, as many as fit `budget` bytes, and returns their
  /// bytes. The first need not fit, so any budget makes progress. It never waits for a thread.
  template <BandCallback Use>
  size_t poll(Use&& use, size_t budget) {
    size_t spent = 0;
    Band band;
    for (size_t room = SIZE_MAX; peek(band, room, Wait::no); pop()) {
      static_cast<void>(use(std::as_const(band)));
      spent += band.pixels.size();
      room = spent < budget ? budget - spent : 0;
    }
    return spent;
  }

  /// Calls `use` with every band that is left. This thread decodes too, rather than wait.
  template <BandCallback Use>
  LoadResult finish(Use&& use) {
    for (Band band; peek(band, SIZE_MAX, Wait::yes); pop()) {
      static_cast<void>(use(std::as_const(band)));
    }
    return result_;
  }

  /// Ends a load that is not done, with the status `cancelled`. It does not wait.
  void cancel();

  /// Whether no more bands will come: all were handed over, one failed, or it was cancelled.
  bool done() const;
  /// The share of all bytes that were handed over. It is 1 only once all were.
  float progress() const;
  /// The failure that ended the load. Until there is one, it is `ok`.
  LoadResult result() const { return result_; }

 private:
  enum class Wait : bool { no, yes };

  void open(const File& file);
  void add(uint32_t page);
  void start(unsigned threads, size_t read_ahead);
  /// False unless the next band is ready and has at most `room` bytes. It stays until pop().
  bool peek(Band& band, size_t room, Wait wait);
  void pop();

  detail::BandQueue* queue_ = nullptr;
  LoadResult result_;
};

/// Calls `use` on this thread with each band of `pages`. `threads` counts this one, and a small
/// load takes fewer. No thread outlives the call, even if `use` throws.
template <PageRange Pages, BandCallback Use>
// NOLINTNEXTLINE(performance-unnecessary-value-param): a const callback may change its copy.
LoadResult load_pages(const File& file, Pages&& pages, Use use,
                      unsigned threads = default_load_threads()) {
  return Loader(file, pages, threads, 0).finish(use);
}

/// The same for every page.
template <BandCallback Use>
LoadResult load_pages(const File& file, Use use, unsigned threads = default_load_threads()) {
  return load_pages(file, file.pages(), std::move(use), threads);
}

}  // namespace atlasbin
