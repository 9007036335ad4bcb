#pragma once

#include <boost/any.hpp>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace baker {

struct GivenOption {
  std::string name;  ///< Its long name.
  std::string text;
  boost::any value;  ///< Of the type that its description gives.
};

/// A command line whose values have all been checked.
class Arguments {
 public:
  Arguments(std::vector<GivenOption> options, std::vector<std::string> operands)
      : options_(std::move(options)), operands_(std::move(operands)) {}

  /// Throws an Error unless there are from `least` to `most`. `what` says what they should be.
  std::vector<std::filesystem::path> operands(size_t least, size_t most,
                                              std::string_view what) const;

  /// As they were given.
  const std::vector<GivenOption>& options() const { return options_; }
  bool has(std::string_view option) const { return find(option) != nullptr; }

  template <class T>
  std::optional<T> get(std::string_view option) const {
    const GivenOption* given = find(option);
    return given != nullptr ? std::optional(boost::any_cast<T>(given->value)) : std::nullopt;
  }
  /// Empty when the option is not given.
  std::filesystem::path path(std::string_view option) const {
    return get<std::filesystem::path>(option).value_or("");
  }
  std::vector<std::filesystem::path> paths(std::string_view option) const;
  /// 0 stands for one on each core.
  unsigned threads() const { return static_cast<unsigned>(get<int32_t>("jobs").value_or(0)); }

  /// One text for the whole command line less those options, whatever the options' order.
  std::string spelt_without(std::initializer_list<std::string_view> options) const;

  /// Throws an Error if both are given.
  void exclude(std::string_view option, std::string_view other) const;
  /// Throws an Error if `option` is given without `other`.
  void need(std::string_view option, std::string_view other) const;

 private:
  const GivenOption* find(std::string_view option) const;

  std::vector<GivenOption> options_;
  std::vector<std::string> operands_;
};

}  // namespace baker
