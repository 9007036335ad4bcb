#include "layout/keep_sheets.hpp"

#include <algorithm>
#include <bit>

#include "image/alpha.hpp"
#include "image/signatures.hpp"
#include "layout/cell.hpp"
#include "layout/levels.hpp"
#include "layout/load_sheets.hpp"
#include "model/text.hpp"
#include "system/files.hpp"

namespace baker {
namespace {

struct KeptPage {
  Page page;
  Size image_size;  ///< The page's, before it is extended to whole texel blocks.
  uint32_t sheet = 0;
  std::vector<uint32_t> sprites;
  std::vector<std::pair<std::string, Page>> twins = {};  ///< By suffix.
};

PageSpec spec_for(Size image, const SheetSettings& settings) {
  const int32_t block = atlasbin::layout_of(settings.format).block_side;
  const Size size{rounded_up(image.width, block), rounded_up(image.height, block)};
  const auto down_to_one_pixel =
      std::bit_width(static_cast<uint32_t>(std::max(size.width, size.height)));
  return {size, settings.format,
          std::min(settings.mips + 1, static_cast<int32_t>(down_to_one_pixel)), false,
          settings.data};
}

void check_kept_size(const Sheet& sheet, Size size, const PackOptions& options) {
  const int32_t side = std::max(size.width, size.height);
  if (options.max_size_is_given && side > options.max_size) {
    throw Error(
        "{} stays a page of {}x{}, over --max-size {}; raise that, or have it packed with --repack "
        "and without keep",
        excerpt(sheet.name), size.width, size.height, options.max_size);
  }
  checked_image_size(size.width, size.height);
}

/// The file of an `original` page. Throws an Error if an engine would not get `image` from it.
std::string original_file(const fs::path& path, const Image& image, Channels channels) {
  std::string bytes = read_file(path, limits::image_file);
  if (!has_word("PNG JPEG WebP", image_format_of(bytes))) {
    throw Error("{} is no PNG, JPEG or WebP file, as the format original needs; give it another",
                to_utf8(path));
  }
  if (channels == Channels::premultiplied && !is_opaque(image)) {
    throw Error(
        "{} is not opaque, and the format original cannot premultiply it; give it another, or drop "
        "--premultiply",
        to_utf8(path));
  }
  return bytes;
}

std::optional<uint32_t> store_kept(const fs::path& file, Image image, const PageSpec& spec,
                                   const PageStore& store, const Context& context) {
  const AlphaTreatment alpha = context.options.alpha;
  if (spec.format == PageFormat::bc1 && !is_opaque(image)) {
    throw Error("{} is not opaque, and bc1 has no alpha; give it the format bc3 or bc7",
                to_utf8(file));
  }
  if (spec.format == PageFormat::original) {
    return store.add_original(spec, original_file(file, image, channels_of(spec.data, alpha)));
  }
  if (!context.has_no_errors()) return std::nullopt;
  const Rect at = image.bounds();
  const std::vector<Image> levels =
      levels_of(with_repeated_edges(std::move(image), spec.size, at), spec, alpha);
  return store.add_levels(spec, std::vector<BandedImage>(levels.begin(), levels.end()));
}

KeptPage keep_copy(const Assets& assets, LoadedSheet& loaded, const PageStore& store,
                   const Context& context) {
  const Sheet& sheet = assets.sheets[loaded.sheet];
  const Size size = loaded.image.size();
  PageSpec spec = spec_for(size, *sheet.settings);
  check_kept_size(sheet, spec.size, context.options.packing);
  if (context.options.alpha == AlphaTreatment::bleed && !spec.data) {
    bleed(loaded.image, rects_of(assets, loaded.copy.sprites, size));
  }
  KeptPage kept{{loaded.copy.name, spec, {}}, size, loaded.sheet, loaded.copy.sprites};
  kept.page.content =
      store_kept(assets.files[sheet.file], std::move(loaded.image), spec, store, context);

  spec.data = true;
  for (const CompanionImage& companion : sheet.companions) {
    const Image& image = *loaded.companions[companion.suffix];
    const auto content =
        store_kept(assets.files[companion.file], image.copy(image.bounds()), spec, store, context);
    // A keyed copy's twin is named like the copy.
    kept.twins.emplace_back(
        sheet.settings->companions[companion.suffix],
        Page{companion.name + loaded.copy.name.substr(sheet.name.size()), spec, content});
  }
  return kept;
}

void add_kept_page(const Assets& assets, KeptPage kept, Layout& layout) {
  const auto page = static_cast<uint32_t>(layout.pages.size());
  for (const uint32_t id : kept.sprites) {
    const Region& region = assets.sprites[id].region;
    layout.placements[id] = {page, region.rect_in(kept.image_size), region.left, region.top,
                             region.full_size_in(kept.image_size)};
  }
  if (const auto group = assets.sheets[kept.sheet].group) {
    layout.pages_of_group[*group].push_back(page);
  }
  layout.pages.push_back(std::move(kept.page));
  for (auto& [suffix, twin] : kept.twins) {
    layout.pages[page].companions.push_back({suffix, static_cast<uint32_t>(layout.pages.size())});
    layout.pages.push_back(std::move(twin));
  }
}

}  // namespace

void keep_sheets(const Assets& assets, std::span<const uint32_t> sheets, const PageStore& store,
                 const Context& context, Layout& layout) {
  std::vector<KeptPage> pages;
  std::mutex mutex;
  load_sheets(assets, sheets, context, [&](LoadedSheet& loaded) {
    KeptPage kept = keep_copy(assets, loaded, store, context);
    const std::scoped_lock lock(mutex);
    pages.push_back(std::move(kept));
  });
  std::ranges::sort(pages, {},
                    [](const KeptPage& kept) { return std::tie(kept.page.name, kept.sheet); });
  std::set<std::string> names;
  for (KeptPage& kept : pages) {
    const Sheet& sheet = assets.sheets[kept.sheet];
    const auto claim = [&](const std::string& name) {
      if (names.insert(name).second) return;
      context.diagnostics.error(assets.locate(sheet.named_at),
                                "{} and another image both get the page name {}; rename one",
                                to_utf8(assets.files[sheet.file]), excerpt(name));
    };
    claim(kept.page.name);
    for (const auto& [suffix, twin] : kept.twins) claim(twin.name);
    add_kept_page(assets, std::move(kept), layout);
  }
}

void name_sheets(const Assets& assets, Layout& layout) {
  for (uint32_t id = 0; id < assets.sheets.size(); ++id) {
    const Sheet& sheet = assets.sheets[id];
    KeptPage kept{
        {sheet.name, {.size = {}, .data = sheet.settings->data}, {}}, {}, id, sheet.sprites};
    for (const CompanionImage& companion : sheet.companions) {
      kept.twins.emplace_back(sheet.settings->companions[companion.suffix],
                              Page{companion.name, {.size = {}, .data = true}, {}});
    }
    add_kept_page(assets, std::move(kept), layout);
  }
}

}  // namespace baker
