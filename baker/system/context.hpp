#pragma once

#include <functional>

#include "model/diagnostics.hpp"
#include "model/options.hpp"
#include "system/workers.hpp"

namespace baker {

/// Told how far a step has come, from any thread.
using Progress = std::function<void(std::string_view step, size_t done, size_t total)>;

/// What every stage of a bake needs.
struct Context {
  const BakeOptions& options;
  Workers& workers;
  Diagnostics& diagnostics;
  const Progress& progress;

  /// After an error nothing will be written. Inputs are still read and checked, so that one run
  /// reports every problem, but their pixels need go no further.
  bool has_no_errors() const { return !diagnostics.failed(); }

  /// Runs `task` for 0 to count - 1 on the workers, and reports the progress of `step`.
  void run(std::string_view step, size_t count, const std::function<void(size_t)>& task) const {
    std::atomic<size_t> done = 0;
    workers.for_each(count, [&](size_t item) {
      task(item);
      progress(step, ++done, count);
    });
  }
};

}  // namespace baker
