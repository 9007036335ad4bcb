#include "layout/keep_sheets.hpp"

#include <algorithm>
#include <bit>

#include "cache/key.hpp"
#include "image/alpha.hpp"
#include "image/signatures.hpp"
#include "layout/cell.hpp"
#include "layout/levels.hpp"
#include "layout/load_sheets.hpp"
#include "layout/sheet_cache.hpp"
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

/// An `image` of size 0 stands for one that is not baked.
PageSpec spec_for(Size image, const SheetSettings& settings) {
  if (image.area() == 0) return {.size = {}, .data = settings.data};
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

/// The page of one copy of a sheet, and its twins, all still without content.
KeptPage describe_kept(const Assets& assets, uint32_t id, const SheetCopy& copy, Size size) {
  const Sheet& sheet = assets.sheets[id];
  PageSpec spec = spec_for(size, *sheet.settings);
  KeptPage kept{{copy.name, spec, {}}, size, id, copy.sprites};
  spec.data = true;
  for (const CompanionImage& companion : sheet.companions) {
    // A keyed copy's twin is named like the copy.
    kept.twins.emplace_back(sheet.settings->companions[companion.suffix],
                            Page{companion.name + copy.name.substr(sheet.name.size()), spec, {}});
  }
  return kept;
}

/// A sheet's record in the cache has one for each band of its page, and then of each twin.
struct KeptRecord {
  Size image_size;
  Digest band;
};

/// Makes the pages of sheets, with the help of a cache if there is one.
class SheetKeeper {
 public:
  SheetKeeper(const Assets& assets, const PageStore& store, SheetCache* cache,
              const Context& context)
      : assets_(assets), store_(store), cache_(cache), context_(context) {}

  KeptPage keep(LoadedSheet& loaded) const {
    const Sheet& sheet = assets_.sheets[loaded.sheet];
    const Size size = loaded.image.size();
    KeptPage kept = describe_kept(assets_, loaded.sheet, loaded.copy, size);
    check_kept_size(sheet, kept.page.spec.size, context_.options.packing);
    if (context_.options.alpha == AlphaTreatment::bleed && !kept.page.spec.data) {
      bleed(loaded.image, rects_of(assets_, loaded.copy.sprites, size));
    }
    std::vector<KeptRecord> record;
    store(sheet.file, std::move(loaded.image), kept.page, record);
    for (size_t i = 0; i < sheet.companions.size(); ++i) {
      const Image& image = *loaded.companions[sheet.companions[i].suffix];
      store(sheet.companions[i].file, image.copy(image.bounds()), kept.twins[i].second, record);
    }
    const bool is_only_copy =
        loaded.copy.name == sheet.name && loaded.copy.sprites == sheet.sprites;
    if (cache_ != nullptr && is_only_copy) cache_->note(loaded.sheet, record);
    return kept;
  }

  /// Nothing unless the cache has all of it.
  std::optional<KeptPage> keep_from_cache(uint32_t id) const {
    const std::vector<KeptRecord> record = cache_->find<KeptRecord>(id);
    if (record.empty()) return std::nullopt;
    const Sheet& sheet = assets_.sheets[id];
    const bool is_original = sheet.settings->format == PageFormat::original;
    std::vector<Digest> keys(record.size());
    std::ranges::transform(record, keys.begin(), &KeptRecord::band);
    if (!std::ranges::all_of(keys,
                             [&](Digest key) { return is_original || cache_->cache().has(key); })) {
      return std::nullopt;
    }
    KeptPage kept = describe_kept(assets_, id, {sheet.name, sheet.sprites}, record[0].image_size);
    const size_t bands = keys.size() / (1 + kept.twins.size());
    for (size_t i = 0; i <= kept.twins.size(); ++i) {
      Page& page = i == 0 ? kept.page : kept.twins[i - 1].second;
      if (!is_original) {
        page.content = store_.add_keyed(page.spec, {std::span(keys).subspan(i * bands, bands)});
        continue;
      }
      const std::string bytes = read_again(i == 0 ? sheet.file : sheet.companions[i - 1].file);
      if (digest_of(std::span(bytes)) != keys[i]) throw CacheFault();
      page.content = store_.add_original(page.spec, bytes);
    }
    return kept;
  }

 private:
  std::string read_again(uint32_t file) const try {
    return read_file(assets_.files[file], limits::image_file);
  } catch (const Error&) {
    throw CacheFault();
  }

  /// Gives `page` its content, and adds to the sheet's record.
  void store(uint32_t file_id, Image image, Page& page, std::vector<KeptRecord>& record) const {
    const fs::path& file = assets_.files[file_id];
    const PageSpec& spec = page.spec;
    const AlphaTreatment alpha = context_.options.alpha;
    const Rect at = image.bounds();
    if (spec.format == PageFormat::bc1 && !is_opaque(image)) {
      throw Error("{} is not opaque, and bc1 has no alpha; give it the format bc3 or bc7",
                  to_utf8(file));
    }
    if (spec.format == PageFormat::original) {
      const std::string bytes = original_file(file, image, channels_of(spec.data, alpha));
      page.content = store_.add_original(spec, bytes);
      record.push_back({at.size(), digest_of(std::span(bytes))});
      return;
    }
    if (!context_.has_no_errors()) return;
    const std::vector<Image> levels =
        levels_of(with_repeated_edges(std::move(image), spec.size, at), spec, alpha);
    const std::vector<BandedImage> views(levels.begin(), levels.end());
    if (cache_ == nullptr) {
      page.content = store_.add_levels(spec, views);
      return;
    }
    // Going by pixels, an edit to a large sheet costs only the bands that it touches.
    std::vector<Digest> keys;
    for (const Band& band : bands_of(spec)) {
      const auto pixels = levels[static_cast<size_t>(band.level)].rows(band.y, band.size.height);
      keys.push_back(
          Key("band").add(spec.format, spec.data, band.size, digest_of(pixels)).digest());
      record.push_back({at.size(), keys.back()});
    }
    page.content = store_.add_keyed(spec, {keys, views});
  }

  const Assets& assets_;
  const PageStore& store_;
  SheetCache* cache_;
  const Context& context_;
};

/// In no particular order.
std::vector<KeptPage> make_kept_pages(const Assets& assets, std::span<const uint32_t> sheets,
                                      const PageStore& store, SheetCache* cache,
                                      const Context& context) {
  const SheetKeeper keeper(assets, store, cache, context);
  std::vector<std::optional<KeptPage>> cached(sheets.size());
  if (cache != nullptr) {
    context.workers.for_each(sheets.size(),
                             [&](size_t i) { cached[i] = keeper.keep_from_cache(sheets[i]); });
  }
  std::vector<KeptPage> pages;
  std::vector<uint32_t> to_load;
  for (size_t i = 0; i < sheets.size(); ++i) {
    if (cached[i]) {
      pages.push_back(std::move(*cached[i]));
    } else {
      to_load.push_back(sheets[i]);
    }
  }
  std::mutex mutex;
  load_sheets(assets, to_load, context, [&](LoadedSheet& loaded) {
    KeptPage kept = keeper.keep(loaded);
    const std::scoped_lock lock(mutex);
    pages.push_back(std::move(kept));
  });
  return pages;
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
                 SheetCache* cache, const Context& context, Layout& layout) {
  std::vector<KeptPage> pages = make_kept_pages(assets, sheets, store, cache, context);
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
    add_kept_page(assets, describe_kept(assets, id, {sheet.name, sheet.sprites}, {}), layout);
  }
}

}  // namespace baker
