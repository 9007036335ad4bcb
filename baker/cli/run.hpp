#pragma once

#include "cli/command.hpp"

namespace baker {

/// The whole program. `words` are UTF-8, and do not include the program's name.
ExitCode run_command_line(std::span<const std::string> words, const Console& console);

}  // namespace baker
