// Finding faces, glyphs and kerning.
#include <algorithm>

#include "text/face_glyphs.hpp"

namespace atlasbin {

List<Face> File::faces() const {
  const auto reader = [](const detail::Index& index, uint32_t /*start*/, uint32_t id) {
    const fb::Face& face = index.faces[id];
    return Face{index.text(face.name()), id,          face.size(),
                face.line_height(),      face.base(), face.glyph_count()};
  };
  return {index_, reader, 0, static_cast<uint32_t>(index_->faces.size())};
}

Result<Face> File::find_face(std::string_view name, int32_t size) const {
  const auto key_of = [&](const fb::Face& face) {
    return std::pair(index_->text(face.name()), face.size());
  };
  const auto id = static_cast<size_t>(
      std::ranges::lower_bound(index_->faces, std::pair(name, size), {}, key_of) -
      index_->faces.begin());
  const auto has_name = [&](size_t other) {
    return other < index_->faces.size() && key_of(index_->faces[other]).first == name;
  };
  if (has_name(id) && index_->faces[id].size() == size) return faces()[id];
  if (!has_name(id) || size != 0) return failure(Status::not_found);
  return has_name(id + 1) ? Status::ambiguous : Result<Face>(faces()[id]);
}

Result<Face> File::get(FaceId id) const {
  const Result<Face> found = find_face(id.name, id.size);
  return found ? found : failure(Status::stale_id);
}

List<Glyph> File::glyphs(const Face& face) const {
  const auto reader = [](const detail::Index& index, uint32_t start, uint32_t position) {
    return detail::glyph_of(index.glyphs[start + position]);
  };
  const auto all = detail::FaceGlyphs(*index_, face).all();
  if (all.empty()) return {};
  return {index_, reader, static_cast<uint32_t>(all.data() - index_->glyphs.data()),
          static_cast<uint32_t>(all.size())};
}

Result<Glyph> File::find_glyph(const Face& face, char32_t code) const {
  const fb::Glyph* glyph = detail::FaceGlyphs(*index_, face).find(code);
  if (glyph == nullptr) return failure(Status::not_found);
  return detail::glyph_of(*glyph);
}

List<Kerning> File::kerning(const Face& face, char32_t first) const {
  const auto reader = [](const detail::Index& index, uint32_t start, uint32_t position) {
    const fb::Kerning& pair = index.kerning[start + position];
    return Kerning{pair.second(), pair.amount()};
  };
  const fb::Glyph* glyph = detail::FaceGlyphs(*index_, face).find(first);
  if (glyph == nullptr) return {};
  return {index_, reader, glyph->first_pair(), glyph->pair_count()};
}

float File::kerning(const Face& face, char32_t first, char32_t second) const {
  const detail::FaceGlyphs glyphs(*index_, face);
  const fb::Glyph* glyph = glyphs.find(first);
  return glyph != nullptr ? glyphs.kerning(*glyph, second) : 0;
}

}  // namespace atlasbin
