#include "support/aseprite_writer.hpp"

#include "support/picture.hpp"

namespace support::ase {
namespace {

/// Each number takes `width` bytes.
std::string numbers(int width, std::initializer_list<int64_t> values) {
  std::string bytes;
  for (const int64_t value : values) put(bytes, static_cast<uint64_t>(value), width);
  return bytes;
}

std::string zeros(size_t count) { return std::string(count, '\0'); }
std::string text(const std::string& name) { return numbers(2, {std::ssize(name)}) + name; }

std::string values_of(const Picture& picture, int width) {
  std::string bytes;
  for (const uint32_t value : picture.pixels) put(bytes, value, width);
  return bytes;
}

std::string cel_start(const Cel& cel, int type) {
  return numbers(2, {cel.layer, cel.x, cel.y}) + numbers(1, {cel.opacity}) +
         numbers(2, {type, cel.z}) + zeros(5);
}

}  // namespace

File::File(int width, int height, int depth, int flags, int transparent_index)
    : header_(numbers(2, {width, height, depth}) + numbers(4, {flags}) + numbers(2, {100}) +
              zeros(8) + numbers(1, {transparent_index}) + zeros(99)),
      pixel_bytes_(depth / 8) {}

File& File::frame(int milliseconds) {
  frames_.push_back({milliseconds});
  return *this;
}

File& File::layer(const Layer& layer) {
  return chunk(0x2004, numbers(2, {layer.flags, layer.type, layer.depth, 0, 0, layer.blend}) +
                           numbers(4, {layer.opacity}) + text("ink") +
                           zeros(layer.type == 2 ? 4 : 0));
}

File& File::cel(const Cel& cel, const Picture& picture, bool compressed) {
  const std::string values = values_of(picture, pixel_bytes_);
  return chunk(0x2005, cel_start(cel, compressed ? 2 : 0) +
                           numbers(2, {picture.width, picture.height}) +
                           (compressed ? deflated(values) : values));
}

File& File::link(const Cel& cel, int frame) {
  return chunk(0x2005, cel_start(cel, 1) + numbers(2, {frame}));
}

File& File::tilemap(const Cel& cel, const Picture& tiles) {
  return chunk(0x2005, cel_start(cel, 3) + numbers(2, {tiles.width, tiles.height, 32}) +
                           numbers(4, {transposed - 1, flip_x, flip_y, transposed}) + zeros(10) +
                           deflated(values_of(tiles, 4)));
}

File& File::tileset(const std::vector<Picture>& tiles, int flags) {
  std::string data = numbers(4, {0, flags, std::ssize(tiles)}) +
                     numbers(2, {tiles[0].width, tiles[0].height, 1}) + zeros(14) + text("tiles") +
                     zeros((flags & 1) != 0 ? 8 : 0);
  std::string values;
  for (const Picture& tile : tiles) values += values_of(tile, pixel_bytes_);
  values = deflated(values);
  if ((flags & 2) != 0) data += numbers(4, {std::ssize(values)}) + values;
  return chunk(0x2023, data);
}

File& File::palette(const std::vector<uint32_t>& colours, int first) {
  const int64_t end = first + std::ssize(colours);
  std::string data = numbers(4, {end, first, end - 1, 0, 0});
  for (const uint32_t colour : colours) data += numbers(2, {1}) + numbers(4, {colour}) + text("c");
  return chunk(0x2019, data);
}

File& File::old_palette(int type, const std::vector<uint32_t>& colours) {
  std::string data = numbers(2, {1}) + numbers(1, {0, std::ssize(colours)});
  for (const uint32_t colour : colours) put(data, colour, 3);
  return chunk(type, data);
}

File& File::tags(const std::vector<Tag>& tags) {
  std::string data = numbers(2, {std::ssize(tags)}) + zeros(8);
  for (const Tag& tag : tags) {
    data += numbers(2, {tag.from, tag.to}) + numbers(1, {tag.direction}) +
            numbers(2, {tag.repeat}) + zeros(10) + text(tag.name);
  }
  return chunk(0x2018, data);
}

File& File::slice(const std::string& name, const std::vector<Key>& keys) {
  const int flags = (keys[0].centre ? 1 : 0) | (keys[0].pivot ? 2 : 0);
  std::string data = numbers(4, {std::ssize(keys), flags, 0}) + text(name);
  const auto add = [&](const auto& values) {
    for (const int value : values) data += numbers(4, {value});
  };
  for (const Key& key : keys) {
    data += numbers(4, {key.frame});
    add(key.bounds);
    if (key.centre) add(*key.centre);
    if (key.pivot) add(*key.pivot);
  }
  return chunk(0x2022, data);
}

File& File::chunk(int type, const std::string& data) {
  frames_.back().chunks += numbers(4, {std::ssize(data) + 6}) + numbers(2, {type}) + data;
  ++frames_.back().chunk_count;
  return *this;
}

std::string File::bytes() const {
  std::string body;
  for (const Frame& frame : frames_) {
    body += numbers(4, {std::ssize(frame.chunks) + 16}) +
            numbers(2, {0xF1FA, std::min(frame.chunk_count, 0xFFFF), frame.milliseconds, 0}) +
            numbers(4, {frame.chunk_count}) + frame.chunks;
  }
  return numbers(4, {std::ssize(body) + 128}) + numbers(2, {0xA5E0, std::ssize(frames_)}) +
         header_ + body;
}

}  // namespace support::ase
