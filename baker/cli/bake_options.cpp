#include "cli/bake_options.hpp"

#include <bit>

#include "model/text.hpp"
#include "rebuild/stamp.hpp"
#include "settings/rules_file.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "system/stored_names.hpp"
#include "write/identifiers.hpp"

namespace baker {
namespace {

Option option_for(const Setting& setting) {
  std::string help = setting.option_help;
  if (setting.option == AsOption::negated) return {setting.option_name(), help};
  const bool is_pattern = setting.option == AsOption::pattern;
  if (!is_pattern && setting.default_text != std::string_view("none")) {
    help += fmt::format(" (default {})", setting.default_text);
  }
  const auto check = [&setting, is_pattern](std::string_view text) {
    if (!is_pattern) return setting.parse(text);
    try {
      const Pattern well_formed(text.substr(text.starts_with('!') ? 1 : 0));
    } catch (const Error& problem) {
      throw Error("--{} {}", setting.key, problem.what());
    }
    return Assignment();
  };
  return {setting.key, help, is_pattern ? "PATTERN" : setting.value_name, check,
          is_pattern ? Repeats::yes : Repeats::no};
}

std::vector<OptionRule> option_rules(const Arguments& arguments) {
  std::vector<OptionRule> rules;
  for (const GivenOption& given : arguments.options()) {
    const auto setting = std::ranges::find(all_settings(), given.name, &Setting::option_name);
    if (setting == all_settings().end()) continue;
    rules.push_back({setting->key, setting->option == AsOption::negated ? "no" : given.text});
  }
  return rules;
}

void check_combinations(const Arguments& arguments) {
  arguments.exclude("bleed", "premultiply");
  for (const char* option :
       {"bleed", "premultiply", "repack", "keep", "padding", "extrude", "max-size", "no-trim",
        "pot", "format", "mips", "resolution", "layout-from"}) {
    arguments.exclude("no-pixels", option);
  }
  if (!arguments.has("c-header")) arguments.need("namespace", "header");
  if (!arguments.has("output") && !arguments.has("explain")) {
    throw Error("there is no output; add -o OUT.atlasbin");
  }
}

PackOptions pack_options(const Arguments& arguments) {
  PackOptions options;
  options.max_size = arguments.get<int32_t>("max-size").value_or(options.max_size);
  options.max_size_is_given = arguments.has("max-size");
  options.power_of_two = arguments.has("pot");
  if (options.power_of_two && !std::has_single_bit(static_cast<uint32_t>(options.max_size))) {
    throw Error("--pot contradicts --max-size {}; make that a power of two", options.max_size);
  }
  for (const char* option : {"padding", "extrude", "no-trim", "max-size", "pot", "layout-from"}) {
    if (arguments.has(option)) options.given.push_back(fmt::format("--{}", option));
  }
  return options;
}

std::string namespace_value(std::string_view name) {
  if (!is_namespace_name(name)) {
    throw Error("--namespace {} is not a C++ namespace name; give one such as game::art",
                excerpt(name));
  }
  return std::string(name);
}

std::string header_namespace(const Arguments& arguments, const fs::path& header) {
  return arguments.get<std::string>("namespace")
      .value_or(to_global_identifier(name_from(header.stem())));
}

/// For --explain without an input: the outermost folder on the file's path that has a rules file.
fs::path likely_input(const fs::path& file) {
  fs::path input = folder_of(file);
  for (fs::path folder = input;
       folder.has_filename() && folder != "." && folder.filename() != "..";) {
    folder = folder_of(folder);
    if (fs::exists(folder / rules_file_name)) input = folder;
  }
  return input;
}

/// Its path may start at the working folder or, as a pattern does, at an input folder.
fs::path file_to_explain(const fs::path& given, const BakeOptions& options) {
  if (fs::is_regular_file(given)) return as_stored({}, given);
  for (const fs::path& input : options.inputs) {
    if (fs::is_regular_file(input / given)) return as_stored(input, given);
  }
  throw LocatedError({given}, "there is no such file; correct the path after --explain");
}

}  // namespace

std::vector<Option> options_of_bake() {
  constexpr int32_t largest_square = 16384;
  std::vector<Option> options{
      path_option("output,o", "FILE", "the file to write"),
      path_option("include,I", "DIR", "also look here for images, atlases and fonts", Repeats::yes),
      path_option("root", "DIR", "name atlases and pages by their path from here"),
      path_option("rules", "FILE", "rules that follow those of each atlasbin.ini", Repeats::yes),
      path_option("explain", "FILE", "print the settings that this file gets, and bake nothing"),
      choice_option("key-order", "ORDER", {"rgb", "rbg"},
                    "rgb (default) or rbg: how to read a colour key"),
      choice_option("compress", "LEVEL", {"none", "fast", "default", "best"},
                    "none, fast, default or best"),
      {"no-pixels", "store no images, for an engine that loads its own"},
      {"bleed", "give transparent pixels the nearest visible colour"},
      {"premultiply", "multiply colour by alpha"},
      {"repack", "also cut up and pack the sheets that atlases name"}};
  for (const Setting& setting : all_settings()) {
    if (setting.option != AsOption::never) options.push_back(option_for(setting));
  }
  options.insert(
      options.end(),
      {number_option("max-size", 1, largest_square,
                     "the longest page side (default 4096, when packing)"),
       {"pot", "when packing: make page sides powers of two"},
       path_option("layout-from", "OLD",
                   "when packing: keep sprites where this .atlasbin has them"),
       path_option("header", "FILE", "write a C++ header of ids for sprites, animations and more"),
       path_option("c-header", "FILE", "write the same ids for C"),
       {"namespace", "a header's namespace or prefix (default: its file's stem)", "NS",
        namespace_value},
       path_option("stamp", "FILE",
                   "record what the bake read; do nothing while that is unchanged"),
       path_option("cache", "DIR", "keep finished work here, for quicker bakes of the same bytes"),
       {"watch", "keep running, and bake again whenever something changes"},
       path_option("depfile", "FILE", "write the dependencies for Make or Ninja"),
       {"strict", "make warnings errors"},
       threads_option(),
       {"quiet,q", "hide the progress line and the summary"}});
  return options;
}

BakeOptions bake_options(const Arguments& arguments) {
  check_combinations(arguments);
  BakeOptions options;
  options.inputs =
      arguments.operands(arguments.has("explain") ? 0 : 1, SIZE_MAX, "at least one input");
  if (arguments.has("explain")) {
    options.explain = file_to_explain(arguments.path("explain"), options);
    if (options.inputs.empty()) options.inputs.push_back(likely_input(options.explain));
  }
  for (const fs::path& folder : arguments.paths("include")) {
    options.include_folders.push_back(as_stored({}, folder));
  }
  options.root = as_stored({}, arguments.path("root"));
  options.rules = option_rules(arguments);
  options.rules_files = arguments.paths("rules");

  options.output = arguments.path("output");
  options.depfile = arguments.path("depfile");
  options.stamp = arguments.path("stamp");
  if (arguments.has("stamp")) {
    options.recipe = recipe_of(arguments.spelt_without({"jobs", "quiet", "watch", "cache"}));
  }
  options.watch = arguments.has("watch");
  options.cache = arguments.path("cache");
  if (options.watch && options.cache.empty()) {
    options.cache = folder_of(options.stamp.empty() ? options.output : options.stamp);
  }
  options.layout_from = arguments.path("layout-from");
  options.header = arguments.path("header");
  options.header_namespace = header_namespace(arguments, options.header);
  options.c_header = arguments.path("c-header");
  options.c_header_namespace = header_namespace(arguments, options.c_header);

  if (const auto order = arguments.get<size_t>("key-order")) {
    options.key_order = static_cast<KeyOrder>(*order);
  }
  if (const auto level = arguments.get<size_t>("compress")) {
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

}  // namespace baker
