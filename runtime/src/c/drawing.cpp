#include "c/convert.hpp"

using namespace atlasbin;
using namespace atlasbin::c;

namespace {

/// The fields that quads, UVs, insets and boxes depend on.
inline Sprite geometry_of(const atlasbin_sprite& sprite, DrawnSize remainder = {}) {
  return {.id = sprite.id,
          .page = sprite.page,
          .rect = bit_cast<Rect>(sprite.rect),
          .size = bit_cast<Size>(sprite.size),
          .origin = bit_cast<Point>(sprite.origin),
          .trim = bit_cast<Trim>(sprite.trim),
          .scale = sprite.scale != 0 ? sprite.scale : 1,
          .key = {},
          .size_remainder = remainder};
}

inline Sprite geometry_in(const atlasbin_file* file, const atlasbin_sprite& sprite) {
  return geometry_of(sprite, file->index().size_remainder(sprite.id));
}

Flip from_c(atlasbin_flip flip) { return {flip.horizontal != 0, flip.vertical != 0}; }
Frame from_c(const atlasbin_frame& frame) {
  return {frame.sprite, from_c(frame.flip), frame.milliseconds};
}

}  // namespace

atlasbin_quad atlasbin_sprite_quad(const atlasbin_sprite* sprite, float x, float y) {
  const bool is_whole = remainder_code(*sprite) == 0;
  return to_c(geometry_of(*sprite, is_whole ? DrawnSize() : stowed_remainder(*sprite)).quad(x, y));
}

atlasbin_status atlasbin_sprite_uv(const atlasbin_file* file, const atlasbin_sprite* sprite,
                                   atlasbin_uv* uv) {
  return give(file->uv(geometry_of(*sprite)), uv);
}

atlasbin_status atlasbin_sprite_patch(const atlasbin_file* file, const atlasbin_sprite* sprite,
                                      float x, float y, atlasbin_flip turn, atlasbin_patch* patch) {
  return give(file->patch(geometry_in(file, *sprite), x, y, from_c(turn)), patch);
}

atlasbin_status atlasbin_frame_patch(const atlasbin_file* file, const atlasbin_frame* frame,
                                     float x, float y, atlasbin_flip turn, atlasbin_patch* patch) {
  return give(file->patch(from_c(*frame), x, y, from_c(turn)), patch);
}

atlasbin_status atlasbin_get_slice(const atlasbin_file* file, const atlasbin_sprite* sprite,
                                   atlasbin_insets* insets) {
  return give(file->slice(geometry_of(*sprite)), insets);
}

atlasbin_status atlasbin_get_drawn_slice(const atlasbin_file* file, const atlasbin_sprite* sprite,
                                         atlasbin_drawn_insets* insets) {
  return give(file->drawn_slice(geometry_in(file, *sprite)), insets);
}

atlasbin_status atlasbin_nine_slice(const atlasbin_file* file, const atlasbin_sprite* sprite,
                                    atlasbin_quad target, atlasbin_patch patches[9]) {
  const auto result = file->nine_slice(geometry_in(file, *sprite), bit_cast<Quad>(target));
  std::ranges::transform(*result, patches, [](const Patch& patch) { return to_c(patch); });
  return to_c(result.status());
}

atlasbin_status atlasbin_get_box(const atlasbin_file* file, const atlasbin_sprite* sprite,
                                 uint32_t number, atlasbin_box* box) {
  return give(at(file->boxes(geometry_of(*sprite)), number), box);
}

atlasbin_status atlasbin_find_box(const atlasbin_file* file, const atlasbin_sprite* sprite,
                                  const char* name, atlasbin_box* box) {
  return give(file->find_box(geometry_of(*sprite), name), box);
}

atlasbin_status atlasbin_box_quad(const atlasbin_file* file, const atlasbin_frame* frame,
                                  const char* name, float x, float y, atlasbin_flip turn,
                                  atlasbin_quad* quad) {
  return give(file->box_quad(from_c(*frame), name, x, y, from_c(turn)), quad);
}
