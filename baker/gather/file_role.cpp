#include "gather/file_role.hpp"

#include "image/decode.hpp"
#include "image/signatures.hpp"
#include "import/importers.hpp"
#include "model/text.hpp"
#include "settings/rules_file.hpp"
#include "syntax/font_file.hpp"
#include "system/files.hpp"

namespace baker {
namespace {

constexpr std::string_view unread_extensions =
    ".afdesign .afphoto .ai .apng .astc .avif .basis .bdf .ccz .clip .dds .eps .exr .fla .hdr "
    ".heic .icns .ico .jp2 .jxl .kra .ktx .ktx2 .ora .pcx .pdn .piskel .pkm .procreate .psb .psd "
    ".pvr .pxo .pyxel .qoi .svg .svgz .swf .tif .tiff .woff .woff2 .xcf .xpm";

}  // namespace

FileRole role_by_name(std::string_view file_name) {
  const std::string extension = extension_of(file_name);
  if (is_image_extension(extension)) return FileRole::image;
  if (has_word(".ttf .otf .ttc", extension)) return FileRole::font;
  if (extension == ".ini" && fold_case(file_name) == rules_file_name) return FileRole::rules;
  if (is_description_extension(extension)) return FileRole::description;
  return has_word(unread_extensions, extension) ? FileRole::unread_art : FileRole::unrelated;
}

FileRole role_by_content(const fs::path& path) {
  const std::string name = to_utf8(path.filename());
  const FileRole role = role_by_name(name);
  if (role != FileRole::unrelated && role != FileRole::unread_art) return role;

  const std::string head = read_start(path, 256);
  if (!font_format_of(head).empty()) return FileRole::font;
  // Some signatures are short enough for a text to start with.
  const std::string_view format = head.find('\0') != std::string::npos ? image_format_of(head) : "";
  // An Aseprite file is a description, as it has sprites and animations of its own.
  if (!format.empty() && format != "Aseprite") return FileRole::image;
  if (role == FileRole::unrelated) return FileRole::description;
  throw Error("atlasbin does not read {} files; export an image as PNG, or a font as TrueType",
              extension_of(name));
}

}  // namespace baker
