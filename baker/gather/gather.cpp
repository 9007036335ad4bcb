#include "gather/gather.hpp"

#include <fmt/ranges.h>

#include "gather/assemble.hpp"
#include "import/importers.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// Takes a key of Inputs::files itself, and no copy.
using IsUsed = std::function<bool(const std::string& identity)>;

std::map<std::string, size_t> count_unused_art(const Inputs& inputs, const IsUsed& is_used) {
  std::map<std::string, size_t> counts;
  for (const auto& [identity, input] : inputs.files) {
    if (is_used(identity)) continue;
    const std::string extension = extension_of(to_utf8(input.path.filename()));
    // Another program's .fnt is still a font.
    if (input.role != FileRole::description || extension == ".fnt") ++counts[extension];
  }
  return counts;
}

void report_idle_inputs(const Gathered& gathered, const Inputs& inputs, const IsUsed& is_used,
                        const Context& context) {
  const std::string advice =
      context.options.pixels
          ? "give images, fonts or descriptions of sprites, or folders that hold them"
          : "give descriptions of sprites, since --no-pixels passes over loose images";
  const Assets& assets = gathered.assets;
  if (assets.atlases.empty() && assets.fonts.empty() && assets.faces.empty()) {
    const std::string others = to_string(gathered.passed_over);
    context.diagnostics.error({}, "there is nothing to bake in any input{}; {}",
                              others.empty() ? "" : ", only " + others, advice);
    return;
  }
  for (size_t i = 0; i < inputs.reached.size(); ++i) {
    if (std::ranges::any_of(inputs.reached[i],
                            [&](const std::string* identity) { return is_used(*identity); })) {
      continue;
    }
    context.diagnostics.warning({context.options.inputs[i]}, "this input gives nothing; {}",
                                advice);
  }
}

}  // namespace

Gathered gather(Disk& disk, const Context& context) {
  const BakeOptions& options = context.options;
  Rules rules(options, context.diagnostics);
  const Inputs inputs = expand_inputs(options, rules, disk, context.diagnostics);
  FileFinder finder(disk, options.include_folders, inputs);
  ImageProbes probes;
  const Gathering gathering{context, inputs, rules, finder, probes};
  Catalog catalog = read_catalog(gathering);

  ExplainedFile explained(gathering);
  Assembled assembled = assemble(catalog, gathering, explained);
  warn_of_unparsed_files(catalog.unparsed, assembled.loose_images, context.diagnostics);

  Gathered gathered{std::move(assembled.assets), {}, explained.explanation()};
  const IsUsed is_used = [&](const std::string& identity) {
    return assembled.used_inputs.contains(&identity) || catalog.used.contains(identity) ||
           inputs.files.at(identity).role == FileRole::rules;
  };
  gathered.passed_over = {count_unused_art(inputs, is_used), catalog.other_entries};
  // A file with an error gives nothing and suits no rule, and needs no second message.
  const bool has_failed = context.diagnostics.has_real_errors();
  if (!has_failed) rules.report_idle_rules();
  if (!has_failed && options.explain.empty())
    report_idle_inputs(gathered, inputs, is_used, context);
  return gathered;
}

std::string to_string(const PassedOver& passed_over) {
  std::vector<std::string> phrases;
  phrases.reserve(passed_over.files.size() + 1);
  for (const auto& [extension, count] : passed_over.files) {
    phrases.push_back(counted(count, extension.empty() ? "image" : extension + " file"));
  }
  if (passed_over.list_entries != 0) {
    phrases.push_back(counted(passed_over.list_entries, "listed resource that is not art",
                              "listed resources that are not art"));
  }
  return fmt::to_string(fmt::join(phrases, ", "));
}

}  // namespace baker
