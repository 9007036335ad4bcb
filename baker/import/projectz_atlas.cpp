// ProjectZ's .atlas: a version, a scale, and a line for each sprite of the image beside it.
#include "import/fields.hpp"
#include "import/importer.hpp"
#include "import/packed_sprite.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// Other programs use the extension too. One sound line of the header will do, or one entry, so
/// that an atlas with a damaged header is an error and is not passed over.
bool claims_projectz_atlas(const Glance& glance) {
  if (glance.extension != ".atlas") return false;
  const auto is_numbers = [](std::string_view text) {
    return text.find_first_not_of("0123456789.,;+- \t") == std::string_view::npos;
  };
  const std::string start = glance.first_lines();
  Lines lines(start);
  for (int position = 0;; ++position) {
    const std::string_view line = lines.next();
    if (line.empty()) return position == 0;
    if (position < 2 && is_numbers(line)) return true;
    const std::string_view numbers = line.substr(line.rfind(':') + 1);
    const auto separators = std::ranges::count(numbers, ',') + std::ranges::count(numbers, ';');
    if (contains(line, ":") && is_numbers(numbers) && separators >= 3) return true;
  }
}

std::string_view header_line(Lines& lines, std::string_view what) {
  const std::string_view line = lines.next();
  if (line.empty() || line.find(':') != std::string_view::npos) {
    throw Error(
        "a header line is missing, so there is no {}; start the file with a version line "
        "and a scale line, such as 1 and 1",
        what);
  }
  return line;
}

/// Returns the scale.
int32_t parse_header(Lines& lines) {
  const Numbers version(header_line(lines, "version"), "the header's version");
  // Any number will do, even one with a decimal comma.
  if (version.count() != 2) version.expect(1, "one number").decimal(0);

  const Numbers scale(header_line(lines, "scale"), "the header's scale");
  const int32_t value = scale.expect(1, "one whole number").whole(0);
  if (value < 1) throw Error("the scale is {}; write a whole number of 1 or more", value);
  return value;
}

DescribedSprite parse_entry(std::string_view line, int32_t scale) {
  constexpr std::string_view shape = "name:x,y,w,h or name:x,y,w,h,ox,oy";
  const size_t colon = line.rfind(':');
  if (colon == std::string_view::npos) {
    throw Error("the entry {} has no colon; write it as {}", excerpt(line), shape);
  }
  const Numbers numbers(line.substr(colon + 1), "the entry");
  if (numbers.count() == 7 || numbers.count() == 8) {
    throw Error(
        "the entry has {} numbers, which suggests decimal commas; write an origin as 0.5, "
        "with a point",
        numbers.count());
  }
  if (numbers.count() != 4) numbers.expect(6, shape);

  DescribedSprite sprite;
  sprite.name = checked_name(line.substr(0, colon));
  sprite.scale = scale;
  sprite.region.rect = rect_from(numbers, scale);
  sprite.size = size_from(numbers, 2);
  if (numbers.count() == 6) {
    set_origin(sprite, numbers.decimal(4) * scale, numbers.decimal(5) * scale);
  }
  return sprite;
}

Document read_projectz_atlas(Source& source) {
  const TextFile file = source.text();
  Lines lines(file.text);
  int32_t scale = 1;
  try {
    scale = parse_header(lines);
  } catch (const Error& problem) {
    throw LocatedError({file.path, lines.number()}, "{}", problem.what());
  }

  Document document;
  for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
    if (line.starts_with(':') && line.rfind(':') == 0) {
      source.diagnostics.warning(
          {file.path, lines.number()},
          "the entry has an empty name and is skipped; name it or remove it");
      continue;
    }
    source.diagnostics.attempt(file.path, lines.number(), [&] {
      document.sprites.push_back(parse_entry(line, scale));
      document.sprites.back().line = lines.number();
    });
  }
  document.sheets.push_back({.path = {"", 1, WrittenPath::Fallback::own_stem},
                             .drawn_without_sprites = document.sprites.empty()});
  return document;
}

}  // namespace

const Importer projectz_atlas{".atlas", claims_projectz_atlas, read_projectz_atlas};

}  // namespace baker
