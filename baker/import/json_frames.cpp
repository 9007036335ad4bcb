#include "import/json_frames.hpp"

#include "import/fields.hpp"
#include "import/packed_sprite.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

Size read_size(JsonValue size, Rounding& rounding) {
  return rounding.size(size["w"].number(), size["h"].number(), size.line());
}

Rect without_padding(Rect frame, Size content) {
  const int32_t across = frame.width - content.width;
  const int32_t down = frame.height - content.height;
  if (across <= 0 || across != down || across % 2 != 0) return frame;
  return {frame.x + across / 2, frame.y + down / 2, content.width, content.height};
}

void read_region(JsonValue entry, Rounding& rounding, FrameExcess excess, DescribedSprite& sprite) {
  const std::optional<JsonValue> kept = entry.find("spriteSourceSize");
  Rect frame = read_json_rect(entry["frame"], rounding);
  if (kept && excess == FrameExcess::inner_padding) {
    frame = without_padding(frame, read_size(*kept, rounding));
  }
  const std::optional<JsonValue> rotated = entry.find("rotated");
  sprite.region = region_from_upright(frame, clockwise_if(rotated && rotated->boolean()));

  // Cropping leaves an offset in an entry that is not trimmed.
  const std::optional<JsonValue> trimmed = entry.find("trimmed");
  if (trimmed ? trimmed->boolean() : kept && entry.find("sourceSize")) {
    const JsonValue corner = kept ? *kept : entry["spriteSourceSize"];
    const Size full = read_size(entry["sourceSize"], rounding);
    const int32_t left = rounding.pixels(corner["x"].number(), corner.line());
    set_trim(sprite, full, left, rounding.pixels(corner["y"].number(), corner.line()));
  }
}

/// PixiJS takes a missing side as 0.
Insets read_borders(JsonValue borders, Rounding& rounding) {
  const auto side = [&](std::string_view name) {
    const std::optional<JsonValue> inset = borders.as(JsonKind::object).find(name);
    return inset ? rounding.pixels(inset->number(), inset->line()) : 0;
  };
  return {side("left"), side("top"), side("right"), side("bottom")};
}

}  // namespace

std::optional<JsonValue> find_in_meta(JsonValue root, std::string_view name) {
  const std::optional<JsonValue> meta = root.find("meta");
  return meta ? meta->find(name) : std::nullopt;
}

std::optional<Size> stated_json_size(std::optional<JsonValue> size) {
  if (!size) return std::nullopt;
  return stated_size([&] { return std::array{(*size)["w"].number(), (*size)["h"].number()}; });
}

DescribedSheet sheet_in_meta(JsonValue root) {
  const std::optional<JsonValue> image = find_in_meta(root, "image");
  return {.path = {image ? std::string(trim(image->text())) : "", image.value_or(root).line(),
                   WrittenPath::Fallback::own_stem},
          .stated_size = stated_json_size(find_in_meta(root, "size"))};
}

bool has_json_frames(JsonValue frames) {
  for (const JsonValue entry : frames) {
    const std::optional<JsonValue> frame = entry.find("frame");
    if (frame && (frame->find("w") || frame->find("h"))) return true;
  }
  return false;
}

Rect read_json_rect(JsonValue rect, Rounding& rounding) {
  const auto field = [&](std::string_view name) {
    return rounding.pixels(rect[name].number(), rect.line());
  };
  return {field("x"), field("y"), field("w"), field("h")};
}

DescribedSprite read_json_frame(JsonValue entry, Rounding& rounding, FrameExcess excess) {
  DescribedSprite sprite;
  sprite.name =
      required_name(entry.key().empty() ? entry["filename"].text() : std::string(entry.key()));
  sprite.line = entry.line();
  if (entry.find("vertices")) refuse_polygon(sprite);
  read_region(entry, rounding, excess, sprite);

  std::optional<JsonValue> anchor = entry.find("anchor");
  if (!anchor) anchor = entry.find("pivot");
  if (anchor) set_anchor(sprite, (*anchor)["x"].number(), (*anchor)["y"].number());

  if (const auto borders = entry.find("borders")) {
    set_slice(sprite, read_borders(*borders, rounding));
  } else if (const auto centre = entry.find("scale9Borders")) {
    set_slice(sprite, insets_around(sprite, read_json_rect(*centre, rounding)));
  }
  return sprite;
}

}  // namespace baker
