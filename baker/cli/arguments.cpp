#include "cli/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "model/diagnostics.hpp"
#include "model/text.hpp"

namespace baker {

std::vector<std::filesystem::path> Arguments::operands(size_t least, size_t most,
                                                       std::string_view what) const {
  if (operands_.size() < least || operands_.size() > most) {
    throw Error("expected {}, but got {}; see --help", what, counted(operands_.size(), "path"));
  }
  std::vector<std::filesystem::path> paths(operands_.size());
  std::ranges::transform(operands_, paths.begin(), to_path);
  return paths;
}

std::string Arguments::text(const std::string& option) const {
  return has(option) ? options_.at(option).front() : "";
}

std::vector<std::string> Arguments::texts(const std::string& option) const {
  return has(option) ? options_.at(option) : std::vector<std::string>();
}

std::filesystem::path Arguments::path(const std::string& option) const {
  return to_path(text(option));
}

std::vector<std::filesystem::path> Arguments::paths(const std::string& option) const {
  std::vector<std::filesystem::path> paths;
  std::ranges::transform(texts(option), std::back_inserter(paths), to_path);
  return paths;
}

std::optional<int32_t> Arguments::number(const std::string& option, int32_t least,
                                         int32_t most) const {
  if (!has(option)) return std::nullopt;
  const std::string digits = text(option);
  int32_t value = 0;
  const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (problem != std::errc() || end != digits.data() + digits.size() || value < least ||
      value > most) {
    throw Error("--{} takes a whole number from {} to {}, not {}", option, least, most,
                excerpt(digits));
  }
  return value;
}

std::optional<size_t> Arguments::choice(const std::string& option,
                                        const std::vector<std::string_view>& choices) const {
  if (!has(option)) return std::nullopt;
  const auto found = std::ranges::find(choices, text(option));
  if (found == choices.end()) {
    throw Error("--{} takes one of {}, not {}", option, fmt::join(choices, ", "),
                excerpt(text(option)));
  }
  return static_cast<size_t>(found - choices.begin());
}

unsigned Arguments::threads() const {
  return static_cast<unsigned>(number("jobs", 1, 1024).value_or(0));
}

void Arguments::exclude(const std::string& option, const std::string& other) const {
  if (has(option) && has(other)) {
    throw Error("--{} and --{} contradict each other; keep one", option, other);
  }
}

void Arguments::need(const std::string& option, const std::string& other) const {
  if (has(option) && !has(other)) {
    throw Error("--{} has no effect without --{}; add that or drop it", option, other);
  }
}

std::string Arguments::spelt_without(std::initializer_list<std::string_view> options) const {
  std::string text;
  for (const auto& [option, values] : options_) {
    if (std::ranges::count(options, option) != 0) continue;
    for (const std::string& value : values) text += fmt::format("--{}={}{}", option, value, '\0');
  }
  for (const std::string& operand : operands_) text += '\0' + operand;
  return text;
}

}  // namespace baker
