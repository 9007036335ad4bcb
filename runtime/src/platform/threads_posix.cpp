#include <unistd.h>

#include <algorithm>

#include "platform/threads.hpp"

namespace atlasbin::detail {

unsigned core_count() { return static_cast<unsigned>(std::max(sysconf(_SC_NPROCESSORS_ONLN), 1L)); }

Mutex::~Mutex() { pthread_mutex_destroy(&native_); }
void Mutex::lock() { pthread_mutex_lock(&native_); }
void Mutex::unlock() { pthread_mutex_unlock(&native_); }

Condition::~Condition() { pthread_cond_destroy(&native_); }
void Condition::wait(Mutex& mutex) { pthread_cond_wait(&native_, &mutex.native_); }
void Condition::notify_one() { pthread_cond_signal(&native_); }
void Condition::notify_all() { pthread_cond_broadcast(&native_); }

bool Thread::start(void (*run)(void* argument), void* argument) {
  run_ = run;
  argument_ = argument;
  const auto enter = [](void* self) -> void* {
    const Thread& thread = *static_cast<const Thread*>(self);
    thread.run_(thread.argument_);
    return nullptr;
  };
  return pthread_create(&native_, nullptr, enter, this) == 0;
}

void Thread::join() { pthread_join(native_, nullptr); }

}  // namespace atlasbin::detail
