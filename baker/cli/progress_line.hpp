#pragma once

#include <chrono>
#include <mutex>

#include "cli/command.hpp"

namespace baker {

/// One line on a terminal that counts the work of a long run, and is gone afterwards.
class ProgressLine {
 public:
  explicit ProgressLine(const Console& console) : console_(console) {}

  /// Any thread may call it.
  void update(std::string_view step, size_t done, size_t total);
  void erase();

 private:
  using Clock = std::chrono::steady_clock;

  void show(const std::string& text);

  const Console& console_;
  std::mutex mutex_;
  Clock::time_point next_update_ = Clock::now() + std::chrono::milliseconds(300);
  size_t width_ = 0;
};

}  // namespace baker
