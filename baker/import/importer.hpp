// What a format has to provide. importers.cpp has the table of them.
#pragma once

#include "import/document.hpp"
#include "model/limits.hpp"
#include "syntax/text_file.hpp"

namespace baker {

/// The start of a file, by which its format is told. Other programs' files are then left alone,
/// even if they are huge, malformed or in another encoding.
struct Glance {
  Glance(const std::filesystem::path& path, std::string_view first_bytes);

  bool has(std::string_view lower_case_text) const {
    return ascii.find(lower_case_text) != std::string::npos;
  }

  /// Whether it starts with that bracket, or with a comment and is named as JSON.
  bool is_json(char bracket) const {
    return ascii.starts_with(bracket) || (ascii.starts_with('/') && extension == ".json");
  }

  std::string extension;  ///< In lower case.
  std::string_view bytes;
  /// Only the ASCII, in lower case, which reads the same in UTF-8, UTF-16 and any code page.
  std::string ascii;
  std::string xml_root;  ///< In lower case. Empty unless the file starts or is named as XML.
};

/// The size of an image that the description names, or nothing if there is no such file. It decodes
/// the image, and throws an Error if that fails.
using MeasureImage = std::function<std::optional<Size>(const WrittenPath&)>;

/// A whole file, for an importer to read.
struct Source {
  const std::filesystem::path& path;
  std::string bytes;
  const MeasureImage& measure;
  Diagnostics& diagnostics;

  /// Takes the bytes. Throws a LocatedError unless they are UTF-8.
  TextFile text() { return decode_text(path, std::move(bytes)); }
  /// The same, but XML may also be UTF-16 with its mark.
  TextFile xml_text() { return decode_text(path, utf16_as_utf8(std::move(bytes))); }
};

/// For a well-formed file that only looked like the format. In a folder it is passed over.
class NotADescription : public LocatedError {
 public:
  using LocatedError::LocatedError;
};

struct Importer {
  /// Those that a folder search looks at, with spaces between them.
  std::string_view extensions;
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
