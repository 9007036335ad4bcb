#include "bake.hpp"

#include "layout/sheet_cache.hpp"
#include "model/text.hpp"
#include "old_file.hpp"
#include "rebuild/depfile.hpp"
#include "rebuild/open_cache.hpp"
#include "rebuild/stamp.hpp"
#include "texels/texels.hpp"
#include "write/outputs.hpp"
#include "write/write_atlasbin.hpp"

namespace baker {
namespace {

/// For a bake without pixels. The game draws the images as they are, so their descriptions decide.
AlphaTreatment alpha_of_images(const Assets& assets, const Context& context) {
  const auto premultiplied = std::ranges::find(assets.sheets, true, &Sheet::premultiplied);
  const auto straight = std::ranges::find(assets.sheets, false, &Sheet::premultiplied);
  if (premultiplied == assets.sheets.end()) return AlphaTreatment::keep;
  if (straight == assets.sheets.end()) return AlphaTreatment::premultiply;
  context.diagnostics.error(
      assets.locate(premultiplied->named_at),
      "{} is premultiplied and {} is not, but a file has one alpha mode; bake "
      "them apart, or without --no-pixels",
      excerpt(premultiplied->name), excerpt(straight->name));
  return AlphaTreatment::keep;
}

PageStore store_in(Payload& payload) {
  return {[&](const PageSpec& spec, std::span<const BandedImage> levels) {
            return payload.add_page(spec, levels);
          },
          [&](const PageSpec& spec, std::string_view file) {
            return payload.add_original(spec, std::as_bytes(std::span(file)));
          },
          [&](const PageSpec& spec, const KeyedPage& page) { return payload.add_page(spec, page); },
          [&](const PageSpec& spec, std::span<const Pixel> pixels) {
            return payload.texels_of(spec, pixels, spec.size);
          }};
}

/// Lays the assets out with the help of the old file and the cache, if the options name them.
Layout lay_out_after_earlier(const Assets& assets, const Dependencies& inputs, Payload& payload,
                             Cache* cache, const Context& context) {
  std::optional<BakedFile> old_file;
  std::optional<OldLayout> old_layout;
  if (const fs::path& path = context.options.layout_from; !path.empty()) {
    context.diagnostics.attempt(
        path, 0, [&] { old_layout = layout_in(old_file.emplace(path, context.workers), assets); });
  }
  std::optional<SheetCache> sheets;
  if (cache != nullptr) sheets.emplace(*cache, assets, inputs, context);
  Layout layout = lay_out(assets, store_in(payload), context,
                          {old_layout ? &*old_layout : nullptr, sheets ? &*sheets : nullptr});
  if (sheets && context.has_no_errors()) sheets->commit();
  return layout;
}

/// Every stage runs even after errors, so that one run reports them all.
std::optional<BakeSummary> run_pipeline(Disk& disk, Cache* cache, const Context& context) {
  const BakeOptions& options = context.options;
  prepare_outputs(options, disk);
  const Gathered gathered = gather(disk, context);
  const Assets& assets = gathered.assets;
  if (!options.layout_from.empty()) disk.look_at(options.layout_from);
  const Dependencies& inputs = disk.dependencies();
  check_output_paths(options, inputs, context.diagnostics);
  if (!options.depfile.empty()) warn_of_unfollowable_paths(inputs, context.diagnostics);

  AlphaTreatment alpha = options.alpha;
  if (options.pixels) {
    for (const Sheet& sheet : assets.sheets) require_texel_format(sheet.settings->format);
  } else {
    alpha = alpha_of_images(assets, context);
  }
  Payload payload(context, cache);
  const std::vector<EncodedFont> fonts = encode_fonts(assets, payload, context);
  const Layout layout = lay_out_after_earlier(assets, inputs, payload, cache, context);
  if (context.diagnostics.failed()) return std::nullopt;

  OutputFile out(options.output);
  const uint64_t size = write_atlasbin(out, assets, layout, fonts, payload, alpha);
  const bool has_depfile = !options.depfile.empty();
  WrittenStarts written =
      commit_outputs(out, assets, has_depfile ? depfile(options.output, inputs) : "", options);
  if (has_depfile) date_for_build_tools(inputs, options);
  disk.depend_on_outputs(std::move(written));
  return summarise(gathered, layout, payload, size);
}

BakeResult bake_once(const BakeOptions& options, const Progress& progress, Cache::Start start) {
  Workers workers(options.threads);
  Diagnostics diagnostics(options.strict);
  Disk disk(options.is_tracked() || !options.cache.empty());
  BakeResult result;
  result.system_failed = !diagnostics.survive([&] {
    const std::unique_ptr<Cache> cache = open_cache(options, start);
    std::optional<BakeSummary> summary =
        run_pipeline(disk, cache.get(), {options, workers, diagnostics, progress});
    if (cache && summary) {
      cache->save_and_prune();
      summary->cache_problem = cache->problem();
    } else if (cache) {
      cache->save();
    }
    if (!diagnostics.sorted().empty()) disk.depend_on_every_entry();
    if (options.is_tracked()) result.dependencies = with_outputs(disk.dependencies(), options);
    if (summary && !options.stamp.empty()) {
      write_stamp(options.stamp, options.recipe, result.dependencies);
    }
    result.summary = std::move(summary);
  });
  result.diagnostics = diagnostics.sorted();
  return result;
}

}  // namespace

BakeResult bake(const BakeOptions& options, const Progress& progress) try {
  return bake_once(options, progress, Cache::Start::warm);
} catch (const CacheFault&) {
  return bake_once(options, progress, Cache::Start::cold);
}

std::string explain_file(const BakeOptions& options, Diagnostics& diagnostics) {
  Workers workers(options.threads);
  Disk disk(false);
  return gather(disk, {options, workers, diagnostics, [](auto...) {}}).explanation;
}

}  // namespace baker
