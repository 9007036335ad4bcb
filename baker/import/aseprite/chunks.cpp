#include "import/aseprite/chunks.hpp"

#include "import/aseprite/byte_reader.hpp"
#include "model/text.hpp"

namespace baker::aseprite {
namespace {

enum ChunkType : uint16_t {
  old_palette_chunk = 0x0004,
  // The specification gives the first number, and Aseprite's loader goes by the second.
  six_bit_palette_chunk = 0x0011,
  fli_palette_chunk = 0x000B,
  layer_chunk = 0x2004,
  cel_chunk = 0x2005,
  tags_chunk = 0x2018,
  palette_chunk = 0x2019,
  slice_chunk = 0x2022,
  tileset_chunk = 0x2023,
};

enum HeaderFlag : uint32_t { has_layer_opacity = 1, composites_groups = 2 };
enum LayerFlag : uint16_t { visible_layer = 1, background_layer = 8, reference_layer = 64 };
enum LayerType : uint16_t { image_layer, group_layer, tilemap_layer };
enum CelType : uint16_t { raw_cel, linked_cel, compressed_cel, tilemap_cel };
enum SliceFlag : uint32_t { has_centre = 1, has_pivot = 2 };
enum TilesetFlag : uint32_t { external_tiles = 1, embedded_tiles = 2, tile_zero_is_empty = 4 };

[[noreturn]] void fail_as_unknown(const ByteReader& chunk, std::string_view what, uint32_t value) {
  throw Error(
      "the {} {} at byte {} is unknown, so the file is damaged or from a newer Aseprite; bake an "
      "exported sheet instead",
      what, value, chunk.start());
}

void check_limit(const ByteReader& part, uint64_t count, uint64_t limit, std::string_view what) {
  if (count <= limit) return;
  throw Error("at byte {} the file has {} {}, over the limit of {}; split it", part.start(), count,
              what, limit);
}

void read_tags(ByteReader chunk, std::vector<Tag>& tags) {
  const uint16_t count = chunk.u16();
  chunk.skip(8);
  for (int i = 0; i < count; ++i) {
    Tag& tag = tags.emplace_back();
    tag.offset = chunk.offset();
    tag.from = chunk.u16();
    tag.to = chunk.u16();
    const uint8_t direction = chunk.u8();
    tag.is_reversed = direction == 1 || direction == 3;
    tag.is_ping_pong = direction == 2 || direction == 3;
    tag.passes = chunk.u16();
    chunk.skip(10);
    tag.name = chunk.text();
  }
}

Slice read_slice(ByteReader chunk) {
  const auto rect = [&] { return Rect{chunk.i32(), chunk.i32(), chunk.i32(), chunk.i32()}; };
  Slice slice;
  slice.offset = chunk.start();
  const uint32_t count = chunk.u32();
  const uint32_t flags = chunk.u32();
  chunk.skip(4);
  slice.name = chunk.text();
  const size_t key_size =
      20U + ((flags & has_centre) != 0 ? 16U : 0) + ((flags & has_pivot) != 0 ? 8U : 0);
  slice.is_cut_short = count > chunk.left() / key_size;
  while (slice.keys.size() < count && chunk.left() >= key_size) {
    SliceKey& key = slice.keys.emplace_back();
    key.frame = chunk.u32();
    key.bounds = rect();
    if ((flags & has_centre) != 0) key.centre = rect();
    if ((flags & has_pivot) != 0) key.pivot = Point{chunk.i32(), chunk.i32()};
  }
  return slice;
}

void read_palette(ByteReader chunk, Palette& palette) {
  const uint32_t size = chunk.u32();
  const uint32_t first = chunk.u32();
  const uint32_t last = chunk.u32();
  chunk.skip(8);
  for (uint64_t i = first; i <= last; ++i) {
    const bool has_name = (chunk.u16() & 1) != 0;
    const Pixel colour = chunk.u32();
    if (has_name) chunk.text();
    if (i < palette.size()) palette[i] = colour;
  }
  if (size > 0 && size < palette.size()) std::fill(palette.begin() + size, palette.end(), 0);
}

void read_old_palette(ByteReader chunk, bool has_six_bits, Palette& palette) {
  const auto channel = [&]() -> uint32_t {
    const uint32_t value = chunk.u8();
    return has_six_bits ? (value & 63) << 2 | (value & 63) >> 4 : value;
  };
  size_t first = 0;
  for (int packets = chunk.u16(); packets > 0; --packets) {
    first += chunk.u8();
    const uint8_t count = chunk.u8();
    for (size_t i = first; i < first + (count == 0 ? 256U : count); ++i) {
      const std::array rgb{channel(), channel(), channel()};
      if (i < palette.size()) palette[i] = make_pixel(rgb[0], rgb[1], rgb[2], 255);
    }
  }
}

class FileReader {
 public:
  explicit FileReader(Drawing& drawing) : drawing_(drawing) {}

  Timeline run(ByteReader file) {
    const uint16_t frame_count = read_header({file.take(128), "the header"});
    for (int i = 0; i < frame_count; ++i) read_frame(file.part("a frame"));
    return std::move(timeline_);
  }

 private:
  /// A group that later layers may join, or the file itself.
  struct OpenGroup {
    uint16_t layer = 0;
    bool is_shown = true;
    int32_t children = 0;
  };

  bool has(HeaderFlag flag) const { return (flags_ & flag) != 0; }

  uint16_t read_header(ByteReader header) {
    header.skip(6);
    const uint16_t frame_count = header.u16();
    const Size canvas = drawing_.canvas = {header.u16(), header.u16()};
    const uint16_t depth = header.u16();
    flags_ = header.u32();
    default_milliseconds_ = header.u16();
    header.skip(8);
    drawing_.transparent_index = header.u8();

    if (frame_count == 0) fail_as_damaged(6, "it has no frames");
    if (canvas.area() == 0) fail_as_damaged(8, "its canvas has no size");
    if (depth != 8 && depth != 16 && depth != 32) {
      fail_as_damaged(12, fmt::format("no colour mode has {} bits", depth));
    }
    drawing_.colours = static_cast<ColourMode>(depth / 8);
    if (std::max(canvas.width, canvas.height) > limits::image_side ||
        canvas.area() > limits::aseprite_image_pixels) {
      throw Error(
          "the canvas at byte 8 is {}x{}, over the limit of {} a side and {} pixels; split it",
          canvas.width, canvas.height, limits::image_side, limits::aseprite_image_pixels);
    }
    if (frame_count * canvas.area() > limits::aseprite_sprite_pixels) {
      throw Error(
          "at byte 6 the file has {} frames of {}x{}, over the limit of {} pixels in all; crop the "
          "canvas or split the file",
          frame_count, canvas.width, canvas.height, limits::aseprite_sprite_pixels);
    }
    return frame_count;
  }

  void read_frame(ByteReader frame) {
    if (frame.u16() != 0xF1FA) frame.fail("no frame starts here");
    const uint16_t short_count = frame.u16();
    const uint16_t milliseconds = frame.u16();
    frame.skip(2);
    const uint32_t long_count = frame.u32();
    timeline_.milliseconds.push_back(milliseconds != 0 ? milliseconds : default_milliseconds_);

    DrawnFrame drawn;
    for (uint32_t left = long_count != 0 ? long_count : short_count; left > 0; --left) {
      read_chunk(frame.part("a chunk"), drawn.cels);
    }
    drop_repeats(drawn.cels, Winner::first, &Cel::layer, [&](const Cel& cel, const Cel&) {
      frame.fail("the frame has two cels on layer {}", cel.layer);
    });
    if (drawing_.colours == ColourMode::indexed) {
      std::deque<Palette>& palettes = drawing_.palettes;
      if (palettes.empty() || palettes.back() != palette_) palettes.push_back(palette_);
      drawn.palette = &palettes.back();
    }
    drawing_.frames.push_back(std::move(drawn));
  }

  void read_chunk(ByteReader chunk, std::vector<Cel>& cels) {
    switch (const uint16_t type = chunk.u16()) {
      case old_palette_chunk:
      case six_bit_palette_chunk:
      case fli_palette_chunk:
        if (!has_new_palette_) read_old_palette(chunk, type != old_palette_chunk, palette_);
        break;
      case palette_chunk:
        has_new_palette_ = true;
        return read_palette(chunk, palette_);
      case layer_chunk:
        return read_layer(chunk);
      case cel_chunk:
        return read_cel(chunk, cels);
      case tags_chunk:
        return read_tags(chunk, timeline_.tags);
      case slice_chunk:
        return timeline_.slices.push_back(read_slice(chunk));
      case tileset_chunk:
        return read_tileset(chunk);
      default:
        break;
    }
  }

  void read_layer(ByteReader chunk) {
    check_limit(chunk, drawing_.layers.size() + 1, limits::aseprite_layers, "layers");
    const auto position = static_cast<uint16_t>(drawing_.layers.size());
    const uint16_t flags = chunk.u16();
    const uint16_t type = chunk.u16();
    const uint16_t depth = chunk.u16();
    chunk.skip(4);
    const Blend blend{chunk.u16(), chunk.u8()};
    chunk.skip(3);
    layer_names_.push_back(chunk.text());
    if (depth >= open_groups_.size()) chunk.fail("the layer lies in a group that does not exist");
    check_limit(chunk, depth, limits::aseprite_group_depth, "groups inside each other");
    open_groups_.resize(depth + 1U);

    Layer& layer = drawing_.layers.emplace_back();
    layer.is_group = type == group_layer;
    layer.is_background = (flags & background_layer) != 0;
    layer.is_shown = open_groups_.back().is_shown &&
                     (flags & (visible_layer | reference_layer)) == visible_layer;
    if (type == tilemap_layer) layer.tileset = chunk.u32();
    if (!layer.is_background && (!layer.is_group || has(composites_groups))) {
      layer.blend = {blend.mode, has(has_layer_opacity) ? blend.opacity : uint8_t{255}};
    }
    layer.order = has(composites_groups) ? open_groups_.back().children++ : position;
    if (has(composites_groups)) {
      check_limit(chunk, depth * drawing_.canvas.area(), limits::image_pixels,
                  "pixels in groups inside each other");
      for (size_t i = 1; i <= depth; ++i) layer.groups.push_back(open_groups_[i].layer);
    }
    if (layer.is_group) open_groups_.push_back({position, layer.is_shown});

    if (!layer.is_shown) return;
    drawing_.shows_background |= layer.is_background;
    if (type > tilemap_layer) fail_as_unknown(chunk, "layer type", type);
    if (layer.blend.mode >= blend_mode_count) fail_as_unknown(chunk, "blend mode", blend.mode);
  }

  void read_cel(ByteReader chunk, std::vector<Cel>& cels) {
    check_limit(chunk, ++cel_count_, limits::aseprite_cels, "cels");
    Cel cel;
    cel.layer = chunk.u16();
    cel.x = chunk.i16();
    cel.y = chunk.i16();
    cel.opacity = chunk.u8();
    const uint16_t type = chunk.u16();
    cel.z = chunk.i16();
    chunk.skip(5);
    if (cel.layer >= drawing_.layers.size() || drawing_.layers[cel.layer].is_group) {
      chunk.fail("the cel is on layer {}, which is missing or a group", cel.layer);
    }
    if (!drawing_.layers[cel.layer].is_shown) return;
    if (type > tilemap_cel) fail_as_unknown(chunk, "cel type", type);
    cel.image = type == linked_cel ? linked_image(chunk, cel.layer) : read_image(chunk, cel, type);
    cels.push_back(cel);
  }

  const CelImage* linked_image(ByteReader chunk, uint16_t layer) const {
    const uint16_t frame = chunk.u16();
    if (frame < drawing_.frames.size()) {
      const std::vector<Cel>& cels = drawing_.frames[frame].cels;
      const auto found = std::ranges::lower_bound(cels, layer, {}, &Cel::layer);
      if (found != cels.end() && found->layer == layer) return found->image;
    }
    chunk.fail("the cel is linked to frame {}, which is no earlier frame with a cel", frame);
  }

  const CelImage* read_image(ByteReader chunk, const Cel& cel, uint16_t type) {
    CelImage image;
    image.size = {chunk.u16(), chunk.u16()};
    if (image.size.area() == 0) return nullptr;
    auto value_bytes = static_cast<size_t>(drawing_.colours);
    if (type == tilemap_cel) {
      if (const uint16_t bits = chunk.u16(); bits != 32) fail_as_unknown(chunk, "tile depth", bits);
      value_bytes = 4;
      image.masks = {chunk.u32(), chunk.u32(), chunk.u32(), chunk.u32()};
      if (image.masks.id == 0) chunk.fail("the tilemap has no bits for a tile's number");
      chunk.skip(10);
      image.tileset = &tileset_of(chunk, cel.layer);
    }
    image.raster = add_raster(chunk, type != raw_cel, image.size.area(), value_bytes);
    return &drawing_.images.emplace_back(image);
  }

  const Tileset& tileset_of(const ByteReader& chunk, uint16_t layer) const {
    const std::optional<uint32_t> id = drawing_.layers[layer].tileset;
    const auto found = id ? drawing_.tilesets.find(*id) : drawing_.tilesets.end();
    if (found == drawing_.tilesets.end()) chunk.fail("the tilemap has no tileset");
    if (found->second.count > 0 && found->second.pixels == nullptr) {
      throw Error(
          "the layer {} at byte {} draws from an external tileset, which cannot be rendered; embed "
          "the tileset or hide the layer",
          excerpt(layer_names_[layer]), chunk.start());
    }
    return found->second;
  }

  void read_tileset(ByteReader chunk) {
    const uint32_t id = chunk.u32();
    const uint32_t flags = chunk.u32();
    Tileset tileset;
    tileset.count = chunk.u32();
    tileset.tile = {chunk.u16(), chunk.u16()};
    tileset.empty_tile = (flags & tile_zero_is_empty) != 0 ? 0 : UINT32_MAX;
    chunk.skip(16);
    chunk.text();
    if (tileset.tile.area() == 0) chunk.fail("the tileset's tiles have no size");
    if ((flags & external_tiles) != 0) chunk.skip(8);
    if ((flags & embedded_tiles) == 0) {
      tileset.count = std::max(tileset.count, 1U);
    } else if (tileset.count > 0) {
      chunk.skip(4);
      tileset.pixels = add_raster(chunk, true, tileset.count * tileset.tile.area(),
                                  static_cast<size_t>(drawing_.colours));
    }
    if (!drawing_.tilesets.emplace(id, tileset).second) chunk.fail("two tilesets have one number");
  }

  /// Takes the rest of the chunk.
  Raster* add_raster(ByteReader chunk, bool is_compressed, uint64_t values, size_t value_bytes) {
    check_limit(chunk, values, limits::aseprite_image_pixels, "pixels in one cel or tileset");
    const size_t offset = chunk.offset();
    return &drawing_.rasters.emplace_back(chunk.take_rest(), is_compressed, values * value_bytes,
                                          offset);
  }

  Drawing& drawing_;
  Timeline timeline_;
  uint32_t flags_ = 0;
  uint16_t default_milliseconds_ = 0;
  Palette palette_{};
  bool has_new_palette_ = false;
  std::vector<OpenGroup> open_groups_{OpenGroup{}};
  std::vector<std::string_view> layer_names_;
  size_t cel_count_ = 0;
};

}  // namespace

bool has_signature(std::string_view file) {
  return file.size() >= 6 && file.substr(4, 2) == "\xE0\xA5";
}

Timeline read_chunks(std::string_view file, Drawing& drawing) {
  if (!has_signature(file)) fail_as_damaged(4, "Aseprite's signature is missing");
  return FileReader(drawing).run({file, "the file"});
}

}  // namespace baker::aseprite
