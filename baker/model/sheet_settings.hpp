// What the options and the rules say of one sheet. setting_table.cpp has the keys and their help.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "model/page_spec.hpp"
#include "model/sprite.hpp"

namespace baker {

struct Group {
  std::string name;
  bool is_each_match = false;  ///< Each file or folder that the rule matches is a group of its own.
};

struct Grid {
  Size size;
  bool counts_cells = false;  ///< `size` is in columns and rows, and otherwise one cell's pixels.
};

/// In fractions of the full frame, from its top left corner.
struct Pivot {
  double x = 0, y = 0;
};

struct AnimationRule {
  /// Of sprite indexes, with both ends included. It may count down.
  struct Range {
    int32_t first = 0, last = 0;
  };

  std::vector<Range> frames = {};
  std::optional<double> fps = {};
  bool once = false;
};

/// `padding` and `extrude` are in the page's pixels, and other lengths in the sheet's.
struct SheetSettings {
  bool exclude = false;
  bool keep = false;
  std::optional<Group> group = {};

  std::optional<Grid> grid = {};
  int32_t margin = 0, spacing = 0;
  std::map<std::string, std::optional<AnimationRule>> animations = {};
  std::optional<double> fps = {};
  bool numbered = true;
  std::optional<Pivot> pivot = {};
  std::optional<Insets> slice = {};
  std::map<std::string, std::optional<Rect>> boxes = {};
  std::optional<Pixel> key = {};
  std::optional<double> density = {}, resolution = {};

  std::vector<int32_t> glyph_sizes = {};  ///< In order. A font that has none stays a file.
  std::string characters = {};            ///< The names of files, as written.

  int32_t padding = 2;
  int32_t extrude = 0;
  bool trim = true;
  bool data = false;
  std::vector<std::string> companions = {};  ///< Suffixes, in order.
  int32_t mips = 0;
  PageFormat format = PageFormat::rgba8;

  /// Packed sprites share a page only if they agree in this.
  auto kind_of_page() const { return std::tie(format, mips, data, companions, padding); }
};

}  // namespace baker
