// The C API only converts types: all behaviour is in the C++ reader.
#pragma once

#include <bit>

#include "index/records.hpp"

struct atlasbin_file : atlasbin::File {
  using File::index;
};

namespace atlasbin::c {

using std::bit_cast;

inline atlasbin_status to_c(Status status) { return static_cast<atlasbin_status>(status); }

inline atlasbin_atlas to_c(const Atlas& atlas) {
  return {atlas.name.data(), atlas.id, {atlas.first_sprite, atlas.sprite_count}};
}

inline atlasbin_page to_c(const Page& page) {
  return {page.name.data(), page.id, page.width, page.height, page.block_count};
}

inline atlasbin_page_spec spec_of(const Page& page) {
  return {static_cast<atlasbin_page_format>(page.format),
          page.levels,
          page.video_bytes(),
          page.digest,
          page.packed,
          page.data};
}

inline atlasbin_group to_c(const Group& group) {
  return {group.name.data(), group.id, group.page_count};
}

inline atlasbin_companion to_c(const Companion& twin) { return {twin.suffix.data(), twin.page}; }
inline atlasbin_font to_c(const Font& font) { return {font.name.data(), font.id, font.byte_size}; }
inline atlasbin_block to_c(const Block& block) { return {block.first_row, block.rows}; }
inline atlasbin_uv to_c(const Uv& uv) { return bit_cast<atlasbin_uv>(uv); }
inline atlasbin_view to_c(std::span<const std::byte> bytes) { return {bytes.data(), bytes.size()}; }

inline atlasbin_quad to_c(const Quad& quad) { return bit_cast<atlasbin_quad>(quad); }
inline atlasbin_insets to_c(const Insets& insets) { return bit_cast<atlasbin_insets>(insets); }
inline atlasbin_drawn_insets to_c(const DrawnInsets& insets) {
  return bit_cast<atlasbin_drawn_insets>(insets);
}
inline atlasbin_flip to_c(Flip flip) { return {flip.horizontal, flip.vertical}; }
inline atlasbin_box to_c(const Box& box) {
  return {box.name.data(), bit_cast<atlasbin_rect>(box.rect)};
}

inline atlasbin_patch to_c(const Patch& patch) {
  return {patch.page, to_c(patch.quad), to_c(patch.uv), bit_cast<atlasbin_rect>(patch.rect),
          to_c(patch.flip)};
}

inline atlasbin_face to_c(const Face& face) {
  return {face.name.data(), face.id, face.size, face.line_height, face.base, face.glyph_count};
}

inline atlasbin_glyph to_c(const Glyph& glyph) {
  return {glyph.code, glyph.page, bit_cast<atlasbin_rect>(glyph.rect), to_c(glyph.quad),
          glyph.advance};
}

inline atlasbin_animation to_c(const Animation& animation) {
  return {animation.name.data(),      animation.id,      animation.atlas,
          animation.frame_count,      animation.passes,  animation.next.value_or(0),
          animation.next.has_value(), animation.numbered};
}

inline atlasbin_frame to_c(const Frame& frame) {
  return {frame.sprite, to_c(frame.flip), frame.milliseconds};
}

inline atlasbin_moment to_c(const Moment& moment) {
  return {to_c(moment.frame), moment.animation, moment.number, moment.ended};
}

/// For a list whose ids are consecutive.
template <class T>
atlasbin_range to_c(const List<T>& records) {
  return {records[0].id, records.size()};
}

/// How most C functions end: the value goes to `out`, even if it is empty, and the status returns.
template <class T, class Out>
atlasbin_status give(const Result<T>& result, Out* out) {
  *out = to_c(*result);
  return to_c(result.status());
}

/// The same for a sprite, which is read straight into its C form.
inline atlasbin_status give_sprite(const atlasbin_file* file, Result<uint32_t> id,
                                   atlasbin_sprite* sprite) {
  if (id) {
    detail::read_sprite(file->index(), *id, *sprite);
  } else {
    *sprite = {};
    sprite->name = no_name.data();
  }
  return to_c(id.status());
}

template <class T>
Result<T> at(const List<T>& list, uint32_t id) {
  if (id >= list.size()) return Status::out_of_range;
  return list[id];
}

}  // namespace atlasbin::c
