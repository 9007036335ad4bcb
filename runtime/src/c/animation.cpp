#include "c/convert.hpp"

using namespace atlasbin;
using namespace atlasbin::c;

namespace {

/// The fields that frames depend on.
Animation from_c(const atlasbin_animation& animation) {
  Animation result;
  result.id = animation.id;
  result.frame_count = animation.frame_count;
  return result;
}

}  // namespace

uint32_t atlasbin_animation_count(const atlasbin_file* file) { return file->animations().size(); }

atlasbin_status atlasbin_atlas_animations(const atlasbin_file* file, uint32_t atlas,
                                          atlasbin_range* animations) {
  const Result<Atlas> found = at(file->atlases(), atlas);
  *animations = to_c(file->animations(*found));
  return to_c(found.status());
}

atlasbin_status atlasbin_get_animation(const atlasbin_file* file, uint32_t id,
                                       atlasbin_animation* animation) {
  return give(at(file->animations(), id), animation);
}

atlasbin_status atlasbin_find_animation(const atlasbin_file* file, const char* atlas,
                                        const char* name, atlasbin_animation* animation) {
  return give(atlas != nullptr ? file->find_animation(atlas, name) : file->find_animation(name),
              animation);
}

atlasbin_status atlasbin_get_frame(const atlasbin_file* file, const atlasbin_animation* animation,
                                   uint32_t number, atlasbin_frame* frame) {
  return give(at(file->frames(from_c(*animation)), number), frame);
}

atlasbin_status atlasbin_frame_at(const atlasbin_file* file, const atlasbin_animation* animation,
                                  uint64_t milliseconds, uint32_t untimed,
                                  atlasbin_moment* moment) {
  return give(file->frame_at(from_c(*animation), milliseconds, untimed), moment);
}
