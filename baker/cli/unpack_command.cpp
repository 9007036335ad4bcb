#include "cli/command.hpp"
#include "model/diagnostics.hpp"
#include "read/unpack.hpp"

namespace baker {
namespace {

ExitCode run_unpack(const Arguments& arguments, const Console& /*console*/) {
  if (!arguments.has("output")) throw Error("there is no output; add -o DIR");
  Workers workers(arguments.threads());
  unpack(BakedFile(arguments.operands(1, 1, "one file").front(), workers),
         arguments.path("output"));
  return exit_success;
}

}  // namespace

Command unpack_command() {
  return {"unpack",
          "FILE -o DIR [OPTION...]",
          "Write a baked file's pages as PNG, its fonts, and atlas.json.",
          {path_option("output,o", "DIR", "the folder to write into"), threads_option()},
          "  atlasbin unpack assets.atlasbin -o unpacked\n",
          run_unpack};
}

}  // namespace baker
