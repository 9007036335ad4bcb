#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>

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

const GivenOption* Arguments::find(std::string_view option) const {
  const auto found = std::ranges::find(options_, option, &GivenOption::name);
  return found != options_.end() ? &*found : nullptr;
}

std::vector<std::filesystem::path> Arguments::paths(std::string_view option) const {
  std::vector<std::filesystem::path> paths;
  for (const GivenOption& given : options_) {
    if (given.name == option) paths.push_back(boost::any_cast<std::filesystem::path>(given.value));
  }
  return paths;
}

void Arguments::exclude(std::string_view option, std::string_view other) const {
  if (has(option) && has(other)) {
    throw Error("--{} and --{} contradict each other; keep one", option, other);
  }
}

void Arguments::need(std::string_view option, std::string_view other) const {
  if (has(option) && !has(other)) {
    throw Error("--{} has no effect without --{}; add that or drop it", option, other);
  }
}

std::string Arguments::spelt_without(std::initializer_list<std::string_view> options) const {
  std::string text;
  std::vector<GivenOption> by_name = options_;
  std::ranges::stable_sort(by_name, {}, &GivenOption::name);
  for (const GivenOption& given : by_name) {
    if (std::ranges::count(options, given.name) != 0) continue;
    text += fmt::format("--{}={}{}", given.name, given.text, '\0');
  }
  for (const std::string& operand : operands_) text += '\0' + operand;
  return text;
}

}  // namespace baker
