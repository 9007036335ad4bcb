#include "gather/gather.hpp"

#include "gather/sheets.hpp"

namespace baker {
namespace {

void add_atlas(NamedAtlas atlas, Assets& assets, SheetTable& sheets, const Job& job) {
  const Description& description = atlas.description;
  const uint32_t file = assets.add_file(description.file);
  std::vector<std::optional<uint32_t>> sheet_ids;
  for (const DescribedSheet& sheet : description.document->sheets) {
    auto& id = sheet_ids.emplace_back();
    job.diagnostics.attempt(description.file, sheet.path.line,
                            [&] { id = sheets.add(sheet, description, file, atlas.name); });
  }

  const auto first_sprite = static_cast<uint32_t>(assets.sprites.size());
  for (Sprite sprite : description.document->sprites) {
    const auto sheet = sheet_ids[sprite.region.sheet];
    if (!sheet) continue;
    sprite.atlas = static_cast<uint32_t>(assets.atlases.size());
    sprite.region.sheet = *sheet;
    sprite.place.file = file;
    if (sprite.key && sprite.obeys_key_order && job.options.key_order == KeyOrder::rbg) {
      sprite.key = swap_green_and_blue(*sprite.key);
    }
    assets.sheets[*sheet].sprites.push_back(static_cast<uint32_t>(assets.sprites.size()));
    assets.sprites.push_back(std::move(sprite));
  }
  assets.atlases.push_back(
      {atlas.name, first_sprite, static_cast<uint32_t>(assets.sprites.size()) - first_sprite});
}

}  // namespace

Assets gather(Disk& disk, const Job& job) {
  FileFinder finder(disk, job.options.include_folders);
  Catalog catalog = read_catalog(expand_inputs(job.options, disk, job.diagnostics), finder, job);
  if (catalog.atlases.empty() && catalog.fonts.empty() && !job.diagnostics.failed()) {
    job.diagnostics.error({},
                          "there is no atlas or font in any input; give .atlas, <sprites> or "
                          "<globalconfig> files, or folders that hold them");
  }

  Assets assets;
  SheetTable sheets(assets, finder, job);
  for (NamedAtlas& atlas : catalog.atlases) add_atlas(std::move(atlas), assets, sheets, job);
  sheets.make_names_distinct();
  for (const NamedFont& font : catalog.fonts) {
    assets.fonts.push_back({font.name,
                            assets.add_file(font.file),
                            {assets.add_file(font.named_at.file), font.named_at.line}});
  }
  return assets;
}

}  // namespace baker
