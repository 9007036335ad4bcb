#include "atlasbin/loader.hpp"

#include "loader/band_queue.hpp"

namespace atlasbin {

unsigned default_load_threads() { return std::min(detail::core_count(), 8U); }

Loader::Loader(Loader&& other) noexcept
    : queue_(std::exchange(other.queue_, nullptr)), result_(std::exchange(other.result_, {})) {}

Loader& Loader::operator=(Loader&& other) noexcept {
  Loader taken(std::move(other));
  std::swap(queue_, taken.queue_);
  result_ = taken.result_;
  return *this;
}

Loader::~Loader() { detail::destroy(queue_); }

void Loader::cancel() {
  if (done()) return;
  result_ = {Status::cancelled, queue_->front_page()};
  queue_->stop();
}

bool Loader::done() const { return !result_ || queue_ == nullptr || queue_->empty(); }

float Loader::progress() const {
  if (result_ && done()) return 1;
  return queue_ != nullptr ? queue_->progress() : 0;
}

void Loader::open(const File& file) {
  result_ = {file.status()};
  if (!result_) return;
  queue_ = detail::create<detail::BandQueue>(*file.index_);
  if (queue_ == nullptr) result_ = {Status::out_of_memory};
}

void Loader::add(uint32_t page) {
  if (!result_) return;
  if (const Status status = queue_->add(page); status != Status::ok) result_ = {status, page};
}

void Loader::start(unsigned threads, size_t read_ahead) {
  if (done()) return;
  if (const Status status = queue_->start(threads, read_ahead); status != Status::ok) {
    result_ = {status, queue_->front_page()};
  }
}

bool Loader::peek(Band& band, size_t room, Wait wait) {
  if (done() || queue_->front_bytes() > room || !queue_->ready(wait == Wait::yes)) return false;
  const Result<Band> front = queue_->front();
  if (!front) {
    result_ = {front.status(), queue_->front_page()};
    queue_->stop();
    return false;
  }
  band = *front;
  return true;
}

void Loader::pop() { queue_->pop(); }

}  // namespace atlasbin
