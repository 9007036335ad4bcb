#pragma once

#include <ostream>
#include <span>

#include "cli/arguments.hpp"

namespace baker {

enum ExitCode { exit_success = 0, exit_different = 1, exit_error = 2 };

struct Console {
  std::ostream& out;
  std::ostream& err;
  bool colour_on_out = false;
  bool err_is_terminal = false;
};

struct Option {
  const char* names;  ///< "long" or "long,s".
  const char* value;  ///< What the help calls its value; null for a flag.
  const char* help;
  bool repeats = false;
};

inline constexpr Option threads_option{"jobs,j", "N", "threads to use (default: one a core)"};

struct Command {
  std::string_view name;
  std::string_view usage;
  std::string_view summary;
  std::vector<Option> options;
  std::string_view examples;
  ExitCode (*run)(const Arguments&, const Console&);
};

Command bake_command();
Command inspect_command();
Command verify_command();
Command unpack_command();
Command diff_command();

/// Throws an Error for an unknown, repeated or incomplete option. Every command also takes --help.
Arguments parse_arguments(const Command& command, std::span<const std::string> words);
std::string help_for(const Command& command);

}  // namespace baker
