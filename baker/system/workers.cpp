#include "system/workers.hpp"

#include <algorithm>
#include <future>
#include <list>
#include <mutex>
#include <thread>

namespace baker {

/// One call of for_each(). The calling thread takes items from a shared counter, and before each
/// starts a helper on any thread of the budget that has become idle.
class Workers::Loop {
 public:
  Loop(std::atomic<int>& idle_threads, size_t count, const std::function<void(size_t)>& task)
      : idle_threads_(idle_threads), count_(count), task_(task) {}

  void run() {
    std::list<std::future<void>> helpers;
    for (size_t item = next_++; item < count_; item = next_++) {
      while (item + 1 + helpers.size() < count_ && claim_thread()) {
        helpers.push_back(std::async(std::launch::async, [this] { help(); }));
      }
      run_task(item);
    }
    // While this thread only waits, the loops inside the last tasks may use its core.
    ++idle_threads_;
    helpers.clear();
    --idle_threads_;
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  bool claim_thread() {
    int idle = idle_threads_;
    return idle > 0 && idle_threads_.compare_exchange_strong(idle, idle - 1);
  }

  void help() {
    for (size_t item = next_++; item < count_; item = next_++) run_task(item);
    ++idle_threads_;
  }

  void run_task(size_t item) {
    try {
      task_(item);
    } catch (...) {
      next_ = count_;
      std::call_once(failed_, [this] { failure_ = std::current_exception(); });
    }
  }

  std::atomic<int>& idle_threads_;
  size_t count_;
  const std::function<void(size_t)>& task_;
  std::atomic<size_t> next_ = 0;
  std::once_flag failed_;
  std::exception_ptr failure_;
};

Workers::Workers(unsigned threads)
    : idle_threads_(static_cast<int>(std::max(
                        1U, threads != 0 ? threads : std::thread::hardware_concurrency())) -
                    1) {}

void Workers::for_each(size_t count, const std::function<void(size_t)>& task) {
  Loop(idle_threads_, count, task).run();
}

}  // namespace baker
