// ProjectZ's .ani: a version, an image's name, and a line for each animation with all its frames.
#include <unordered_set>

#include "import/fields.hpp"
#include "import/importer.hpp"
#include "import/packed_sprite.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

constexpr size_t animation_fields = 6;
constexpr size_t frame_fields = 13;

/// Windows has animated cursors with the same extension.
bool claims_projectz_animation(const Glance& glance) {
  return glance.extension == ".ani" && !glance.bytes.starts_with("RIFF");
}

/// Takes the fields of a line one after another.
class Fields {
 public:
  explicit Fields(std::string_view line) : rest_(line) {}

  std::string_view text() {
    const std::string_view field = rest_.substr(0, rest_.find(';'));
    rest_.remove_prefix(std::min(field.size() + 1, rest_.size()));
    return trim(field);
  }

  int32_t whole(std::string_view what) {
    return Numbers(text(), what).expect(1, "one whole number").whole(0);
  }

  /// A braced list is evaluated from left to right.
  Rect rect(std::string_view what) { return {whole(what), whole(what), whole(what), whole(what)}; }

  bool boolean(std::string_view what) {
    const std::string_view field = text();
    if (const std::optional<bool> value = parse_boolean(field)) return *value;
    throw Error("{} is {}; write True or False", what, excerpt(field));
  }

 private:
  std::string_view rest_;
};

struct Offset {
  double x, y;
};

Offset read_offset(Fields& fields) {
  return {1.0 * fields.whole("the offset"), 1.0 * fields.whole("the offset")};
}

void read_frame(Fields& fields, Offset of_animation, DescribedSprite& sprite,
                DescribedFrame& frame) {
  frame.milliseconds = checked_duration(fields.whole("the duration"));
  sprite.region.rect = checked_rect(fields.rect("the frame's rect"), 1, "the frame's rect");
  const Offset own = read_offset(fields);
  set_origin(sprite, -of_animation.x - own.x, -of_animation.y - own.y);
  if (const Rect hit = fields.rect("the hit box"); !hit.empty()) {
    sprite.boxes.push_back({"hit", checked_box(hit)});
  }
  frame.flip_y = fields.boolean("the vertical mirror");
  frame.flip_x = fields.boolean("the horizontal mirror");
}

/// The frames' sprites go in `sprites`.
DescribedAnimation read_animation(std::string_view line, uint32_t number,
                                  std::vector<DescribedSprite>& sprites, Document& document) {
  // A spreadsheet pads short lines with empty fields.
  while (line.ends_with(';')) line = trim(line.substr(0, line.size() - 1));
  const auto field_count = static_cast<size_t>(std::ranges::count(line, ';')) + 1;
  if (field_count < animation_fields) {
    throw Error("the line has {}; start it with id;next;loops;offsetX;offsetY;count",
                counted(field_count, "field"));
  }
  Fields fields(line);
  DescribedAnimation animation;
  animation.name = required_name(lower_case(fields.text()));
  animation.next = lower_case(fields.text());
  animation.place.line = number;
  const int32_t extra_passes = fields.whole("the loop count");
  animation.passes = extra_passes < 0 ? 0 : static_cast<uint32_t>(extra_passes) + 1;
  const Offset offset = read_offset(fields);
  const int32_t count = fields.whole("the frame count");
  if (count < 0 || field_count != animation_fields + frame_fields * static_cast<size_t>(count)) {
    throw Error(
        "the animation {} has {} fields for a frame count of {}; give it {}, and {} for each frame",
        excerpt(animation.name), field_count, count, animation_fields, frame_fields);
  }
  document.make_room_for_frames(static_cast<size_t>(count));
  for (int32_t index = 0; index < count; ++index) {
    DescribedSprite& sprite = sprites.emplace_back();
    DescribedFrame& frame = animation.frames.emplace_back();
    sprite.name = frame.name = animation.name;
    sprite.index = frame.index = index;
    sprite.line = number;
    read_frame(fields, offset, sprite, frame);
  }
  return animation;
}

Document read_projectz_animation(Source& source) {
  const TextFile file = source.text();
  Lines lines(file.text);
  const auto header_line = [&] {
    const std::string_view line = lines.next();
    return line.substr(0, line.find_last_not_of(';') + 1);
  };
  const std::string_view version = header_line();
  const std::string_view image = header_line();
  if (image.empty() || contains(version, ";") || contains(image, ";")) {
    throw LocatedError({file.path, lines.number()},
                       "a header line is missing; start the file with a version, such as 1, and "
                       "then the image's name");
  }
  Document document;
  document.has_numbered_animations = false;
  document.sheet_at({std::string(image), lines.number(), WrittenPath::Fallback::anywhere_below});

  std::unordered_set<std::string> names;
  bool all_read = true;
  for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
    all_read &= source.diagnostics.attempt(file.path, lines.number(), [&] {
      std::vector<DescribedSprite> sprites;
      document.animations.push_back(read_animation(line, lines.number(), sprites, document));
      // A repeated animation loses to the first, and its frames must not mix with that one's.
      if (!sprites.empty() && names.insert(sprites[0].name).second) {
        std::ranges::move(sprites, std::back_inserter(document.sprites));
      }
    });
  }
  // A `next` may name a line that has just been reported.
  if (!all_read) document.animations.clear();
  document.sheets[0].drawn_without_sprites = document.sprites.empty();
  return document;
}

}  // namespace

const Importer projectz_animation{".ani", claims_projectz_animation, read_projectz_animation};

}  // namespace baker
