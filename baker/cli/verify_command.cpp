#include "cli/command.hpp"
#include "model/text.hpp"
#include "read/verify.hpp"

namespace baker {
namespace {

ExitCode run_verify(const Arguments& arguments, const Console& console) {
  Workers workers(arguments.threads());
  const BakedFile file(arguments.operands(1, 1, "one file").front(), workers);
  verify(file);
  console.out << printable(to_utf8(file.path())) << ": ok\n";
  return exit_success;
}

}  // namespace

Command verify_command() {
  return {"verify",
          "FILE [OPTION...]",
          "Check every checksum of a baked file, and decode every block.",
          {threads_option()},
          "  atlasbin verify assets.atlasbin\n",
          run_verify};
}

}  // namespace baker
