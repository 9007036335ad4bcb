#include "import/importers.hpp"

#include <array>

#include "model/text.hpp"
#include "syntax/xml_nesting.hpp"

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

Glance::Glance(const std::filesystem::path& path, std::string_view first_bytes)
    : extension(extension_of(to_utf8(path.filename()))), bytes(first_bytes), ascii(first_bytes) {
  std::erase_if(ascii, [](char byte) { return static_cast<signed char>(byte) <= 0; });
  ascii = fold_case(trim(ascii));
  if (ascii.starts_with('<') || extension == ".xml") xml_root = first_tag(ascii);
}

std::string extension_of(std::string_view file_name) {
  constexpr std::string_view doubled = ".atlas.txt";
  const size_t dot = file_name.rfind('.');
  if (dot == 0 || dot == std::string_view::npos) return "";
  std::string extension = fold_case(file_name.substr(dot));
  return extension == ".txt" && fold_case(file_name.substr(1)).ends_with(doubled)
             ? std::string(doubled)
             : extension;
}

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
