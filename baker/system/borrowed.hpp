#pragma once

#include <list>
#include <mutex>

namespace baker {

/// The sole use of a T, such as a decoder, that is costly to make and so is kept for the next user.
/// A thread_local cannot do this, because MinGW frees its memory before running its destructor.
template <class T>
class Borrowed {
 public:
  Borrowed() {
    const std::scoped_lock lock(mutex);
    if (idle.empty()) idle.emplace_back();
    held_.splice(held_.begin(), idle, idle.begin());
  }
  Borrowed(const Borrowed&) = delete;
  Borrowed& operator=(const Borrowed&) = delete;
  ~Borrowed() {
    const std::scoped_lock lock(mutex);
    idle.splice(idle.begin(), held_);
  }

  T& operator*() { return held_.front(); }
  T* operator->() { return &held_.front(); }

 private:
  static inline std::mutex mutex;
  static inline std::list<T> idle;
  std::list<T> held_;
};

}  // namespace baker
