#include "layout/sheet_cache.hpp"

#include <algorithm>

#include "cache/key.hpp"
#include "image/frame_source.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

std::vector<uint32_t> files_of(const Sheet& sheet) {
  std::vector<uint32_t> files{sheet.file};
  for (const CompanionImage& companion : sheet.companions) files.push_back(companion.file);
  return files;
}

bool follows_from_files(const Sheet& sheet) {
  return !sheet.frames || sheet.frames->follows_from_file();
}

/// Nothing for a file that cannot be read. Nor for a huge one, which may be over the limit on
/// images: loading tells that from its first bytes.
std::optional<Digest> digest_of_file(const fs::path& path, const FileState* state) try {
  constexpr uint64_t quick_to_read = 256 << 20;
  if (state == nullptr || state->size > quick_to_read) return std::nullopt;
  const std::string bytes = read_file(path, state->size, limits::image_file);
  return digest_of(std::span(bytes));
} catch (const Error&) {
  return std::nullopt;
}

/// It must have all that load_sheets(), cut_sprites() and keep_sheets() go by, apart from names.
std::optional<Digest> key_of_sheet(const Assets& assets, const Sheet& sheet,
                                   std::span<const std::optional<Digest>> contents,
                                   const BakeOptions& options) {
  if (!follows_from_files(sheet)) return std::nullopt;
  Key key("sheet");
  key.add(digest_of(std::span(sheet.recipe)), sheet.companions.size(), sheet.sprites.size());
  for (const uint32_t file : files_of(sheet)) {
    if (!contents[file]) return std::nullopt;
    key.add(contents[file]);
  }
  for (const CompanionImage& companion : sheet.companions) key.add(companion.suffix);
  const SheetSettings& settings = *sheet.settings;
  key.add(options.key_order, options.packing.max_size, options.packing.max_size_is_given,
          options.packing.power_of_two);
  key.add(settings.resolution, settings.padding, settings.extrude, settings.trim, settings.data,
          settings.mips, settings.format);
  key.add(sheet.frames != nullptr, sheet.frame, sheet.premultiplied, sheet.drawn_without_sprites,
          sheet.loose, sheet.packed);
  uint32_t last_atlas = UINT32_MAX;
  for (const uint32_t id : sheet.sprites) {
    const Sprite& sprite = assets.sprites[id];
    const auto& [rect, rotation, full, left, top] = sprite.region;
    key.add(rect, rotation, full, left, top, sprite.slice, sprite.size, sprite.density, sprite.key,
            sprite.atlas != last_atlas);
    last_atlas = sprite.atlas;
  }
  return key.digest();
}

/// Where a message about the sheet could point.
std::vector<Place> places_of(const Assets& assets, const Sheet& sheet) {
  std::vector<Place> places{sheet.named_at};
  for (const uint32_t file : files_of(sheet)) places.push_back({file, 0});
  for (const uint32_t id : sheet.sprites) places.push_back(assets.sprites[id].place);
  return places;
}

}  // namespace

SheetCache::SheetCache(Cache& cache, const Assets& assets, const Dependencies& seen,
                       const Context& context)
    : cache_(cache),
      assets_(assets),
      seen_(seen),
      context_(context),
      keys_(assets.sheets.size()),
      noted_(assets.sheets.size()) {
  std::vector<bool> is_wanted(assets.files.size());
  for (const Sheet& sheet : assets.sheets) {
    if (!follows_from_files(sheet)) continue;
    for (const uint32_t file : files_of(sheet)) is_wanted[file] = true;
  }
  std::vector<std::optional<Digest>> contents(assets.files.size());
  context.workers.for_each(contents.size(), [&](size_t file) {
    if (!is_wanted[file]) return;
    contents[file] = digest_of_file(assets.files[file], state_seen(static_cast<uint32_t>(file)));
  });
  for (size_t id = 0; id < keys_.size(); ++id) {
    keys_[id] = key_of_sheet(assets, assets.sheets[id], contents, context.options);
  }
}

void SheetCache::commit() {
  std::set<std::pair<std::string, uint32_t>> warned_at;
  for (const Diagnostic& warning : context_.diagnostics.sorted()) {
    warned_at.emplace(warning.file, warning.line);
  }
  const auto has_warning = [&](Place place) {
    return warned_at.contains({to_utf8(assets_.files[place.file]), place.line});
  };
  // If a file was saved meanwhile, the key may be of one version and the record of another.
  const auto is_unchanged = [&](uint32_t file) {
    return state_of(assets_.files[file]) == *state_seen(file);
  };
  for (size_t id = 0; id < keys_.size(); ++id) {
    const Sheet& sheet = assets_.sheets[id];
    const std::optional<Digest>& key = keys_[id];
    if (!key || noted_[id].empty() || cache_.has(*key)) continue;
    if (!warned_at.empty() && std::ranges::any_of(places_of(assets_, sheet), has_warning)) continue;
    if (std::ranges::all_of(files_of(sheet), is_unchanged)) cache_.add(*key, std::move(noted_[id]));
  }
}

std::vector<std::byte> SheetCache::find_bytes(uint32_t sheet) const {
  const std::optional<Digest>& key = keys_[sheet];
  return key && cache_.has(*key) ? cache_.read(*key) : std::vector<std::byte>();
}

const FileState* SheetCache::state_seen(uint32_t file) const {
  const auto seen = seen_.files.find(to_utf8(assets_.files[file]));
  return seen != seen_.files.end() ? &seen->second : nullptr;
}

}  // namespace baker
