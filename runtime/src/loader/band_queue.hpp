#pragma once

#include <array>

#include "atlasbin/loader.hpp"
#include "codec/decoder.hpp"
#include "platform/threads.hpp"

namespace atlasbin::detail {

/// The bands of a load, in order. Helper threads each claim the next one and decode it straight
/// into a ring of memory, while the owner's thread takes them from the front. A band has its place
/// in the ring from the start, and can be claimed once the bands that were there before it have
/// been taken. Only the owner's thread calls the public functions.
class BandQueue {
 public:
  explicit BandQueue(const Index& index) : index_(index) {}
  BandQueue(const BandQueue&) = delete;
  BandQueue& operator=(const BandQueue&) = delete;
  ~BandQueue();

  /// Each page is added before the start. The arguments are the Loader's.
  Status add(uint32_t page);
  Status start(unsigned threads, size_t read_ahead);

  /// No more bands are claimed. Those that were stay valid.
  void stop();

  bool empty() const { return taken_ == count_; }
  float progress() const { return share_of(bytes_taken_); }

  /// These need a queue that is not empty.
  uint32_t front_page() const { return jobs_[taken_].page; }
  size_t front_bytes() const { return jobs_[taken_].bytes; }
  /// Whether the front band is decoded. If `waits`, or if there is no helper, this thread decodes
  /// or waits until it is.
  bool ready(bool waits);
  /// Only once it is ready.
  Result<Band> front() const;
  void pop();

 private:
  struct Job {
    uint32_t page, block;
    size_t bytes;        ///< Once decoded.
    uint64_t start = 0;  ///< Of its room. Modulo the ring's size, it is an offset in the ring.
    // The outcome.
    const std::byte* pixels = nullptr;
    Status status = Status::ok;
    bool is_decoded = false;
  };

  static constexpr size_t most_helpers = 31;

  float share_of(uint64_t bytes) const;
  /// These two need the lock, which the second lets go of while it decodes.
  bool can_claim() const;
  void decode_next(Workspace& workspace);
  /// A helper's whole life.
  void help();

  const Index& index_;
  Job* jobs_ = nullptr;
  size_t count_ = 0;
  uint64_t total_bytes_ = 0, total_work_ = 0, bytes_taken_ = 0;
  Buffer ring_memory_;
  std::byte* ring_ = nullptr;
  size_t ring_size_ = 0;
  Workspace workspace_;  ///< The owner's. Each helper has its own.
  std::array<Thread, most_helpers> helpers_;
  size_t helper_count_ = 0;

  /// Guards each Job's outcome, and changes to what follows.
  Mutex mutex_;
  size_t claimed_ = 0, taken_ = 0;  ///< Counts of jobs. Only the owner changes `taken_`.
  Condition has_room_;              ///< Helpers wait for this.
  Condition has_band_;              ///< The owner waits for this.
};

}  // namespace atlasbin::detail
