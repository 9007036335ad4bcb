#include "cli/command.hpp"
#include "diff/diff_output.hpp"
#include "html/reports.hpp"
#include "system/output_file.hpp"
#include "write/source_guard.hpp"

namespace baker {
namespace {

ExitCode run_diff(const Arguments& arguments, const Console& console) {
  arguments.exclude("json", "markdown");
  if (arguments.has("html")) refuse_to_replace_source(arguments.path("html"), OutputKind::html);
  const auto paths = arguments.operands(2, 2, "an old and a new file");
  const int32_t tolerance = arguments.get<int32_t>("tolerance").value_or(0);
  Workers workers(arguments.threads());
  const BakedFile before(paths[0], workers);
  const BakedFile after(paths[1], workers);
  const Sides sides{before, after, arguments.has("ignore-layout"), tolerance};

  const std::vector<Change> changes = diff(sides);
  if (arguments.has("html")) write_file(arguments.path("html"), diff_html(sides, changes));
  console.out << (arguments.has("json")       ? diff_json(sides, changes)
                  : arguments.has("markdown") ? diff_markdown(sides, changes)
                                              : diff_text(sides, changes, console.colour_on_out));
  return changes.empty() ? exit_success : exit_different;
}

}  // namespace

Command diff_command() {
  return {"diff",
          "OLD NEW [OPTION...]",
          "Say how the content of two baked files differs. Exits 1 if it does.",
          {{"json", "print JSON"},
           {"markdown", "print a short report for a pull request"},
           path_option("html", "FILE", "also write a page with before, after and difference"),
           {"ignore-layout", "compare only what sprites draw, wherever they lie"},
           number_option("tolerance", 0, 255,
                         "let each channel of a pixel be off by up to N of 255 (default 0)"),
           threads_option()},
          "  atlasbin diff baseline.atlasbin assets.atlasbin\n"
          "  atlasbin diff old.atlasbin new.atlasbin --markdown --html report.html\n"
          "  atlasbin diff plain.atlasbin repacked.atlasbin --ignore-layout\n",
          run_diff};
}

}  // namespace baker
