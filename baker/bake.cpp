#include "bake.hpp"

#include "write/depfile.hpp"
#include "write/id_header.hpp"
#include "write/outputs.hpp"
#include "write/stamp.hpp"
#include "write/write_atlasbin.hpp"

namespace baker {
namespace {

/// Every stage runs even after errors, so that one run reports them all.
std::optional<BakeSummary> run_pipeline(const Job& job, Disk& disk) {
  const auto& [options, workers, diagnostics, progress] = job;
  if (options.is_tracked()) make_output_folders(options);
  FileFinder finder(disk, options.include_folders);
  const Catalog catalog = gather(options, finder, workers, diagnostics);
  const std::vector<Sheet> sheets = resolve(catalog, options, finder, diagnostics);
  const Sightings& inputs = disk.sightings();
  check_output_paths(options, inputs, diagnostics);

  Payload payload(job);
  const size_t sprites = catalog.sprite_count();
  const std::vector<BakedFont> fonts = bake_fonts(catalog, payload, job);
  const Layout layout = options.repack ? repack(sheets, sprites, *options.repack, payload, job)
                                       : keep_sheets(sheets, sprites, payload, job);

  const std::string header =
      options.header.empty() ? "" : id_header(catalog, options.header_namespace);
  if (!options.depfile.empty()) warn_of_unfollowable_paths(inputs, diagnostics);
  if (diagnostics.failed()) return std::nullopt;

  OutputFile out(options.output);
  const uint64_t size = write_atlasbin(out, catalog, layout, fonts, payload, options.alpha);
  commit_outputs(out, header, inputs, options);
  return BakeSummary{catalog.atlases.size(), sprites, layout.pages.size(),
                     fonts.size(),           size,    layout.repack};
}

}  // namespace

BakeResult bake(const BakeOptions& options, const Progress& progress) {
  Workers workers(options.threads);
  Diagnostics diagnostics(options.strict);
  Disk disk(options.is_tracked());
  BakeResult result;
  diagnostics.survive([&] {
    result.summary = run_pipeline({options, workers, diagnostics, progress}, disk);
  });
  if (options.is_tracked()) result.sightings = with_outputs(disk.sightings(), options);
  if (result.summary && !options.stamp.empty() &&
      !diagnostics.survive([&] { write_stamp(options.stamp, options.recipe, result.sightings); })) {
    result.summary.reset();
  }
  result.diagnostics = diagnostics.sorted();
  return result;
}

}  // namespace baker
