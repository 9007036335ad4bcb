#include "bake/bake.hpp"

#include "bake/depfile.hpp"
#include "bake/id_header.hpp"
#include "bake/outputs.hpp"
#include "bake/write_atlasbin.hpp"

namespace baker {
namespace {

/// Every stage runs even after errors, so that one run reports them all.
std::optional<BakeSummary> run_pipeline(const Job& job) {
  const auto& [options, workers, diagnostics, progress] = job;
  FileFinder finder(options.include_folders);
  const Catalog catalog = gather(options, finder, workers, diagnostics);
  const std::vector<Sheet> sheets = resolve(catalog, options, finder, diagnostics);
  check_output_paths(options, finder.dependencies(), diagnostics);

  Payload payload(job);
  const size_t sprites = catalog.sprite_count();
  const std::vector<BakedFont> fonts = bake_fonts(catalog, payload, job);
  const Layout layout = options.repack ? repack(sheets, sprites, *options.repack, payload, job)
                                       : keep_sheets(sheets, sprites, payload, job);

  const std::string header =
      options.header.empty() ? "" : id_header(catalog, options.header_namespace);
  const std::string rules =
      options.depfile.empty() ? "" : depfile(options.output, finder.dependencies(), diagnostics);
  if (diagnostics.failed()) return std::nullopt;

  OutputFile out(options.output);
  const uint64_t size = write_atlasbin(out, catalog, layout, fonts, payload, options.alpha);
  commit_outputs(out, header, rules, options);
  return BakeSummary{catalog.atlases.size(), sprites, layout.pages.size(),
                     fonts.size(),           size,    layout.repack};
}

}  // namespace

BakeResult bake(const BakeOptions& options, const Progress& progress) {
  Workers workers(options.threads);
  Diagnostics diagnostics(options.strict);
  std::optional<BakeSummary> summary;
  diagnostics.attempt({}, 0, [&] {
    summary = run_pipeline({options, workers, diagnostics, progress});
  });
  return {diagnostics.sorted(), std::move(summary)};
}

}  // namespace baker
