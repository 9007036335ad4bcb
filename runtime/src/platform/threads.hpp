// The system's own threads. std::thread throws, and would make a C program link the C++ library.
#pragma once

#ifndef _WIN32
#include <pthread.h>
#endif

namespace atlasbin::detail {

/// At least 1.
unsigned core_count();

class Mutex {
 public:
  Mutex() = default;
  Mutex(const Mutex&) = delete;
  Mutex& operator=(const Mutex&) = delete;
  ~Mutex();

  void lock();
  void unlock();

 private:
  friend class Condition;
#ifdef _WIN32
  void* native_ = nullptr;  // An SRWLOCK.
#else
  pthread_mutex_t native_ = PTHREAD_MUTEX_INITIALIZER;
#endif
};

class Condition {
 public:
  Condition() = default;
  Condition(const Condition&) = delete;
  Condition& operator=(const Condition&) = delete;
  ~Condition();

  /// Unlocks `mutex` meanwhile. It may also return for no reason.
  void wait(Mutex& mutex);
  void notify_one();
  void notify_all();

 private:
#ifdef _WIN32
  void* native_ = nullptr;  // A CONDITION_VARIABLE.
#else
  pthread_cond_t native_ = PTHREAD_COND_INITIALIZER;
#endif
};

/// Must stay where it is from start() until join().
class Thread {
 public:
  /// False if the system has no thread to give, as on the web without pthreads.
  bool start(void (*run)(void* argument), void* argument);
  void join();

 private:
  void (*run_)(void* argument) = nullptr;
  void* argument_ = nullptr;
#ifdef _WIN32
  void* native_ = nullptr;  // A HANDLE.
#else
  pthread_t native_{};
#endif
};

}  // namespace atlasbin::detail
