#include "write/write_atlasbin.hpp"

#include <map>

#include "write/ids.hpp"
#include "write/name_table.hpp"
#include "write/tables.hpp"

namespace baker {
namespace {

namespace format = atlasbin::format;

uint64_t aligned(uint64_t offset) {
  return (offset + format::payload_alignment - 1) / format::payload_alignment *
         format::payload_alignment;
}

uint64_t texture_digest(const PageSpec& spec, const EncodedBlocks& content) {
  uint64_t digest = 0;
  for (const int32_t value : {spec.size.width, spec.size.height, static_cast<int32_t>(spec.format),
                              static_cast<int32_t>(spec.levels), spec.data ? 1 : 0}) {
    digest = format::digest_with(digest, static_cast<uint64_t>(value));
  }
  for (const SpooledBlock& block : content.blocks) {
    digest = format::digest_with(digest, block.content);
  }
  return digest;
}

/// Gives each distinct page and font its place in the file's payload.
class BlockTable {
 public:
  explicit BlockTable(const Payload& payload) : payload_(payload) {}

  fb::Page add_page(fb::Name name, const Page& page) {
    if (!page.content) return {name, u16(page.spec.size.width), u16(page.spec.size.height), 0, 0};
    const EncodedBlocks& content = payload_.blocks(*page.content);
    page_digests_.push_back(texture_digest(page.spec, content));
    return {name, u16(page.spec.size.width), u16(page.spec.size.height), content.rows_per_block,
            first_block(content)};
  }

  fb::Font add_font(fb::Name name, const EncodedFont& font) {
    return {name, font.size, first_block(payload_.blocks(font.content))};
  }

  const std::vector<fb::Block>& records() const { return blocks_; }
  const std::vector<uint64_t>& page_digests() const { return page_digests_; }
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
  uint32_t first_block(const EncodedBlocks& content) {
    const auto [entry, is_new] = first_blocks_.try_emplace(content.digest, count_of(blocks_));
    if (!is_new) return entry->second;
    // Uncompressed content is handed out in place, so it must be aligned.
    if (content.blocks.front().transform == Transform::none) payload_size_ = aligned(payload_size_);
    for (const SpooledBlock& block : content.blocks) {
      blocks_.emplace_back(payload_size_, block.checksum, block.size, block.transform);
      spooled_.push_back(&block);
      payload_size_ += block.size;
    }
    return entry->second;
  }

  const Payload& payload_;
  std::vector<fb::Block> blocks_;
  std::vector<uint64_t> page_digests_;
  std::map<Digest, uint32_t> first_blocks_;
  std::vector<const SpooledBlock*> spooled_;
  uint64_t payload_size_ = 0;
};

/// No index with these arrays is larger.
template <class... Arrays>
size_t index_size_bound(const Arrays&... arrays) {
  constexpr size_t framing = 1024;
  return (framing + ... + std::span(arrays).size_bytes());
}

template <class T>
auto array_in(flatbuffers::FlatBufferBuilder& builder, const std::vector<T>& elements) {
  if constexpr (std::is_class_v<T>) {
    return builder.CreateVectorOfStructs(elements);
  } else {
    return builder.CreateVector(elements);
  }
}

flatbuffers::DetachedBuffer build_index(const Assets& assets, const Layout& layout,
                                        const std::vector<EncodedFont>& encoded_fonts,
                                        fb::AlphaMode alpha, BlockTable& blocks) {
  NamePool names(assets.sprites.size() + assets.animations.size() + layout.pages.size());
  const auto [atlases, styles, sprites, trims, slices, boxes, remainders, exact_slices,
              exact_boxes] = sprite_tables(assets, layout, names);
  const auto [animations, by_name, playbacks, frames, timings] = animation_tables(assets, names);
  const auto [pilots, slots] = build_name_table(assets, sprites);
  std::vector<fb::Page> pages;
  pages.reserve(layout.pages.size());
  for (const Page& page : layout.pages) {
    pages.push_back(blocks.add_page(names.add(page.name), page));
  }
  std::vector<fb::Font> fonts;
  fonts.reserve(encoded_fonts.size());
  for (size_t id = 0; id < encoded_fonts.size(); ++id) {
    fonts.push_back(blocks.add_font(names.add(assets.fonts[id].name), encoded_fonts[id]));
  }
  const auto [specs, groups, group_pages, companions] = page_tables(assets, layout, names);
  const auto [faces, glyphs, kerning] = face_tables(assets, layout, names);

  const size_t size =
      index_size_bound(names.text(), atlases, styles, sprites, trims, pilots, slots, pages, fonts,
                       blocks.records(), animations, by_name, playbacks, frames, timings, slices,
                       boxes, specs, groups, group_pages, companions, remainders, exact_slices,
                       exact_boxes, faces, glyphs, kerning, blocks.page_digests());
  if (size > format::max_index_bytes) {
    throw Error("the index would pass the limit of 2 GiB; bake the inputs into several files");
  }
  flatbuffers::FlatBufferBuilder builder(size);
  const auto array = [&](const auto& elements) { return array_in(builder, elements); };
  const auto if_any = [&](const auto& elements) { return elements.empty() ? 0 : array(elements); };
  // Each call appends to the buffer. Braces fix their order, while a function's arguments would be
  // evaluated in the order that the compiler likes.
  const std::tuple fields{alpha,
                          fingerprint_of(assets),
                          builder.CreateString(names.text()),
                          array(atlases),
                          array(styles),
                          array(sprites),
                          array(trims),
                          array(pilots),
                          array(slots),
                          array(pages),
                          array(fonts),
                          array(blocks.records()),
                          animation_fingerprint_of(assets),
                          if_any(animations),
                          if_any(by_name),
                          if_any(playbacks),
                          if_any(frames),
                          if_any(timings),
                          if_any(slices),
                          if_any(boxes),
                          if_any(specs),
                          if_any(groups),
                          if_any(group_pages),
                          if_any(companions),
                          if_any(remainders),
                          if_any(exact_slices),
                          if_any(exact_boxes),
                          if_any(faces),
                          if_any(glyphs),
                          if_any(kerning),
                          if_any(blocks.page_digests())};
  fb::FinishIndexBuffer(
      builder,
      std::apply([&](auto... field) { return fb::CreateIndex(builder, field...); }, fields));
  return builder.Release();
}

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
  const auto mode =
      alpha == AlphaTreatment::premultiply ? fb::AlphaMode::premultiplied : fb::AlphaMode::straight;
  BlockTable blocks(payload);
  const flatbuffers::DetachedBuffer buffer = build_index(assets, layout, fonts, mode, blocks);
  const Bytes index = with_header(buffer, blocks.payload_size());
  out.write(index);
  blocks.write_payload(out);
  return index.size() + blocks.payload_size();
}

}  // namespace baker
