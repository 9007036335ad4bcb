// It lies apart from the rest of the C API, so that a game without text links none of it.
#include "c/convert.hpp"

using namespace atlasbin;
using namespace atlasbin::c;

namespace {

static_assert(static_cast<int>(Align::centre) == ATLASBIN_ALIGN_CENTRE &&
              static_cast<int>(Align::right) == ATLASBIN_ALIGN_RIGHT);

/// The fields that glyphs depend on.
Face face_from_c(const atlasbin_face* face) {
  return {.id = face->id, .glyph_count = face->glyph_count};
}

TextStyle style_from_c(const atlasbin_text_style* style) {
  if (style == nullptr) return {};
  return {style->width, static_cast<Align>(style->align), style->scale != 0 ? style->scale : 1,
          style->line_height};
}

}  // namespace

uint32_t atlasbin_face_count(const atlasbin_file* file) { return file->faces().size(); }

atlasbin_status atlasbin_get_face(const atlasbin_file* file, uint32_t id, atlasbin_face* face) {
  return give(at(file->faces(), id), face);
}

atlasbin_status atlasbin_find_face(const atlasbin_file* file, const char* name, int32_t size,
                                   atlasbin_face* face) {
  return give(file->find_face(name, size), face);
}

atlasbin_status atlasbin_resolve_face(const atlasbin_file* file, const atlasbin_face_id* id,
                                      atlasbin_face* face) {
  return give(file->get(FaceId{id->name, id->size}), face);
}

atlasbin_status atlasbin_get_glyph(const atlasbin_file* file, const atlasbin_face* face,
                                   uint32_t number, atlasbin_glyph* glyph) {
  return give(at(file->glyphs(face_from_c(face)), number), glyph);
}

atlasbin_status atlasbin_find_glyph(const atlasbin_file* file, const atlasbin_face* face,
                                    uint32_t code, atlasbin_glyph* glyph) {
  return give(file->find_glyph(face_from_c(face), code), glyph);
}

float atlasbin_kerning(const atlasbin_file* file, const atlasbin_face* face, uint32_t first,
                       uint32_t second) {
  return file->kerning(face_from_c(face), first, second);
}

size_t atlasbin_text(const atlasbin_file* file, const atlasbin_face* face, const char* text,
                     size_t length, float x, float y, const atlasbin_text_style* style,
                     atlasbin_patch* patches, size_t capacity) {
  size_t count = 0;
  for (const Patch& patch :
       file->text(face_from_c(face), std::string_view(text, length), x, y, style_from_c(style))) {
    if (count < capacity) patches[count] = to_c(patch);
    ++count;
  }
  return count;
}

atlasbin_quad atlasbin_measure(const atlasbin_file* file, const atlasbin_face* face,
                               const char* text, size_t length, const atlasbin_text_style* style) {
  return to_c(file->measure(face_from_c(face), {text, length}, style_from_c(style)));
}
