#pragma once

#include <list>
#include <mutex>

namespace baker {

/// Borrows a T that is costly to make, such as a decoder, from a pool, and returns it afterwards.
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
