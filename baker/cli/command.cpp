#include "cli/command.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "model/diagnostics.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

namespace po = boost::program_options;

std::vector<Option> options_with_help(const Command& command) {
  std::vector<Option> options = command.options;
  options.push_back({"help,h", nullptr, "show this help"});
  return options;
}

std::string_view long_name(const Option& option) {
  const std::string_view names = option.names;
  return names.substr(0, names.find(','));
}

std::vector<po::option> split_options(const std::vector<Option>& options,
                                      std::span<const std::string> words) {
  po::options_description known;
  for (const Option& option : options) {
    known.add_options()(option.names, new po::untyped_value(option.value == nullptr));
  }
  try {
    return po::command_line_parser(std::vector(words.begin(), words.end()))
        .options(known)
        .style(po::command_line_style::default_style & ~po::command_line_style::allow_guessing)
        .run()
        .options;
  } catch (const po::error& problem) {
    throw Error("{}; see --help", problem.what());
  }
}

}  // namespace

Arguments parse_arguments(const Command& command, std::span<const std::string> words) {
  std::ranges::for_each(words, refuse_misquoted);
  const std::vector<Option> options = options_with_help(command);
  std::map<std::string, std::vector<std::string>> values;
  std::vector<std::string> operands;
  for (const po::option& given : split_options(options, words)) {
    const std::string value = given.value.empty() ? "" : given.value.front();
    const auto option = std::ranges::find(options, given.string_key, long_name);
    if (option == options.end()) {
      operands.push_back(value);
      continue;
    }
    // Otherwise `-o --strict` would write a file of that name.
    if (option->value != nullptr && (value.empty() || value.starts_with("--"))) {
      throw Error("--{} needs a value", given.string_key);
    }
    std::vector<std::string>& list = values[given.string_key];
    if (!list.empty() && !option->repeats && list.front() != value) {
      throw Error("--{} is given twice, with different values; keep one", given.string_key);
    }
    list.push_back(value);
  }
  return {std::move(values), std::move(operands)};
}

std::string help_for(const Command& command) {
  std::string help = fmt::format("Usage: atlasbin {} {}\n\n{}\n\nOptions:\n", command.name,
                                 command.usage, command.summary);
  for (const Option& option : options_with_help(command)) {
    const std::string_view short_name =
        std::string_view(option.names).substr(long_name(option).size());
    const std::string spelling =
        fmt::format("{}--{} {}", short_name.empty() ? "    " : fmt::format("-{}, ", short_name[1]),
                    long_name(option), option.value != nullptr ? option.value : "");
    help += fmt::format("  {:24}{}\n", spelling, option.help);
  }
  return help + fmt::format("\nExamples:\n{}", command.examples);
}

}  // namespace baker
