#include "import/projectz.hpp"

#include <cmath>

#include "import/fields.hpp"
#include "import/repeats.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// Steps through the lines that are not blank.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  /// Empty at the end of the text.
  std::string_view next() {
    std::string_view line;
    while (line.empty() && !rest_.empty()) {
      const size_t length = std::min(rest_.find('\n'), rest_.size() - 1) + 1;
      line = trim(rest_.substr(0, length));
      rest_.remove_prefix(length);
      ++number_;
    }
    return line;
  }

  uint32_t number() const { return number_; }

 private:
  std::string_view rest_;
  uint32_t number_ = 0;
};

/// Those files start with an image's name, and go on with its properties or a region's.
bool is_libgdx(std::string_view text) {
  Lines lines(text);
  const std::string first = fold_case(lines.next());
  if (first.find_first_not_of("0123456789.,+- ") == std::string::npos) return false;
  const std::string_view second = lines.next();
  return first.ends_with(".png") || first.ends_with(".jpg") || second.starts_with("format:") ||
         second.starts_with("filter:") || second.starts_with("size:");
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

float scaled_origin(double written, int32_t scale) {
  constexpr double largest_exact_float = 1 << 24;
  const double origin = written * scale;
  if (std::abs(origin) > largest_exact_float) {
    throw Error("the origin {} overflows at scale {}; write a smaller number", written, scale);
  }
  return static_cast<float>(origin) + 0.0F;  // Adding zero turns -0 into 0.
}

SourceSprite parse_entry(std::string_view line, int32_t scale) {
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

  SourceSprite sprite;
  sprite.name = checked_name(line.substr(0, colon));
  sprite.rect = numbers.rect(scale);
  sprite.size = numbers.size(2);
  if (numbers.count() == 6) {
    sprite.origin_x = scaled_origin(numbers.decimal(4), scale);
    sprite.origin_y = scaled_origin(numbers.decimal(5), scale);
  }
  return sprite;
}

}  // namespace

SourceAtlas parse_projectz(const TextFile& file, Diagnostics& diagnostics) {
  if (is_libgdx(file.text)) {
    throw LocatedError(
        {file.path, 1},
        "this is a libGDX or Spine .atlas, not a ProjectZ one; convert it, or keep it "
        "out of the inputs");
  }
  Lines lines(file.text);
  SourceAtlas atlas;
  try {
    atlas.scale = parse_header(lines);
  } catch (const Error& problem) {
    throw LocatedError({file.path, lines.number()}, "{}", problem.what());
  }
  atlas.images.push_back({to_utf8(file.path.stem()), true, 1});

  std::vector<SourceSprite> sprites;
  for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
    if (line.starts_with(':') && line.rfind(':') == 0) {
      diagnostics.warning({file.path, lines.number()},
                          "the entry has an empty name and is skipped; name it or remove it");
      continue;
    }
    diagnostics.attempt(file.path, lines.number(), [&] {
      sprites.push_back(parse_entry(line, atlas.scale));
      sprites.back().line = lines.number();
    });
  }
  atlas.sprites = first_of_each_name(std::move(sprites), file.path, diagnostics);
  return atlas;
}

}  // namespace baker
