#include <boost/nowide/args.hpp>
#include <cstdlib>
#include <iostream>

#include "cli/run.hpp"

#ifdef _WIN32
#include <io.h>
#define isatty _isatty
#else
#include <unistd.h>
#endif

namespace {

bool is_set(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value != '\0';
}

}  // namespace

int main(int argc, char** argv) {
  const boost::nowide::args as_utf8(argc, argv);
  const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
  return baker::run_command_line(
      words, {std::cout, std::cerr, isatty(1) != 0 && !is_set("NO_COLOR"), isatty(2) != 0});
}
