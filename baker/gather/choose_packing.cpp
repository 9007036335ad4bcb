#include "gather/choose_packing.hpp"

#include <bit>
#include <map>

#include "model/text.hpp"

namespace baker {
namespace {

/// Null if none of the sheet's sprites passes the test.
const Sprite* first_sprite_that(const Sheet& sheet, const Assets& assets, auto test) {
  const auto found =
      std::ranges::find_if(sheet.sprites, [&](uint32_t id) { return test(assets.sprites[id]); });
  return found != sheet.sprites.end() ? &assets.sprites[*found] : nullptr;
}

/// Empty if its page can be its own file, as far as can be told without reading that.
std::string_view why_not_original(const Sheet& sheet, const Assets& assets) {
  if (sheet.settings->mips != 0) return "has mips, which such a page cannot hold; set mips to 0";
  if (sheet.frames) return "is a frame, with no file of its own; export it as PNG";
  if (sheet.premultiplied) return "is premultiplied; export it with straight alpha";
  if (first_sprite_that(sheet, assets,
                        [](const Sprite& sprite) { return sprite.key.has_value(); })) {
    return "has a colour key, which would not be applied; export it with alpha";
  }
  return {};
}

const Sprite* first_rotated(const Sheet& sheet, const Assets& assets) {
  return first_sprite_that(
      sheet, assets, [](const Sprite& sprite) { return sprite.region.rotation != Rotation::none; });
}

/// What makes a sheet stay a page, and the way out for one that cannot.
struct ReasonToKeep {
  std::string_view name, way_out;
};

void refuse_rotation(const Sheet& sheet, const Assets& assets, ReasonToKeep reason,
                     Diagnostics& diagnostics) {
  const Sprite* rotated = first_rotated(sheet, assets);
  if (rotated == nullptr) return;
  diagnostics.error(
      assets.locate(rotated->place),
      "{} is stored rotated, so it has to be packed, which {} forbids; export without rotation{}",
      excerpt(rotated->name), reason.name, reason.way_out);
}

/// Reports what that reason rules out, apart from rotation.
std::optional<ReasonToKeep> reason_to_keep(const Sheet& sheet, const Assets& assets,
                                           const Context& context) {
  const std::filesystem::path& file = assets.files[sheet.file];
  if (sheet.settings->format == PageFormat::original) {
    if (const std::string_view why = why_not_original(sheet, assets); !why.empty()) {
      context.diagnostics.error(assets.locate(sheet.named_at),
                                "{} has the format original, but {}, or give it another format",
                                to_utf8(file), why);
    }
    return ReasonToKeep{"the format original", ", or give it another format"};
  }
  if (sheet.settings->keep) return ReasonToKeep{"--keep", ", or do not keep its sheet"};
  return std::nullopt;
}

}  // namespace

bool must_be_packed(const Sheet& sheet, const Assets& assets, const Context& context) {
  const SheetSettings& settings = *sheet.settings;
  const BakeOptions& options = context.options;
  if (const auto reason = reason_to_keep(sheet, assets, context)) {
    refuse_rotation(sheet, assets, *reason, context.diagnostics);
    return false;
  }

  const auto is_too_dense = [&](const Sprite& sprite) {
    const auto [across, down] = sprite.densities();
    return std::max(across, down) > *settings.resolution;
  };
  const bool is_packed = options.repack || sheet.loose || first_rotated(sheet, assets) != nullptr ||
                         (settings.resolution && first_sprite_that(sheet, assets, is_too_dense));
  const atlasbin::FormatLayout& format = atlasbin::layout_of(settings.format);
  if (is_packed && options.packing.power_of_two &&
      !std::has_single_bit(static_cast<uint32_t>(format.block_side))) {
    context.diagnostics.error(
        {}, "--pot contradicts the format {}, whose pages are multiples of {}; keep one",
        format.name, format.block_side);
  }
  return is_packed;
}

void check_sheets_as_files(const Assets& assets, Diagnostics& diagnostics) {
  std::map<std::string_view, const Sheet*> by_name;
  for (const Sheet& sheet : assets.sheets) {
    const std::filesystem::path& file = assets.files[sheet.file];
    if (sheet.frames) {
      diagnostics.error({file},
                        "with --no-pixels a game has no image file to load these pixels from; "
                        "bake an exported sheet instead, and leave this file out with --exclude");
    }
    refuse_rotation(sheet, assets, {"--no-pixels", ""}, diagnostics);
    const auto [first, is_new] = by_name.emplace(sheet.name, &sheet);
    if (is_new) continue;
    diagnostics.error(assets.locate(sheet.named_at),
                      "the images {} and {} both get the name {}, by which a game without baked "
                      "pixels loads them; give a --root that holds both, or rename one",
                      to_utf8(assets.files[first->second->file]), to_utf8(file),
                      excerpt(sheet.name));
  }
}

}  // namespace baker
