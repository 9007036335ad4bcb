#include <unistd.h>

#include <iostream>

#include "system/terminal.hpp"

namespace baker {

StandardStream standard_output() { return {std::cout, isatty(STDOUT_FILENO) != 0}; }

StandardStream standard_error() { return {std::cerr, isatty(STDERR_FILENO) != 0}; }

}  // namespace baker
