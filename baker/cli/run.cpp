#include "cli/run.hpp"

#include <algorithm>

#include "format.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

std::string overview(std::span<const Command> commands) {
  std::string text =
      "Usage: atlasbin COMMAND [ARGUMENT...]\n\n"
      "Bakes sprite atlases and fonts into one file that a game loads fast.\n\nCommands:\n";
  for (const Command& command : commands) {
    text += fmt::format("  {:9}{}\n", command.name, command.summary);
  }
  text += "\nExamples:\n";
  for (const Command& command : commands) {
    text += command.examples.substr(0, command.examples.find('\n') + 1);
  }
  return text +
         "\n'atlasbin COMMAND --help' lists a command's options; 'atlasbin --version' gives the "
         "version.\n"
         "Exit codes: 0 success, 1 the files differ, 2 any error.\n";
}

ExitCode dispatch(std::span<const std::string> words, const Console& console) {
  const std::array commands{bake_command(), inspect_command(), verify_command(), unpack_command(),
                            diff_command()};
  if (words.empty()) {
    console.err << overview(commands);
    return exit_error;
  }
  if (words[0] == "--version") {
    console.out << fmt::format("atlasbin {} (format {})\n", ATLASBIN_VERSION,
                               atlasbin::format::version);
    return exit_success;
  }
  const bool asks_help = words[0] == "--help" || words[0] == "-h" || words[0] == "help";
  if (asks_help && words.size() == 1) {
    console.out << overview(commands);
    return exit_success;
  }
  const std::string& name = words[asks_help ? 1 : 0];
  const auto command = std::ranges::find(commands, name, &Command::name);
  if (command == commands.end()) throw Error("there is no command {}; see --help", excerpt(name));

  const Arguments arguments = parse_arguments(*command, words.subspan(1));
  if (!asks_help && !arguments.has("help")) return command->run(arguments, console);
  console.out << help_for(*command);
  return exit_success;
}

}  // namespace

ExitCode run_command_line(std::span<const std::string> words, const Console& console) {
  Diagnostics diagnostics;
  ExitCode code = exit_error;
  diagnostics.survive([&] { code = dispatch(words, console); });
  if (!console.out.flush()) diagnostics.error({}, "cannot write to standard output");
  console.report(diagnostics.sorted());
  return diagnostics.failed() ? exit_error : code;
}

}  // namespace baker
