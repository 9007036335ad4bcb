#include "import/importers.hpp"

#include <array>

#include "model/text.hpp"

namespace baker {
namespace {

/// The first to claim a file reads it.
constexpr std::array importers{
    &aseprite_file, &bmfont_description, &aseprite_json,       &texturepacker_json,
    &starling_xml,  &cocos_plist,        &tiled_tileset,       &saddy_config,
    &saddy_sprites, &saddy_json_atlas,   &saddy_resource_list, &projectz_animation,
    &libgdx_atlas,  &projectz_atlas,     &animate_spritemap,
};

}  // namespace

bool is_description_extension(std::string_view extension) {
  return std::ranges::any_of(importers, [&](const Importer* importer) {
    return has_word(importer->extensions, extension);
  });
}

bool is_claimed_by_name(const std::filesystem::path& path) {
  const Glance glance(path, "");
  return std::ranges::any_of(importers,
                             [&](const Importer* importer) { return importer->claims(glance); });
}

const Importer& importer_for(const std::filesystem::path& path, std::string_view first_bytes) {
  const Glance glance(path, first_bytes);
  for (const Importer* importer : importers) {
    if (importer->claims(glance)) return *importer;
  }
  if (!glance.xml_root.empty()) {
    throw NotADescription({path, 1},
                          "the XML root is {}; an atlas needs <sprites>, <TextureAtlas>, <tileset> "
                          "or a <plist> with frames, and a list of them <globalconfig>",
                          excerpt(glance.xml_root));
  }
  throw NotADescription({path, 1},
                        "the file is in no format that atlasbin reads; see the list in its manual");
}

Document import_with(const Importer& importer, Source source) {
  Document document = importer.read(source);
  document.settle(source.path, source.diagnostics);
  return document;
}

}  // namespace baker
