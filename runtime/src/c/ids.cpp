#include "c/convert.hpp"

using namespace atlasbin;
using namespace atlasbin::c;

atlasbin_status atlasbin_resolve_sprite(const atlasbin_file* file, const atlasbin_sprite_id* id,
                                        atlasbin_sprite* sprite) {
  const auto found =
      file->get(SpriteId{id->position, id->fingerprint, id->name, id->atlas, id->index});
  return give_sprite(file, found ? Result<uint32_t>(found->id) : found.status(), sprite);
}

atlasbin_status atlasbin_resolve_animation(const atlasbin_file* file,
                                           const atlasbin_animation_id* id,
                                           atlasbin_animation* animation) {
  return give(file->get(AnimationId{id->position, id->fingerprint, id->name, id->atlas}),
              animation);
}

atlasbin_status atlasbin_resolve_atlas(const atlasbin_file* file, const atlasbin_atlas_id* id,
                                       atlasbin_atlas* atlas) {
  return give(file->get(AtlasId{id->position, id->fingerprint, id->name}), atlas);
}

atlasbin_status atlasbin_resolve_font(const atlasbin_file* file, const atlasbin_font_id* id,
                                      atlasbin_font* font) {
  return give(file->get(FontId{id->position, id->fingerprint, id->name}), font);
}

atlasbin_status atlasbin_resolve_page(const atlasbin_file* file, const atlasbin_page_id* id,
                                      atlasbin_page* page) {
  return give(file->get(PageId{id->name}), page);
}

atlasbin_status atlasbin_resolve_group(const atlasbin_file* file, const atlasbin_group_id* id,
                                       atlasbin_group* group) {
  return give(file->get(GroupId{id->name}), group);
}
