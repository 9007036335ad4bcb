#include "layout/load_sheets.hpp"

#include <algorithm>
#include <utility>

#include "image/alpha.hpp"
#include "image/decode.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

DecodedImage read_sheet(const Sheet& sheet) {
  try {
    return read_image(sheet.file);
  } catch (const Error& problem) {
    throw Error("{}: {}", to_utf8(sheet.file), problem.what());
  }
}

/// Reports and leaves out the sprites that reach outside the image.
Sheet without_outliers(Sheet sheet, const Image& image, Diagnostics& diagnostics) {
  std::erase_if(sheet.uses, [&](const Use& use) {
    const Rect& rect = use.sprite->rect;
    if (rect.right() <= image.width() && rect.bottom() <= image.height()) return false;
    diagnostics.error(use.location(),
                      "{} is {}x{} at {},{} (at scale {}), outside the {}x{} image {}; correct the "
                      "rect or the scale",
                      excerpt(use.sprite->name), rect.width, rect.height, rect.x, rect.y,
                      use.atlas->source->scale, image.width(), image.height(), to_utf8(sheet.file));
    return true;
  });
  return sheet;
}

/// Starting with the largest keeps every core busy to the end.
std::vector<size_t> largest_first(const std::vector<Sheet>& sheets) {
  std::vector<std::pair<uintmax_t, size_t>> sizes;
  sizes.reserve(sheets.size());
  std::error_code ignored;
  for (const Sheet& sheet : sheets) {
    sizes.emplace_back(fs::file_size(sheet.file, ignored), sizes.size());
  }
  std::ranges::sort(sizes, std::greater());
  std::vector<size_t> order;
  order.reserve(sizes.size());
  for (const auto& [size, position] : sizes) order.push_back(position);
  return order;
}

void load_sheet(const Sheet& sheet, size_t position, const Job& job, const SheetConsumer& consume) {
  auto [image, premultiplied, warnings] = read_sheet(sheet);
  for (const std::string& warning : warnings) job.diagnostics.warning({sheet.file}, "{}", warning);

  // Keys name straight colours.
  const bool wants_premultiplied = job.options.alpha == AlphaTreatment::premultiply;
  const auto has_key = [](const Use& use) { return use.key.has_value(); };
  if (premultiplied && (!wants_premultiplied || std::ranges::any_of(sheet.uses, has_key))) {
    unpremultiply(image);
    premultiplied = false;
  }

  const auto copies = plan_copies(without_outliers(sheet, image, job.diagnostics), image, job);
  for (const SheetCopy& copy : copies) {
    Image keyed = &copy == &copies.back() ? std::exchange(image, {}) : image.copy(image.bounds());
    apply_keys(keyed, copy);
    if (wants_premultiplied && !premultiplied) premultiply(keyed);
    consume(position, copy, std::move(keyed));
  }
}

}  // namespace

void load_sheets(const std::vector<Sheet>& sheets, const Job& job, const SheetConsumer& consume) {
  const std::vector<size_t> order = largest_first(sheets);
  job.run("sheets", sheets.size(), [&](size_t turn) {
    const Sheet& sheet = sheets[order[turn]];
    job.diagnostics.attempt(sheet.named_at.file, sheet.named_at.line,
                            [&] { load_sheet(sheet, order[turn], job, consume); });
  });
}

}  // namespace baker
