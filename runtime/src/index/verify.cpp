// FlatBuffers' own check, and finding the arrays. Neither visits the arrays' records, so they take
// little time, and this file is compiled for size.
#include "index/index.hpp"

namespace atlasbin::detail {
namespace {

class ArrayFinder {
 public:
  explicit ArrayFinder(const fb::Index& root)
      : root_(reinterpret_cast<const flatbuffers::Table&>(root)) {}

  template <class T>
  void operator()(flatbuffers::voffset_t field, std::span<const T>& elements) {
    const auto [first, count] = find(field, alignof(T));
    elements = {static_cast<const T*>(first), count};
  }

  /// The FlatBuffers verifier does not check this.
  bool all_aligned() const { return all_aligned_; }

 private:
  std::pair<const void*, size_t> find(flatbuffers::voffset_t field, size_t alignment) {
    const auto* vector = root_.GetPointer<const flatbuffers::Vector<uint8_t>*>(field);
    if (vector == nullptr || vector->size() == 0) return {};
    if (reinterpret_cast<uintptr_t>(vector->Data()) % alignment == 0) {
      return {vector->Data(), vector->size()};
    }
    all_aligned_ = false;
    return {};
  }

  const flatbuffers::Table& root_;
  bool all_aligned_ = true;
};

}  // namespace

bool find_arrays(std::span<const std::byte> bytes, Index& index) {
  flatbuffers::Verifier verifier(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
  if (!fb::VerifyIndexBuffer(verifier)) return false;

  ArrayFinder find(*fb::GetIndex(bytes.data()));
  find(fb::Index::VT_NAMES, index.names);
  find(fb::Index::VT_ATLASES, index.atlases);
  find(fb::Index::VT_STYLES, index.styles);
  find(fb::Index::VT_SPRITES, index.sprites);
  find(fb::Index::VT_TRIMS, index.trims);
  find(fb::Index::VT_PILOTS, index.pilots);
  find(fb::Index::VT_SLOTS, index.slots);
  find(fb::Index::VT_PAGES, index.pages);
  find(fb::Index::VT_FONTS, index.fonts);
  find(fb::Index::VT_BLOCKS, index.blocks);
  find(fb::Index::VT_ANIMATIONS, index.animations);
  find(fb::Index::VT_ANIMATIONS_BY_NAME, index.animations_by_name);
  find(fb::Index::VT_PLAYBACKS, index.playbacks);
  find(fb::Index::VT_FRAMES, index.frames);
  find(fb::Index::VT_TIMINGS, index.timings);
  find(fb::Index::VT_SLICES, index.slices);
  find(fb::Index::VT_BOXES, index.boxes);
  find(fb::Index::VT_PAGE_SPECS, index.page_specs);
  find(fb::Index::VT_GROUPS, index.groups);
  find(fb::Index::VT_GROUP_PAGES, index.group_pages);
  find(fb::Index::VT_COMPANIONS, index.companions);
  find(fb::Index::VT_SIZE_REMAINDERS, index.size_remainders);
  find(fb::Index::VT_EXACT_SLICES, index.exact_slices);
  find(fb::Index::VT_EXACT_BOXES, index.exact_boxes);
  find(fb::Index::VT_FACES, index.faces);
  find(fb::Index::VT_GLYPHS, index.glyphs);
  find(fb::Index::VT_KERNING, index.kerning);
  find(fb::Index::VT_PAGE_DIGESTS, index.page_digests);
  return find.all_aligned();
}

}  // namespace atlasbin::detail
