#include <bit>
#include <thread>

#include "bake.hpp"
#include "cli/command.hpp"
#include "cli/progress_line.hpp"
#include "gather/patterns.hpp"
#include "model/text.hpp"
#include "rebuild/stamp.hpp"
#include "system/stored_names.hpp"
#include "write/identifiers.hpp"

namespace baker {
namespace {

void check_combinations(const Arguments& arguments) {
  arguments.exclude("bleed", "premultiply");
  for (const char* option : {"bleed", "premultiply", "repack", "keep", "group", "padding",
                             "extrude", "max-size", "no-trim", "pot"}) {
    arguments.exclude("no-pixels", option);
  }
  if (!arguments.has("c-header")) arguments.need("namespace", "header");
  if (!arguments.has("output")) throw Error("there is no output; add -o OUT.atlasbin");
}

PackOptions pack_options(const Arguments& arguments) {
  constexpr int32_t largest_square = 16384;
  PackOptions options;
  options.padding = arguments.number("padding", 0, 1024).value_or(options.padding);
  options.extrude = arguments.number("extrude", 0, 1024).value_or(options.extrude);
  options.max_size = arguments.number("max-size", 1, largest_square).value_or(options.max_size);
  options.max_size_is_given = arguments.has("max-size");
  options.trim = !arguments.has("no-trim");
  options.power_of_two = arguments.has("pot");
  if (options.power_of_two && !std::has_single_bit(static_cast<uint32_t>(options.max_size))) {
    throw Error("--pot contradicts --max-size {}; make that a power of two", options.max_size);
  }
  return options;
}

std::string header_namespace(const Arguments& arguments, const fs::path& header) {
  if (!arguments.has("namespace")) {
    return to_global_identifier(name_from(header.stem()));
  }
  std::string name = arguments.text("namespace");
  if (!is_namespace_name(name)) {
    throw Error("--namespace {} is not a C++ namespace name; give one such as game::art",
                excerpt(name));
  }
  return name;
}

std::vector<std::string> patterns(const Arguments& arguments, const std::string& option) {
  const Patterns well_formed("--" + option, arguments.texts(option));
  return arguments.texts(option);
}

BakeOptions bake_options(const Arguments& arguments) {
  check_combinations(arguments);
  BakeOptions options;
  options.inputs = arguments.operands(1, SIZE_MAX, "at least one input");
  for (const fs::path& folder : arguments.paths("include")) {
    options.include_folders.push_back(as_stored({}, folder));
  }
  options.root = as_stored({}, arguments.path("root"));
  options.exclude = patterns(arguments, "exclude");
  options.keep = patterns(arguments, "keep");
  options.groups = patterns(arguments, "group");
  options.output = arguments.path("output");
  options.depfile = arguments.path("depfile");
  options.stamp = arguments.path("stamp");
  if (arguments.has("stamp")) {
    options.recipe = recipe_of(arguments.spelt_without({"jobs", "quiet", "watch"}));
  }
  options.watch = arguments.has("watch");
  options.header = arguments.path("header");
  options.header_namespace = header_namespace(arguments, options.header);
  options.c_header = arguments.path("c-header");
  options.c_header_namespace = header_namespace(arguments, options.c_header);
  if (const auto order = arguments.choice("key-order", {"rgb", "rbg"})) {
    options.key_order = static_cast<KeyOrder>(*order);
  }
  if (const auto level = arguments.choice("compress", {"none", "fast", "default", "best"})) {
    options.compression = static_cast<Compression>(*level);
  }
  if (arguments.has("bleed")) options.alpha = AlphaTreatment::bleed;
  if (arguments.has("premultiply")) options.alpha = AlphaTreatment::premultiply;
  options.repack = arguments.has("repack");
  options.packing = pack_options(arguments);
  options.pixels = !arguments.has("no-pixels");
  options.strict = arguments.has("strict");
  options.threads = arguments.threads();
  return options;
}

std::string size_text(uint64_t bytes) {
  const auto size = static_cast<double>(bytes);
  return bytes < 1000000 ? fmt::format("{:.1f} kB", size / 1e3)
                         : fmt::format("{:.1f} MB", size / 1e6);
}

std::string summary_text(const fs::path& output, const BakeSummary& summary) {
  std::string pages = counted(summary.pages, "page");
  if (summary.packing && summary.packing->page_pixels != 0) {
    pages += fmt::format(", packed {}% full",
                         100 * summary.packing->sprite_pixels / summary.packing->page_pixels);
  }
  std::string text =
      fmt::format("Baked {}: {}, {}{}, {}, {}, {}\n", printable(to_utf8(output)),
                  counted(summary.atlases, "atlas", "atlases"), counted(summary.sprites, "sprite"),
                  summary.animations != 0 ? ", " + counted(summary.animations, "animation") : "",
                  pages, counted(summary.fonts, "font"), size_text(summary.file_size));
  if (const std::string others = to_string(summary.passed_over); !others.empty()) {
    text += "Passed over " + printable(others) + '\n';
  }
  if (summary.packing && !summary.packing->cropped_sheets.empty()) {
    text += "Dropped the visible pixels outside any sprite from:\n";
    for (const std::string& sheet : summary.packing->cropped_sheets) {
      text += "  " + printable(sheet) + '\n';
    }
  }
  return text;
}

/// Prints no diagnostics if they are just the `known` ones.
BakeResult bake_and_report(const BakeOptions& options, bool quiet, const Console& console,
                           const std::vector<Diagnostic>& known = {}) {
  ProgressLine progress(console);
  BakeResult result = bake(options, [&](std::string_view step, size_t done, size_t total) {
    if (!quiet) progress.update(step, done, total);
  });
  progress.erase();

  std::string messages;
  for (const Diagnostic& diagnostic : result.diagnostics) messages += to_string(diagnostic) + '\n';
  if (result.diagnostics != known) console.err << messages;
  if (result.summary && !quiet) console.out << summary_text(options.output, *result.summary);
  return result;
}

/// Asks ten times a second, or less often where asking would take over a tenth of the time.
void wait_for_change(const Dependencies& dependencies) {
  using Clock = std::chrono::steady_clock;
  for (auto asked = Clock::now(); dependencies.still_hold(); asked = Clock::now()) {
    std::this_thread::sleep_for(
        std::max<Clock::duration>(std::chrono::milliseconds(100), 9 * (Clock::now() - asked)));
  }
}

ExitCode run_bake(const Arguments& arguments, const Console& console) {
  const BakeOptions options = bake_options(arguments);
  const bool quiet = arguments.has("quiet");
  std::optional<Dependencies> dependencies = read_stamp(options.stamp, options.recipe);
  if (!options.watch) {
    const bool is_current = dependencies && dependencies->still_hold();
    return is_current || bake_and_report(options, quiet, console).summary ? exit_success
                                                                          : exit_error;
  }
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

}  // namespace

Command bake_command() {
  return {"bake",
          "INPUT... -o OUT.atlasbin [OPTION...]",
          "Bake images, fonts and sprite atlases, or folders of them, into one file.",
          {{"output,o", "FILE", "the file to write"},
           {"include,I", "DIR", "also look here for images, atlases and fonts", true},
           {"root", "DIR", "name atlases and pages by their path from here"},
           {"exclude", "PATTERN", "hide these files and folders from the search", true},
           {"key-order", "ORDER", "rgb (default) or rbg: how to read a colour key"},
           {"compress", "LEVEL", "none, fast, default or best"},
           {"no-pixels", nullptr, "store no images, for an engine that loads its own"},
           {"bleed", nullptr, "give transparent pixels the nearest visible colour"},
           {"premultiply", nullptr, "multiply colour by alpha"},
           {"repack", nullptr, "also cut up and pack the sheets that atlases name"},
           {"keep", "PATTERN", "never pack these: each image stays a page", true},
           {"group", "PATTERN", "pack these onto pages of their own", true},
           {"padding", "N", "when packing: pixels between sprites (default 2)"},
           {"extrude", "N", "when packing: repeat edge pixels outward (default 0)"},
           {"max-size", "N", "when packing: the longest page side (default 4096)"},
           {"no-trim", nullptr, "when packing: keep transparent borders"},
           {"pot", nullptr, "when packing: make page sides powers of two"},
           {"header", "FILE", "write a C++ header of ids for sprites, animations and more"},
           {"c-header", "FILE", "write the same ids for C"},
           {"namespace", "NS", "a header's namespace or prefix (default: its file's stem)"},
           {"stamp", "FILE", "record what the bake read; do nothing while that is unchanged"},
           {"watch", nullptr, "keep running, and bake again whenever something changes"},
           {"depfile", "FILE", "write the dependencies for Make or Ninja"},
           {"strict", nullptr, "make warnings errors"},
           threads_option,
           {"quiet,q", nullptr, "hide the progress line and the summary"}},
          "  atlasbin bake art -o assets.atlasbin\n"
          "  atlasbin bake globalconfig.xml ui/icons.atlas -I textures -o assets.atlasbin\n"
          "  atlasbin bake art -o assets.atlasbin --repack --premultiply --header assets.h\n",
          run_bake};
}

}  // namespace baker
