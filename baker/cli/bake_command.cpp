#include <thread>

#include "bake.hpp"
#include "cli/bake_options.hpp"
#include "cli/bake_summary.hpp"
#include "cli/progress_line.hpp"
#include "rebuild/stamp.hpp"
#include "settings/setting_table.hpp"

namespace baker {
namespace {

std::string rules_help() {
  return "\nKeys of an atlasbin.ini, under a [pattern], as in 'grid = 16x24':\n" + help_for_keys();
}

/// Prints no diagnostics if they are just the `known` ones.
BakeResult bake_and_report(const BakeOptions& options, bool quiet, const Console& console,
                           const std::vector<Diagnostic>& known = {}) {
  ProgressLine progress(console);
  BakeResult result = bake(options, [&](std::string_view step, size_t done, size_t total) {
    if (!quiet) progress.update(step, done, total);
  });
  progress.erase();

  if (result.diagnostics != known) console.report(result.diagnostics);
  if (result.summary && !quiet) console.out << summary_text(options, *result.summary);
  return result;
}

ExitCode explain_and_report(const BakeOptions& options, const Console& console) {
  Diagnostics diagnostics(options.strict);
  console.out << explain_file(options, diagnostics);
  console.report(diagnostics.sorted());
  return diagnostics.failed() ? exit_error : exit_success;
}

/// Asks ten times a second, or less often where asking would take over a tenth of the time.
void wait_for_change(const Dependencies& dependencies) {
  using Clock = std::chrono::steady_clock;
  for (auto asked = Clock::now(); dependencies.still_hold(); asked = Clock::now()) {
    std::this_thread::sleep_for(
        std::max<Clock::duration>(std::chrono::milliseconds(100), 9 * (Clock::now() - asked)));
  }
}

/// Returns only if standard output is lost. Without `dependencies` it starts with a bake. When the
/// system fails, as with a full disk, no change to the art would help, so it tries every second.
ExitCode watch(const BakeOptions& options, std::optional<Dependencies> dependencies, bool quiet,
               const Console& console) {
  if (!quiet) console.out << "Watching for changes; Ctrl+C stops.\n";
  while (console.out.flush()) {
    if (dependencies) wait_for_change(*dependencies);
    BakeResult result = bake_and_report(options, quiet, console);
    while (result.system_failed) {
      std::this_thread::sleep_for(std::chrono::seconds(1));
      result = bake_and_report(options, quiet, console, result.diagnostics);
    }
    dependencies = std::move(result.dependencies);
  }
  return exit_error;
}

ExitCode run_bake(const Arguments& arguments, const Console& console) {
  const BakeOptions options = bake_options(arguments);
  if (!options.explain.empty()) return explain_and_report(options, console);
  const bool quiet = arguments.has("quiet");
  std::optional<Dependencies> stamp = read_stamp(options.stamp, options.recipe);
  if (options.watch) return watch(options, std::move(stamp), quiet, console);
  if (stamp && stamp->still_hold()) return exit_success;
  return bake_and_report(options, quiet, console).summary ? exit_success : exit_error;
}

}  // namespace

Command bake_command() {
  return {
      "bake",
      "INPUT... -o OUT.atlasbin [OPTION...]",
      "Bake images, fonts and sprite atlases, or folders of them, into one file.",
      options_of_bake(),
      "  atlasbin bake art -o assets.atlasbin\n"
      "  atlasbin bake globalconfig.xml ui/icons.atlas -I textures -o assets.atlasbin\n"
      "  atlasbin bake art -o assets.atlasbin --repack --premultiply --header assets.h\n"
      "  atlasbin bake art -o phone.atlasbin --format astc4x4 --resolution 0.5 --rules phone.ini\n"
      "  atlasbin bake art --explain art/hero.png\n",
      run_bake,
      rules_help};
}

}  // namespace baker
