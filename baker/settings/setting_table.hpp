// The one table of settings. It gives the keys of rules files, the options that act as rules, their
// validation and their help.
//
// A new setting is a member of SheetSettings and a row in setting_table.cpp. Later stages read it
// from Sheet::settings. If it changes pixels or cells, key_of_sheet() in layout/sheet_cache.cpp
// needs it too.
#pragma once

#include <functional>
#include <span>

#include "model/sheet_settings.hpp"

namespace baker {

/// What a file must be for a key to apply to it, as bits. A file may be several of these.
enum FileKinds : uint16_t {
  no_kind = 0,
  any_file = 1,
  has_pixels = 2,  ///< An image, or a description of sprites.
  loose_image = 4,
  plain_image = 8,  ///< A loose one that is neither animated nor a nine-patch.
  has_grid = 16,
  has_indexes = 32,  ///< Its sprites have one name, and differ in index.
  font_file = 64,
  rendered_font = 128,  ///< A font file with `glyphs`.
  has_glyphs = 256,     ///< A rendered font, or a bitmap font.
  companion_image = 512,
  gives_pages = has_pixels | has_glyphs,
  may_be_data = gives_pages | companion_image,
  every_kind = 1023,  ///< For a file that is left out, which suits any key.
};

/// Sets one value. `name` is what follows the dot in a key such as `box.hit`.
using Assignment = std::function<void(SheetSettings&, const std::string& name)>;

/// How the command line spells a setting.
enum class AsOption {
  never,
  value,    ///< --padding 4, for every file.
  negated,  ///< --no-trim, for every file.
  pattern,  ///< --keep PATTERN.
};

struct Setting {
  const char* key;           ///< One that ends in ".*" takes any name there.
  const char* value_name;    ///< For --help.
  const char* default_text;  ///< For --explain, which leaves out a default of "none".
  const char* help;
  FileKinds applies_to;
  /// Throws a BadValue.
  std::function<Assignment(std::string_view text)> parse;
  AsOption option = AsOption::never;
  const char* option_help = help;

  /// Without the dashes.
  std::string option_name() const {
    return option == AsOption::negated ? std::string("no-") + key : key;
  }
};

std::span<const Setting> all_settings();

/// `key` is in lower case. Null if there is none such.
const Setting* find_setting(std::string_view key);

/// Throws an Error that offers the nearest key if there is none such, and for a wrong value.
Assignment parse_rule(const std::string& key, const std::string& text);

/// A line or two for each key.
std::string help_for_keys();

}  // namespace baker
