#pragma once

#include <ostream>
#include <span>

#include "cli/arguments.hpp"
#include "model/diagnostics.hpp"
#include "settings/checked_value.hpp"

namespace baker {

enum ExitCode { exit_success = 0, exit_different = 1, exit_error = 2 };

struct Console {
  std::ostream& out;
  std::ostream& err;
  bool colour_on_out = false;
  bool err_is_terminal = false;

  void report(std::span<const Diagnostic> diagnostics) const;
};

struct Option {
  std::string names;  ///< "long" or "long,s".
  std::string help;
  const char* value_name = nullptr;  ///< Null for a flag.
  ParseValue parse = {};
  Repeats repeats = Repeats::no;
};

/// Their values are a std::filesystem::path, an int32_t, and a size_t among the `choices`.
Option path_option(const char* names, const char* value_name, const char* help,
                   Repeats repeats = Repeats::no);
Option number_option(const char* names, int32_t least, int32_t most, const char* help);
Option choice_option(const char* names, const char* value_name,
                     std::vector<std::string_view> choices, const char* help);
Option threads_option();

struct Command {
  std::string_view name;
  std::string_view usage;
  std::string_view summary;
  std::vector<Option> options;
  std::string_view examples;
  ExitCode (*run)(const Arguments&, const Console&);
  std::string (*more_help)() = nullptr;
};

Command bake_command();
Command inspect_command();
Command verify_command();
Command unpack_command();
Command diff_command();

/// Throws an Error for an unknown, repeated, incomplete or wrong option. Every command also takes
/// --help.
Arguments parse_arguments(const Command& command, std::span<const std::string> words);
std::string help_for(const Command& command);

}  // namespace baker
