#include "cli/command.hpp"
#include "html/reports.hpp"
#include "read/inspect.hpp"
#include "system/output_file.hpp"
#include "write/source_guard.hpp"

namespace baker {
namespace {

ExitCode run_inspect(const Arguments& arguments, const Console& console) {
  if (arguments.has("html")) refuse_to_replace_source(arguments.path("html"), OutputKind::html);
  Workers workers(arguments.threads());
  const BakedFile file(arguments.operands(1, 1, "one file").front(), workers);
  if (arguments.has("html")) write_file(arguments.path("html"), inspect_html(file));
  if (arguments.has("json")) {
    console.out << inspect_json(file);
  } else if (!arguments.has("html")) {
    console.out << inspect_text(file);
  }
  return exit_success;
}

}  // namespace

Command inspect_command() {
  return {"inspect",
          "FILE [OPTION...]",
          "List what a baked file holds, one stable line for each sprite.",
          {{"json", "print JSON instead"},
           path_option("html", "FILE", "write a page in which to explore sprites and animations"),
           threads_option()},
          "  atlasbin inspect assets.atlasbin\n"
          "  atlasbin inspect assets.atlasbin --html assets.html\n"
          "  git config diff.atlasbin.textconv 'atlasbin inspect'\n",
          run_inspect};
}

}  // namespace baker
