#include "layout/load_sheets.hpp"

#include <algorithm>
#include <utility>

#include "image/alpha.hpp"
#include "image/frame_source.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// A description's rects are in the pixels as they are stored.
Orientation orientation_of(const Sheet& sheet) {
  return sheet.loose ? Orientation::upright : Orientation::as_stored;
}

DecodedImage read_sheet(const Assets& assets, const Sheet& sheet) {
  const std::filesystem::path& file = assets.files[sheet.file];
  try {
    return sheet.frames ? sheet.frames->render(sheet.frame)
                        : read_image(file, orientation_of(sheet));
  } catch (const Error& problem) {
    if (sheet.named_at.file == sheet.file) throw;
    throw Error("{}: {}", to_utf8(file), problem.what());
  }
}

/// Reports and leaves out those that reach outside the image.
std::vector<uint32_t> sprites_inside(const Assets& assets, const Sheet& sheet, Size size,
                                     Diagnostics& diagnostics) {
  std::vector<uint32_t> inside = sheet.sprites;
  std::erase_if(inside, [&](uint32_t id) {
    const Sprite& sprite = assets.sprites[id];
    const Rect rect = sprite.region.rect_in(size);
    if (rect.right() <= size.width && rect.bottom() <= size.height) return false;
    const bool scaled = sprite.scale != 1;
    diagnostics.error(
        assets.locate(sprite.place),
        "{} is {}x{} at {},{}{}, outside the {}x{} image {}; correct the rect or the {}",
        excerpt(sprite.name), rect.width, rect.height, rect.x, rect.y,
        scaled ? fmt::format(" (at scale {})", sprite.scale) : "", size.width, size.height,
        to_utf8(assets.files[sheet.file]), scaled ? "scale" : "image");
    return true;
  });
  return inside;
}

/// Reports the decoder's warnings.
DecodedImage checked(DecodedImage decoded, const std::filesystem::path& file,
                     Diagnostics& diagnostics) {
  for (const std::string& warning : decoded.warnings) diagnostics.warning({file}, "{}", warning);
  return decoded;
}

std::vector<std::optional<Image>> read_companions(const Assets& assets, const Sheet& sheet,
                                                  Size size, Diagnostics& diagnostics) {
  std::vector<std::optional<Image>> images(sheet.settings->companions.size());
  for (const CompanionImage& companion : sheet.companions) {
    const std::filesystem::path& file = assets.files[companion.file];
    try {
      Image image = checked(read_image(file, orientation_of(sheet)), file, diagnostics).image;
      if (image.size() != size) {
        throw Error("this companion is {}x{}, but {} is {}x{}; give them one size", image.width(),
                    image.height(), to_utf8(assets.files[sheet.file]), size.width, size.height);
      }
      images[companion.suffix] = std::move(image);
    } catch (const Error& problem) {
      throw LocatedError({file}, "{}", problem.what());
    }
  }
  return images;
}

void load_sheet(const Assets& assets, uint32_t id, const Context& context,
                const std::function<void(LoadedSheet&)>& consume) {
  const Sheet& sheet = assets.sheets[id];
  auto [image, premultiplied, warnings] =
      checked(read_sheet(assets, sheet), assets.files[sheet.file], context.diagnostics);
  const auto companions = read_companions(assets, sheet, image.size(), context.diagnostics);

  // Keys name straight colours.
  const bool is_colour = !sheet.settings->data;
  const bool wants_premultiplied =
      is_colour && context.options.alpha == AlphaTreatment::premultiply;
  const auto has_key = [&](uint32_t sprite) { return assets.sprites[sprite].key.has_value(); };
  premultiplied = is_colour && (premultiplied || sheet.premultiplied);
  if (premultiplied && (!wants_premultiplied || std::ranges::any_of(sheet.sprites, has_key))) {
    unpremultiply(image);
    premultiplied = false;
  }

  const auto copies =
      plan_copies(assets, sheet, sprites_inside(assets, sheet, image.size(), context.diagnostics),
                  image, context);
  for (const SheetCopy& copy : copies) {
    LoadedSheet loaded{
        id, copy, &copy == &copies.back() ? std::exchange(image, {}) : image.copy(image.bounds()),
        companions};
    apply_keys(loaded.image, assets, copy);
    if (wants_premultiplied && !premultiplied) premultiply(loaded.image);
    consume(loaded);
  }
}

}  // namespace

void load_sheets(const Assets& assets, std::span<const uint32_t> sheets, const Context& context,
                 const std::function<void(LoadedSheet&)>& consume) {
  // Starting with the largest keeps every core busy to the end.
  std::vector<uint32_t> order(sheets.begin(), sheets.end());
  std::ranges::stable_sort(order, std::greater(),
                           [&](uint32_t id) { return assets.sheets[id].file_size; });
  context.run("sheets", order.size(), [&](size_t turn) {
    const Place place = assets.sheets[order[turn]].named_at;
    context.diagnostics.attempt(assets.files[place.file], place.line,
                                [&] { load_sheet(assets, order[turn], context, consume); });
  });
}

}  // namespace baker
