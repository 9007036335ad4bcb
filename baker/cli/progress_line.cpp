#include "cli/progress_line.hpp"

#include <fmt/format.h>

namespace baker {

void ProgressLine::update(std::string_view step, size_t done, size_t total) {
  const std::scoped_lock lock(mutex_);
  if (!console_.err_is_terminal || Clock::now() < next_update_) return;
  next_update_ = Clock::now() + std::chrono::milliseconds(100);
  show(fmt::format("Baking {}: {} of {}", step, done, total));
}

void ProgressLine::erase() {
  if (width_ != 0) show("");
}

void ProgressLine::show(const std::string& text) {
  console_.err << fmt::format("\r{:{}}\r", text, width_) << std::flush;
  width_ = text.size();
}

}  // namespace baker
