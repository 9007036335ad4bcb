#include "platform/threads.hpp"
#include "platform/windows.hpp"

namespace atlasbin::detail {

static_assert(sizeof(SRWLOCK) == sizeof(void*) && sizeof(CONDITION_VARIABLE) == sizeof(void*));

unsigned core_count() {
  SYSTEM_INFO system{};
  GetSystemInfo(&system);
  return system.dwNumberOfProcessors;
}

Mutex::~Mutex() = default;
void Mutex::lock() { AcquireSRWLockExclusive(reinterpret_cast<SRWLOCK*>(&native_)); }
void Mutex::unlock() { ReleaseSRWLockExclusive(reinterpret_cast<SRWLOCK*>(&native_)); }

Condition::~Condition() = default;

void Condition::wait(Mutex& mutex) {
  SleepConditionVariableSRW(reinterpret_cast<CONDITION_VARIABLE*>(&native_),
                            reinterpret_cast<SRWLOCK*>(&mutex.native_), INFINITE, 0);
}

void Condition::notify_one() {
  WakeConditionVariable(reinterpret_cast<CONDITION_VARIABLE*>(&native_));
}

void Condition::notify_all() {
  WakeAllConditionVariable(reinterpret_cast<CONDITION_VARIABLE*>(&native_));
}

bool Thread::start(void (*run)(void* argument), void* argument) {
  run_ = run;
  argument_ = argument;
  // Not a lambda: for 32-bit x86, GCC cannot give one the calling convention that WINAPI names.
  struct Entry {
    static DWORD WINAPI enter(void* self) {
      const Thread& thread = *static_cast<const Thread*>(self);
      thread.run_(thread.argument_);
      return 0;
    }
  };
  native_ = CreateThread(nullptr, 0, Entry::enter, this, 0, nullptr);
  return native_ != nullptr;
}

void Thread::join() {
  WaitForSingleObject(native_, INFINITE);
  CloseHandle(native_);
}

}  // namespace atlasbin::detail
