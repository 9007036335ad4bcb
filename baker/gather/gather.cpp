#include "gather/gather.hpp"

#include <fmt/ranges.h>

#include "gather/assemble.hpp"
#include "import/importers.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

using IsUsed = std::function<bool(const std::string& identity)>;

std::map<std::string, size_t> count_unused_art(const Inputs& inputs, const IsUsed& is_used) {
  std::map<std::string, size_t> counts;
  for (const auto& [identity, input] : inputs.files) {
    if (input.role != FileRole::description && !is_used(identity)) {
      ++counts[extension_of(to_utf8(input.path.filename()))];
    }
  }
  return counts;
}

void report_idle_inputs(const Gathered& gathered, const Inputs& inputs, const IsUsed& is_used,
                        const Context& context) {
  const std::string advice =
      context.options.pixels
          ? "give images, fonts or descriptions of sprites, or folders that hold them"
          : "give descriptions of sprites, since --no-pixels passes over loose images";
  if (gathered.assets.atlases.empty() && gathered.assets.fonts.empty()) {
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
  const Inputs inputs = expand_inputs(context.options, disk, context.diagnostics);
  FileFinder finder(disk, context.options.include_folders, inputs);
  Catalog catalog = read_catalog(inputs, finder, context);

  Gathered gathered;
  SheetTable sheets(gathered.assets, finder, context);
  assemble(std::move(catalog.atlases), catalog.fonts, inputs, sheets, gathered.assets, context);

  const IsUsed is_used = [&](const std::string& identity) {
    return sheets.has(identity) || catalog.used.contains(identity);
  };
  gathered.passed_over = {count_unused_art(inputs, is_used), catalog.other_entries};
  // An input with an error gives nothing either, and needs no second message.
  if (!context.diagnostics.failed()) report_idle_inputs(gathered, inputs, is_used, context);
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
