#include "c/convert.hpp"
#include "index/lookup.hpp"
#include "platform/memory.hpp"

using namespace atlasbin;
using namespace atlasbin::c;

namespace {

atlasbin_status give_file(Result<File> opened, atlasbin_file** file) {
  *file = nullptr;
  if (!opened) return to_c(opened.status());
  *file = detail::create<atlasbin_file>(std::move(*opened));
  return *file != nullptr ? ATLASBIN_OK : ATLASBIN_OUT_OF_MEMORY;
}

}  // namespace

const char* atlasbin_message(atlasbin_status status) {
  return message(static_cast<Status>(status));
}

atlasbin_status atlasbin_open(const char* path, atlasbin_file** file) {
  return give_file(File::open(path), file);
}

atlasbin_status atlasbin_from_bytes(const void* bytes, size_t size, atlasbin_file** file) {
  return give_file(File::from_bytes({static_cast<const std::byte*>(bytes), size}), file);
}

void atlasbin_close(atlasbin_file* file) { detail::destroy(file); }

atlasbin_info atlasbin_get_info(const atlasbin_file* file) {
  return {file->format_version(), static_cast<atlasbin_alpha_mode>(file->alpha_mode()),
          file->atlases().size(), file->sprites().size(),
          file->pages().size(),   file->fonts().size()};
}

atlasbin_status atlasbin_get_sprite(const atlasbin_file* file, uint32_t id,
                                    atlasbin_sprite* sprite) {
  return give_sprite(
      file, id < file->sprites().size() ? Result<uint32_t>(id) : Status::out_of_range, sprite);
}

atlasbin_status atlasbin_get_atlas(const atlasbin_file* file, uint32_t id, atlasbin_atlas* atlas) {
  return give(at(file->atlases(), id), atlas);
}

atlasbin_status atlasbin_get_page(const atlasbin_file* file, uint32_t id, atlasbin_page* page) {
  return give(at(file->pages(), id), page);
}

atlasbin_status atlasbin_get_font(const atlasbin_file* file, uint32_t id, atlasbin_font* font) {
  return give(at(file->fonts(), id), font);
}

atlasbin_status atlasbin_next_page(const atlasbin_file* file, uint32_t atlas, uint32_t from,
                                   atlasbin_page* page) {
  if (atlas >= file->atlases().size()) return give(Result<Page>(Status::out_of_range), page);
  const AtlasPages rest({&file->index(), atlas, from});
  return give(rest.empty() ? Status::not_found : Result<Page>(*rest.begin()), page);
}

atlasbin_status atlasbin_find(const atlasbin_file* file, const char* atlas, const char* name,
                              int32_t index, atlasbin_sprite* sprite) {
  const std::string_view atlas_name = atlas != nullptr ? atlas : "";
  return give_sprite(
      file,
      detail::find_sprite(file->index(), atlas != nullptr ? &atlas_name : nullptr, name, index),
      sprite);
}

atlasbin_status atlasbin_frames(const atlasbin_file* file, const char* atlas, const char* name,
                                atlasbin_range* frames) {
  return give(atlas != nullptr ? file->frames(atlas, name) : file->frames(name), frames);
}

atlasbin_status atlasbin_find_atlas(const atlasbin_file* file, const char* name,
                                    atlasbin_atlas* atlas) {
  return give(file->find_atlas(name), atlas);
}

atlasbin_status atlasbin_find_page(const atlasbin_file* file, const char* name,
                                   atlasbin_page* page) {
  return give(file->find_page(name), page);
}

atlasbin_status atlasbin_find_font(const atlasbin_file* file, const char* name,
                                   atlasbin_font* font) {
  return give(file->find_font(name), font);
}
