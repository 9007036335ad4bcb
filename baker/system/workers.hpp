#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace baker {

/// A budget of threads that loops share, nested loops included: one huge sheet uses every core for
/// its blocks, while many small sheets take a core each.
class Workers {
 public:
  /// 0 means one thread for each core.
  explicit Workers(unsigned threads);

  /// Calls `task` for 0 to count - 1, starting them in that order. If a task throws, no more
  /// start, and the exception comes out of this call.
  void for_each(size_t count, const std::function<void(size_t)>& task);

 private:
  class Loop;
  std::atomic<int> idle_threads_;
};

}  // namespace baker
