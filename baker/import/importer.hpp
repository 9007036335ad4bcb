// What a format of description has to provide. Each has a file in this folder that defines its
// Importer, which is declared at the end of this header and listed in importers.cpp.
#pragma once

#include "import/document.hpp"
#include "import/fields.hpp"
#include "import/glance.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"
#include "syntax/text_file.hpp"

namespace baker {

/// The size of an image that the description names, or nothing if there is no such file. Throws an
/// Error if the image cannot be read.
using MeasureImage = std::function<std::optional<Size>(const WrittenPath&)>;

/// A whole file, for an importer to read.
struct Source {
  const std::filesystem::path& path;
  std::string bytes;
  const MeasureImage& measure;
  Diagnostics& diagnostics;

  /// The file's name without its extension, as a name for its sprites.
  std::string stem() const { return required_name(name_from(path.stem())); }
  /// Takes the bytes. Throws a LocatedError unless they are UTF-8.
  TextFile text() { return decode_text(path, std::move(bytes)); }
  /// The same, but XML may also be UTF-16 with a byte order mark.
  TextFile xml_text() { return decode_text(path, utf16_as_utf8(std::move(bytes))); }
};

/// For a well-formed file that only looked like the format. In a folder it is passed over.
class NotADescription : public LocatedError {
 public:
  using LocatedError::LocatedError;
};

struct Importer {
  /// The extensions that a folder search looks at, with spaces between them.
  std::string_view extensions;
  /// Whether the file looks like this format. `read` may still throw NotADescription.
  bool (*claims)(const Glance&);
  /// Reports and skips bad entries, and throws an Error if the whole file is unusable.
  Document (*read)(Source&);
  limits::FileLimit limit = limits::text_file;
};

extern const Importer animate_spritemap;
extern const Importer aseprite_file;
extern const Importer aseprite_json;
extern const Importer bmfont_description;
extern const Importer cocos_plist;
extern const Importer libgdx_atlas;
extern const Importer projectz_animation;
extern const Importer projectz_atlas;
extern const Importer saddy_config;
extern const Importer saddy_json_atlas;
extern const Importer saddy_resource_list;
extern const Importer saddy_sprites;
extern const Importer starling_xml;
extern const Importer texturepacker_json;
extern const Importer tiled_tileset;

}  // namespace baker
