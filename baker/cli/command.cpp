#include "cli/command.hpp"

#include <boost/program_options/parsers.hpp>
#include <map>
#include <sstream>

#include "model/text.hpp"
#include "settings/setting_values.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

po::options_description options_of(const Command& command) {
  po::options_description known("Options", help_columns, help_columns / 2);
  for (const Option& option : command.options) {
    known.add_options()(option.names.c_str(),
                        option.value_name == nullptr
                            ? new po::untyped_value(true)
                            : checked_value(option.value_name, option.parse, option.repeats),
                        option.help.c_str());
  }
  known.add_options()("help,h", "show this help");
  return known;
}

std::vector<po::option> split_options(const po::options_description& known,
                                      std::span<const std::string> words) {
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

void Console::report(std::span<const Diagnostic> diagnostics) const {
  std::string lines;  // In one write, since standard error has no buffer.
  for (const Diagnostic& diagnostic : diagnostics) lines += to_string(diagnostic) + '\n';
  err << lines;
}

Option path_option(const char* names, const char* value_name, const char* help, Repeats repeats) {
  return {names, help, value_name, to_path, repeats};
}

Option number_option(const char* names, int32_t least, int32_t most, const char* help) {
  return {names, help, "N", [=](std::string_view text) { return whole_value(text, least, most); }};
}

Option choice_option(const char* names, const char* value_name,
                     std::vector<std::string_view> choices, const char* help) {
  return {names, help, value_name, [choices = std::move(choices)](std::string_view text) {
            return choice_value(text, choices);
          }};
}

Option threads_option() {
  return number_option("jobs,j", 1, 1024, "threads to use (default: one a core)");
}

Arguments parse_arguments(const Command& command, std::span<const std::string> words) {
  std::ranges::for_each(words, refuse_misquoted);
  const po::options_description known = options_of(command);
  std::vector<GivenOption> options;
  std::vector<std::string> operands;
  std::map<std::string, std::string> first_texts;
  for (const po::option& given : split_options(known, words)) {
    const std::string& name = given.string_key;
    const std::string text = given.value.empty() ? "" : given.value.front();
    if (name.empty()) {
      operands.push_back(text);
      continue;
    }
    const auto semantic = known.find(name, false).semantic();
    const bool is_flag = semantic->max_tokens() == 0;
    // Otherwise `-o --strict` would write a file of that name.
    if (!is_flag && (text.empty() || text.starts_with("--"))) {
      throw Error("--{} needs a value", name);
    }
    if (!semantic->is_composing() && first_texts.try_emplace(name, text).first->second != text) {
      throw Error("--{} is given twice, with different values; keep one", name);
    }
    options.push_back({name, text, is_flag ? true : parse_value(known, name, text, "--" + name)});
  }
  return {std::move(options), std::move(operands)};
}

std::string help_for(const Command& command) {
  std::ostringstream options;
  options << options_of(command);
  return fmt::format("Usage: atlasbin {} {}\n\n{}\n\n{}{}\nExamples:\n{}", command.name,
                     command.usage, command.summary, options.str(),
                     command.more_help != nullptr ? command.more_help() : "", command.examples);
}

}  // namespace baker
