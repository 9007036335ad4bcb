#include <boost/nowide/args.hpp>
#include <cstdlib>

#include "cli/run.hpp"
#include "system/terminal.hpp"

namespace {

bool is_set(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value != '\0';
}

}  // namespace

int main(int argc, char** argv) {
  const boost::nowide::args as_utf8(argc, argv);
  const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
  const baker::StandardStream out = baker::standard_output();
  const baker::StandardStream err = baker::standard_error();
  return baker::run_command_line(
      words, {out.text, err.text, out.is_terminal && !is_set("NO_COLOR"), err.is_terminal});
}
