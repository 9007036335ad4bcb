// libGDX's and Spine's .atlas, in both syntaxes: pages and regions, each a name and its properties.
#include <algorithm>
#include <array>
#include <unordered_map>

#include "image/decode.hpp"
#include "import/fields.hpp"
#include "import/importer.hpp"
#include "import/overlap.hpp"
#include "import/packed_sprite.hpp"
#include "import/rounding.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// Those before `size` are a page's, and those after it a region's.
enum class Key : uint8_t {
  format,
  filter,
  repeat,
  pma,
  size,
  bounds,
  xy,
  rotate,
  offsets,
  offset,
  orig,
  index,
  split,
  pad
};
constexpr std::array<std::string_view, 14> key_names{
    "format", "filter",  "repeat", "pma",  "size",  "bounds", "xy",
    "rotate", "offsets", "offset", "orig", "index", "split",  "pad"};

/// The position in key_names of the key that the line starts with, or one past the last.
size_t key_of(std::string_view line) {
  const std::string_view key = trim(line.substr(0, line.find(':')));
  const auto is_key = [&](std::string_view name) { return is_same_key(name, key); };
  return static_cast<size_t>(std::ranges::find_if(key_names, is_key) - key_names.begin());
}

bool claims_libgdx_atlas(const Glance& glance) {
  if (glance.extension == ".atlas.txt") return true;
  const std::string start = glance.first_lines();
  Lines lines(start);
  std::string_view page = lines.next();
  while (contains(page, ":")) page = lines.next();
  // ProjectZ's starts with a number.
  if (page.find_first_not_of("0123456789.,+- ") == std::string_view::npos) return false;

  const std::string_view next = lines.next();
  const bool has_property = contains(next, ":") && key_of(next) < key_names.size();
  const bool is_image = is_image_extension(extension_of(page));
  if (glance.extension == ".atlas") return has_property || is_image;
  return has_property && (is_image || glance.extension == ".pack");
}

struct Property {
  std::string_view value;
  uint32_t line = 0;  ///< 0 if it is absent.
};

/// A page or a region: a line with its name, and the properties below that.
struct AtlasEntry {
  std::string_view name;
  uint32_t line = 0;
  bool follows_gap = false;  ///< It comes first, or after a blank line.
  std::array<Property, key_names.size()> properties{};

  const Property& operator[](Key key) const { return properties[static_cast<size_t>(key)]; }
  bool has(Key key) const { return (*this)[key].line != 0; }
  bool has_any(Key first, Key last) const {
    return std::any_of(&(*this)[first], &(*this)[last] + 1,
                       [](const Property& property) { return property.line != 0; });
  }
};

constexpr int32_t no_index = -1;

/// A region without an index is found at index 0 like any lone sprite, unless a namesake has that.
void settle_missing_indexes(std::span<DescribedSprite> sprites) {
  std::unordered_map<std::string_view, bool> has_zero;  // By the names that have indexes.
  for (const DescribedSprite& sprite : sprites) {
    if (sprite.index != no_index) has_zero[sprite.name] |= sprite.index == 0;
  }
  for (DescribedSprite& sprite : sprites) {
    if (sprite.index != no_index) continue;
    const auto namesakes = has_zero.find(sprite.name);
    sprite.never_numbered = namesakes != has_zero.end();
    if (!sprite.never_numbered || !namesakes->second) sprite.index = 0;
  }
}

class AtlasReader {
 public:
  AtlasReader(const std::filesystem::path& path, Diagnostics& diagnostics)
      : path_(path), diagnostics_(diagnostics), rounding_(path, diagnostics) {}

  Document read(std::string_view text) {
    Lines lines(text);
    AtlasEntry entry;
    uint32_t previous = 0;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
      if (line.find(':') != std::string_view::npos) {
        add_property(entry, line, lines.number());
      } else {
        add(entry);
        entry = {line, lines.number(), entry.name.empty() || lines.number() > previous + 1};
      }
      previous = lines.number();
    }
    add(entry);
    if (document_.sheets.empty()) {
      throw Error("the atlas has no page; start it with an image's name");
    }
    if (document_.sheets.size() == 1) {
      document_.sheets[0].path.fallback = WrittenPath::Fallback::own_stem;
    }
    settle_missing_indexes(document_.sprites);
    warn_of_polygons();
    return std::move(document_);
  }

 private:
  /// The file does not say whether it was packed as polygons. But only those overlap in part, as
  /// rectangles lie apart or are shared whole.
  void warn_of_polygons() {
    const auto overlap = find_partial_overlap(document_.sprites);
    if (!overlap) return;
    const auto [first, second] = *overlap;
    diagnostics_.warning(
        {path_, second->line},
        "the regions {} and {} overlap, as when polygons are packed, so sprites may "
        "show scraps of their neighbours; export with rectangle packing",
        excerpt(first->name), excerpt(second->name));
  }

  void add_property(AtlasEntry& entry, std::string_view line, uint32_t number) {
    const size_t key = key_of(line);
    if (key == key_names.size()) return;
    Property& property = entry.properties[key];
    if (property.line != 0) {
      diagnostics_.error({path_, number},
                         "'{}' repeats line {}; remove one, or put a region's name, which can have "
                         "no colon, between them",
                         key_names[key], property.line);
    }
    property = {trim(line.substr(line.find(':') + 1)), number};
  }

  /// The keys tell a page from a region, so a stray or lost blank line does no harm.
  void add(const AtlasEntry& entry) {
    const bool is_region = entry.has_any(Key::bounds, Key::pad);
    const bool is_page = entry.has_any(Key::format, Key::pma) || (!is_region && entry.follows_gap);
    if (entry.name.empty() && !is_region) return;
    if (is_region && (entry.name.empty() || (!is_page && document_.sheets.empty()))) {
      throw LocatedError({path_, std::max(entry.line, 1U)},
                         "a region comes before any page; start the atlas with an image's name");
    }
    diagnostics_.attempt(path_, entry.line, [&] {
      if (is_page) {
        add_page(entry, is_region);
      } else {
        document_.sheets[sheet_].drawn_without_sprites = false;
        document_.sprites.push_back(read_region(entry));
      }
    });
  }

  void add_page(const AtlasEntry& entry, bool has_keys_of_region) {
    sheet_ = document_.sheet_at({std::string(entry.name), entry.line});
    if (has_keys_of_region) {
      throw Error(
          "{} has the keys of both a page and a region; put the region's name, which can have no "
          "colon, above its own",
          excerpt(entry.name));
    }
    document_.sheets[sheet_].drawn_without_sprites = true;
    if (entry.has(Key::size)) {
      document_.sheets[sheet_].stated_size = stated_size([&] {
        const Numbers size = Numbers(entry[Key::size].value, "size").expect(2, "width, height");
        return std::array{size.decimal(0), size.decimal(1)};
      });
    }
    if (!entry.has(Key::pma)) return;
    const auto [text, line] = entry[Key::pma];
    const std::optional<bool> pma = parse_boolean(text);
    if (!pma) throw LocatedError({path_, line}, "pma is {}; write true or false", excerpt(text));
    document_.sheets[sheet_].premultiplied = *pma;
  }

  /// Zeros if it is absent.
  template <size_t count>
  std::array<int32_t, count> numbers(const AtlasEntry& entry, Key key, std::string_view shape) {
    std::array<int32_t, count> values{};
    const Property& property = entry[key];
    if (property.line == 0) return values;
    try {
      const Numbers written(property.value, key_names[static_cast<size_t>(key)]);
      written.expect(count, shape);
      for (size_t i = 0; i < count; ++i) {
        values[i] = key == Key::index || key == Key::rotate
                        ? written.integral(i)
                        : rounding_.pixels(written.decimal(i), property.line);
      }
    } catch (const Error& problem) {
      throw LocatedError({path_, property.line}, "{}", problem.what());
    }
    return values;
  }

  /// The four numbers that the new syntax gives under one key, and the old under two.
  Rect joined(const AtlasEntry& entry, Key whole, Key corner, Key size) {
    if (!entry.has(whole)) {
      const auto [x, y] = numbers<2>(entry, corner, "x, y");
      const auto [width, height] = numbers<2>(entry, size, "width, height");
      return {x, y, width, height};
    }
    if (entry.has(corner) || entry.has(size)) {
      throw Error("the region {} has both '{}' and '{}'; keep one", excerpt(entry.name),
                  key_names[static_cast<size_t>(whole)],
                  key_names[static_cast<size_t>(entry.has(corner) ? corner : size)]);
    }
    const auto [x, y, width, height] = numbers<4>(entry, whole, "x, y, width, height");
    return {x, y, width, height};
  }

  Rotation rotation_of(const AtlasEntry& entry) {
    const auto [text, line] = entry[Key::rotate];
    if (line == 0 || is_same_key(text, "false")) return Rotation::none;
    if (is_same_key(text, "true")) return Rotation::counter_clockwise;
    constexpr std::array by_quarter{Rotation::none, Rotation::counter_clockwise, Rotation::half,
                                    Rotation::clockwise};
    const bool is_number = text.find_first_not_of("0123456789.+-") == std::string_view::npos;
    const int32_t degrees = is_number ? numbers<1>(entry, Key::rotate, "one number")[0] : 1;
    if (degrees % 90 != 0) {
      throw LocatedError({path_, line}, "rotate is {}; write true, false, 90, 180 or 270",
                         excerpt(text));
    }
    return by_quarter[static_cast<size_t>(degrees / 90 & 3)];
  }

  Insets insets(const AtlasEntry& entry, Key key) {
    const auto [left, right, top, bottom] = numbers<4>(entry, key, "left, right, top, bottom");
    return {left, top, right, bottom};
  }

  void read_split_and_pad(const AtlasEntry& entry, DescribedSprite& sprite) {
    Insets split = insets(entry, Key::split);
    // The packer writes 0 and the whole length for a side without marks, which stretches whole.
    const Size full = written_size(sprite);
    if (split.left == 0 && split.right == full.width) split.right = 0;
    if (split.top == 0 && split.bottom == full.height) split.bottom = 0;
    if (entry.has(Key::split)) set_slice(sprite, split);
    if (!entry.has(Key::pad)) return;
    Insets pad = insets(entry, Key::pad);
    for (const auto side : {&Insets::left, &Insets::top, &Insets::right, &Insets::bottom}) {
      if (pad.*side == -1) pad.*side = split.*side;
    }
    Rect content = inside_of(sprite, pad);
    // A skin may pad a tiny patch by more than its size, as it is only ever drawn stretched.
    if (content.width < 0 || content.height < 0) {
      diagnostics_.warning({path_, entry[Key::pad].line},
                           "the pad of {} is larger than the region, so its content box is empty; "
                           "enlarge the region or shrink the pad",
                           excerpt(sprite.name));
      content = {content.x, content.y, std::max(content.width, 0), std::max(content.height, 0)};
    }
    add_box(sprite, "content", content);
  }

  DescribedSprite read_region(const AtlasEntry& entry) {
    if (!entry.has(Key::bounds) && !(entry.has(Key::xy) && entry.has(Key::size))) {
      throw Error("the region {} has no rect; give it 'bounds', or 'xy' and 'size'",
                  excerpt(entry.name));
    }
    DescribedSprite sprite;
    sprite.name = required_name(entry.name);
    sprite.line = entry.line;
    sprite.index =
        entry.has(Key::index) ? numbers<1>(entry, Key::index, "one whole number")[0] : no_index;

    const Rect kept = joined(entry, Key::bounds, Key::xy, Key::size);
    sprite.region = region_from_upright(kept, rotation_of(entry));
    sprite.sheet = sheet_;
    // The offset counts from the bottom left.
    const Rect offsets = joined(entry, Key::offsets, Key::offset, Key::orig);
    const Size full = offsets.size() == Size() ? kept.size() : offsets.size();
    set_trim(sprite, full, offsets.x, full.height - kept.height - offsets.y);
    read_split_and_pad(entry, sprite);
    return sprite;
  }

  const std::filesystem::path& path_;
  Diagnostics& diagnostics_;
  Rounding rounding_;
  Document document_;
  uint32_t sheet_ = 0;
};

Document read_libgdx_atlas(Source& source) {
  return AtlasReader(source.path, source.diagnostics).read(source.text().text);
}

}  // namespace

const Importer libgdx_atlas{".atlas .atlas.txt .pack", claims_libgdx_atlas, read_libgdx_atlas};

}  // namespace baker
