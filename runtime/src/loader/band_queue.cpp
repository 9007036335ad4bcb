#include "loader/band_queue.hpp"

#include <bit>
#include <memory>

#include "format.hpp"
#include "index/records.hpp"

namespace atlasbin::detail {
namespace {

/// In a load that waits, a thread must pay for its start and its fresh memory. That takes this much
/// work, which is about 2 ms.
constexpr uint64_t work_worth_a_thread = 4 << 20;

/// Reading a stored byte takes about as long as writing 16.
uint64_t work_of(const Block& block) { return block.stored.size() + block.byte_size / 16; }

/// How much of the ring a band of `bytes` takes: a canvas and its margins. Only an `original` page
/// can pass max_band_bytes. That is handed over where it lies in the file, so its room is never
/// written to, and only limits how far the helpers run ahead.
size_t room_for(size_t bytes) {
  const size_t lines = std::min<size_t>(bytes, format::max_band_bytes) / Buffer::alignment + 1;
  return lines * Buffer::alignment + 2 * canvas_margin;
}

}  // namespace

BandQueue::~BandQueue() {
  stop();
  for (Thread& helper : std::span(helpers_).first(helper_count_)) helper.join();
  deallocate(jobs_);
}

Status BandQueue::add(uint32_t page) {
  if (page >= index_.pages.size()) return Status::out_of_range;
  // A page without pixels has no blocks, and asking for one is how that gets reported.
  const uint32_t blocks = std::max(read<Page>(index_, page).block_count, 1U);
  // Pages may share blocks, so even a small file can list more than a 32-bit size_t can hold.
  if (count_ + blocks > SIZE_MAX / 4 / sizeof(Job)) return Status::out_of_memory;
  // The array's capacity is its count, rounded up to a power of two.
  if (jobs_ == nullptr || count_ + blocks > std::bit_ceil(count_)) {
    auto* larger = static_cast<Job*>(allocate(std::bit_ceil(count_ + blocks) * sizeof(Job)));
    if (larger == nullptr) return Status::out_of_memory;
    std::uninitialized_copy_n(jobs_, count_, larger);
    deallocate(std::exchange(jobs_, larger));
  }
  for (uint32_t block = 0; block < blocks; ++block) {
    const Block band = *index_.block(page, block);
    std::construct_at(&jobs_[count_++], Job{page, block, band.byte_size});
    total_bytes_ += band.byte_size;
    total_work_ += work_of(band);
  }
  return Status::ok;
}

Status BandQueue::start(unsigned threads, size_t read_ahead) {
  const std::span jobs(jobs_, count_);
  // However small a load is, a poll should not have to decode it.
  const uint64_t useful = read_ahead != 0 ? count_ : total_work_ / work_worth_a_thread;
  const auto helpers =
      static_cast<size_t>(std::min<uint64_t>({useful, std::max(threads, 1U) - 1, most_helpers}));

  size_t largest = 0;
  uint64_t all = 0;
  for (const Job& job : jobs) {
    largest = std::max(largest, room_for(job.bytes));
    all += room_for(job.bytes);
  }
  // Each thread needs room for the band that it decodes, and for one that waits to be taken.
  // Without helpers, every band takes the whole of a small ring, which thus stays in the cache.
  const size_t wanted = helpers == 0 ? largest : std::max(read_ahead, 2 * (helpers + 1) * largest);
  ring_size_ = static_cast<size_t>(std::min<uint64_t>({all, wanted, SIZE_MAX / 2}));
  ring_size_ -= ring_size_ % Buffer::alignment;
  ring_ = ring_memory_.reserve(ring_size_);
  if (ring_ == nullptr) return Status::out_of_memory;

  // The bands lie end to end. One that would cross the ring's end goes to its start instead.
  uint64_t end = 0;
  for (Job& job : jobs) {
    const size_t room = helpers == 0 ? ring_size_ : room_for(job.bytes);
    const uint64_t left_in_turn = ring_size_ - end % ring_size_;
    job.start = room <= left_in_turn ? end : end + left_in_turn;
    end = job.start + room;
  }

  const auto run = [](void* queue) { static_cast<BandQueue*>(queue)->help(); };
  while (helper_count_ < helpers && helpers_[helper_count_].start(run, this)) ++helper_count_;
  return Status::ok;
}

void BandQueue::stop() {
  mutex_.lock();
  claimed_ = count_;
  mutex_.unlock();
  has_room_.notify_all();
}

bool BandQueue::ready(bool waits) {
  const Job& job = jobs_[taken_];
  mutex_.lock();
  while (!job.is_decoded && (waits || helper_count_ == 0)) {
    can_claim() ? decode_next(workspace_) : has_band_.wait(mutex_);
  }
  const bool is_decoded = job.is_decoded;
  mutex_.unlock();
  return is_decoded;
}

Result<Band> BandQueue::front() const {
  const Job& job = jobs_[taken_];
  if (job.status != Status::ok) return job.status;
  const Block block = *index_.block(job.page, job.block);
  return Band{
      read<Page>(index_, job.page),       block.first_row, block.rows,  {job.pixels, job.bytes},
      share_of(bytes_taken_ + job.bytes), block.level,     block.width, block.height};
}

void BandQueue::pop() {
  bytes_taken_ += front_bytes();
  mutex_.lock();
  ++taken_;
  const bool has_work = can_claim();
  mutex_.unlock();
  if (has_work) has_room_.notify_one();
}

float BandQueue::share_of(uint64_t bytes) const {
  if (bytes == total_bytes_) return bytes != 0 ? 1.0F : 0.0F;
  // A float would round the share up to 1 while a few small bands of a large load remain.
  constexpr double below_one = 1 - 0x1p-24;
  const double share = static_cast<double>(bytes) / static_cast<double>(total_bytes_);
  return static_cast<float>(std::min(share, below_one));
}

bool BandQueue::can_claim() const {
  if (claimed_ == count_) return false;
  // Its room must end within one turn of the oldest band that is still in use.
  const Job& job = jobs_[claimed_];
  return job.start + room_for(job.bytes) <= jobs_[taken_].start + ring_size_;
}

void BandQueue::decode_next(Workspace& workspace) {
  Job& job = jobs_[claimed_++];
  const bool is_last = claimed_ == count_;
  const bool has_more = can_claim();
  mutex_.unlock();
  // Room for several bands wakes one helper, so each wakes the next. At the end they all leave, and
  // free their memory without waiting for the Loader to be destroyed.
  if (has_more) has_room_.notify_one();
  if (is_last) has_room_.notify_all();
  std::byte* canvas = ring_ + job.start % ring_size_ + canvas_margin;
  const auto band = view_block(workspace, index_, job.page, job.block, canvas);
  mutex_.lock();
  job.pixels = band->data();
  job.status = band.status();
  job.is_decoded = true;
  has_band_.notify_one();
}

void BandQueue::help() {
  Workspace workspace;
  mutex_.lock();
  while (claimed_ < count_) can_claim() ? decode_next(workspace) : has_room_.wait(mutex_);
  mutex_.unlock();
}

}  // namespace atlasbin::detail
