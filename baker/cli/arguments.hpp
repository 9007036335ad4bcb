#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace baker {

/// A parsed command line. Options go by their long names. A bad value throws an Error.
class Arguments {
 public:
  Arguments(std::map<std::string, std::vector<std::string>> options,
            std::vector<std::string> operands)
      : options_(std::move(options)), operands_(std::move(operands)) {}

  /// Throws unless there are from `least` to `most`. `what` says what they should be.
  std::vector<std::filesystem::path> operands(size_t least, size_t most,
                                              std::string_view what) const;

  bool has(const std::string& option) const { return options_.contains(option); }
  /// Empty when the option is not given.
  std::string text(const std::string& option) const;
  std::vector<std::string> texts(const std::string& option) const;
  std::filesystem::path path(const std::string& option) const;
  std::vector<std::filesystem::path> paths(const std::string& option) const;
  std::optional<int32_t> number(const std::string& option, int32_t least, int32_t most) const;
  /// The value's position among `choices`.
  std::optional<size_t> choice(const std::string& option,
                               const std::vector<std::string_view>& choices) const;
  /// 0 stands for one a core.
  unsigned threads() const;

  /// One text for the whole command line less those options, whatever the options' order.
  std::string spelt_without(std::initializer_list<std::string_view> options) const;

  void exclude(const std::string& option, const std::string& other) const;
  void need(const std::string& option, const std::string& other) const;

 private:
  std::map<std::string, std::vector<std::string>> options_;
  std::vector<std::string> operands_;
};

}  // namespace baker
