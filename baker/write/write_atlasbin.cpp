#include "write/write_atlasbin.hpp"

#include <map>
#include <unordered_map>

#include "write/name_table.hpp"

namespace baker {
namespace {

namespace fb = atlasbin::fb;
namespace format = atlasbin::format;

uint64_t aligned(uint64_t offset) {
  return (offset + format::payload_alignment - 1) / format::payload_alignment *
         format::payload_alignment;
}

uint16_t u16(int32_t value) { return static_cast<uint16_t>(value); }

template <class T>
uint32_t count_of(const T& items) {
  return static_cast<uint32_t>(items.size());
}

/// The index's arrays. It keeps views of the names it is given.
class Tables {
 public:
  Tables(const Assets& assets, const Payload& payload) : assets_(assets), payload_(payload) {}

  void add_atlas(const Atlas& atlas, const std::vector<Placement>& placements) {
    std::map<std::tuple<uint32_t, int32_t, std::optional<Pixel>>, uint32_t> known_styles;
    for (const Sprite& sprite : assets_.sprites_of(atlas)) {
      const Placement& placed = placements[sprites_.size()];
      const auto [style, is_new] =
          known_styles.try_emplace({placed.page, sprite.scale, sprite.key}, count_of(styles_));
      if (is_new) {
        const Pixel key = sprite.key.value_or(0);
        styles_.emplace_back(sprite.atlas, placed.page, sprite.scale, sprite.key.has_value(),
                             red(key), green(key), blue(key));
      }
      add_sprite(sprite, placed, style->second);
    }
    atlases_.emplace_back(name(atlas.name), atlas.first_sprite, atlas.sprite_count);
  }

  void add_page(const Page& page) {
    pages_.emplace_back(name(page.name), u16(page.size.width), u16(page.size.height),
                        page.content ? payload_.blocks(*page.content).rows_per_block : 0,
                        page.content ? first_block(payload_.blocks(*page.content)) : 0);
  }

  void add_font(const Font& font, const EncodedFont& encoded) {
    fonts_.emplace_back(name(font.name), encoded.size,
                        first_block(payload_.blocks(encoded.content)));
  }

  /// Each Create call is its own statement, as compilers order the arguments of one differently.
  flatbuffers::DetachedBuffer finish(fb::AlphaMode alpha) const {
    const NameTable table = build_name_table(assets_, sprites_);
    const size_t size = most_bytes(names_, atlases_, styles_, sprites_, trims_, table.pilots,
                                   table.slots, pages_, fonts_, blocks_);
    if (size > format::max_index_bytes) {
      throw Error("the index would pass the limit of 2 GiB; bake the inputs into several files");
    }
    flatbuffers::FlatBufferBuilder builder(size);
    const auto names = builder.CreateString(names_);
    const auto atlases = builder.CreateVectorOfStructs(atlases_);
    const auto styles = builder.CreateVectorOfStructs(styles_);
    const auto sprites = builder.CreateVectorOfStructs(sprites_);
    const auto trims =
        builder.CreateVectorOfStructs(trims_.data(), any_trimmed_ ? trims_.size() : 0);
    const auto pilots = builder.CreateVector(table.pilots);
    const auto slots = builder.CreateVectorOfStructs(table.slots);
    const auto pages = builder.CreateVectorOfStructs(pages_);
    const auto fonts = builder.CreateVectorOfStructs(fonts_);
    const auto blocks = builder.CreateVectorOfStructs(blocks_);
    fb::FinishIndexBuffer(
        builder, fb::CreateIndex(builder, alpha, fingerprint_of(assets_), names, atlases, styles,
                                 sprites, trims, pilots, slots, pages, fonts, blocks));
    return builder.Release();
  }

  uint64_t payload_size() const { return payload_size_; }

  void write_payload(OutputFile& out) const {
    uint64_t written = 0;
    Bytes bytes;
    for (size_t block = 0; block < blocks_.size(); ++block) {
      out.write(Bytes(blocks_[block].offset() - written));
      payload_.read(*spooled_[block], bytes);
      out.write(bytes);
      written = blocks_[block].offset() + bytes.size();
    }
  }

 private:
  template <class... Arrays>
  static size_t most_bytes(const Arrays&... arrays) {
    constexpr size_t framing = 512;
    return (framing + ... + std::span(arrays).size_bytes());
  }

  fb::Name name(std::string_view text) {
    const auto [entry, is_new] = name_offsets_.try_emplace(text, count_of(names_));
    if (is_new) names_.append(text).push_back('\0');
    return {entry->second, count_of(text)};
  }

  void add_sprite(const Sprite& sprite, const Placement& placed, uint32_t style) {
    const Rect& rect = placed.rect;
    const Size size = sprite.size.value_or(placed.full);
    sprites_.emplace_back(name(sprite.name), sprite.index, style,
                          fb::Rect(u16(rect.x), u16(rect.y), u16(rect.width), u16(rect.height)),
                          size.width, size.height, sprite.origin_x, sprite.origin_y);
    trims_.emplace_back(u16(placed.left), u16(placed.top), u16(placed.full.width),
                        u16(placed.full.height));
    any_trimmed_ = any_trimmed_ || rect.size() != placed.full;
  }

  uint32_t first_block(const EncodedBlocks& content) {
    const auto [entry, is_new] = first_blocks_.try_emplace(content.digest, count_of(blocks_));
    if (!is_new) return entry->second;
    if (content.blocks.front().transform == Transform::none) payload_size_ = aligned(payload_size_);
    for (const SpooledBlock& block : content.blocks) {
      blocks_.emplace_back(payload_size_, block.checksum, block.size, block.transform);
      spooled_.push_back(&block);
      payload_size_ += block.size;
    }
    return entry->second;
  }

  const Assets& assets_;
  const Payload& payload_;

  std::string names_;
  std::vector<fb::Atlas> atlases_;
  std::vector<fb::Style> styles_;
  std::vector<fb::Sprite> sprites_;
  std::vector<fb::Trim> trims_;
  std::vector<fb::Page> pages_;
  std::vector<fb::Font> fonts_;
  std::vector<fb::Block> blocks_;

  bool any_trimmed_ = false;
  std::unordered_map<std::string_view, uint32_t> name_offsets_;
  std::map<Digest, uint32_t> first_blocks_;
  std::vector<const SpooledBlock*> spooled_;
  uint64_t payload_size_ = 0;
};

/// Slips the header's own fields in after the FlatBuffer's first two. Only the root offset has to
/// change, since all other offsets are relative.
Bytes with_header(const flatbuffers::DetachedBuffer& buffer, uint64_t payload_size) {
  constexpr size_t shared_fields = offsetof(format::FileHeader, index_checksum);
  constexpr size_t own_fields = sizeof(format::FileHeader) - shared_fields;
  const auto size = static_cast<uint32_t>(buffer.size());
  Bytes index(aligned(size + own_fields));
  std::memcpy(&index[own_fields], buffer.data(), size);

  format::FileHeader header{};
  std::memcpy(&header, buffer.data(), shared_fields);
  header.root_offset += own_fields;
  header.version = format::version;
  header.index_size = count_of(index);
  header.file_size = index.size() + payload_size;
  std::memcpy(index.data(), &header, sizeof header);
  header.index_checksum = format::index_checksum(index);
  std::memcpy(index.data(), &header, sizeof header);
  return index;
}

}  // namespace

uint64_t write_atlasbin(OutputFile& out, const Assets& assets, const Layout& layout,
                        const std::vector<EncodedFont>& fonts, const Payload& payload,
                        AlphaTreatment alpha) {
  Tables tables(assets, payload);
  for (const Atlas& atlas : assets.atlases) tables.add_atlas(atlas, layout.placements);
  for (const Page& page : layout.pages) tables.add_page(page);
  for (size_t font = 0; font < fonts.size(); ++font) {
    tables.add_font(assets.fonts[font], fonts[font]);
  }

  const auto mode =
      alpha == AlphaTreatment::premultiply ? fb::AlphaMode::premultiplied : fb::AlphaMode::straight;
  const Bytes index = with_header(tables.finish(mode), tables.payload_size());
  out.write(index);
  tables.write_payload(out);
  return index.size() + tables.payload_size();
}

}  // namespace baker
