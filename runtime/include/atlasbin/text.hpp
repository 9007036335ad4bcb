// Text. A face is glyphs on pages, so a string draws like any sprites do:
//
//   const Face face = *file->find_face("fonts/Title", 24);
//   for (const Patch& glyph : file->text(face, "Año 2", x, y, {.width = 200})) draw(glyph);
//
// Each character is one glyph, from left to right. Scripts that join or reorder their letters, such
// as Arabic, Hebrew and Devanagari, come out wrong. A game that draws no text links none of this.
#pragma once

#include <iterator>

#include "records.hpp"

namespace atlasbin {

class File;
namespace detail {
struct Index;
}  // namespace detail

/// A font at one size. Its lengths, and those of its glyphs, are in drawn units.
struct Face {
  std::string_view name = no_name;
  uint32_t id = 0;
  int32_t size = 0;       ///< Of the em, or what a BMFont file states.
  float line_height = 0;  ///< From the top of one line to the top of the next.
  float base = 0;         ///< From the top of a line to its baseline.
  uint32_t glyph_count = 0;
};

struct Glyph {
  char32_t code = 0;
  uint32_t page = 0;
  Rect rect;          ///< Empty for a blank glyph, whose page means nothing.
  Quad quad;          ///< From the pen, and the top of the line.
  float advance = 0;  ///< How far it moves the pen.
};

/// What is added to the pen between a glyph and the one that follows it.
struct Kerning {
  char32_t second = 0;
  float amount = 0;
};

enum class Align { left, centre, right };

struct TextStyle {
  /// If it is above 0, lines also end at spaces, between CJK characters, and inside a word that
  /// fits no line.
  float width = 0;
  Align align = Align::left;  ///< Within `width`, or without one, within the widest line.
  float scale = 1;            ///< Of the face's lengths, but not of `width` or `line_height`.
  float line_height = 0;      ///< If it is above 0, it replaces the face's.
};

/// The patches of a string's glyphs, which are laid out as they are asked for. It refers to the
/// string and the File, and owns nothing.
class Text {
 public:
  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Patch;
    using difference_type = std::ptrdiff_t;
    using pointer = const Patch*;
    using reference = const Patch&;

    const Patch& operator*() const { return patch_; }
    const Patch* operator->() const { return &patch_; }
    ATLASBIN_API Iterator& operator++();
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator& other) const {
      return index_ == other.index_ && (index_ == nullptr || next_ == other.next_);
    }

    /// How many bytes of the string lie before the glyph's character.
    size_t offset() const { return offset_; }

   private:
    friend class File;

    const detail::Index* index_ = nullptr;  ///< Null at the end.
    uint32_t face_ = 0;
    std::string_view string_;
    TextStyle style_;
    Point corner_;
    float aligned_width_ = 0;
    size_t lines_ = 0;  ///< How many have begun.
    size_t offset_ = 0, next_ = 0, line_end_ = 0, next_line_ = 0;
    Point line_corner_;
    double pen_ = 0;
    const void* previous_glyph_ = nullptr;
    Patch patch_;
  };

  Text() = default;
  explicit Text(const Iterator& first) : first_(first) {}

  bool empty() const { return begin() == end(); }
  Iterator begin() const { return first_; }
  Iterator end() const { return {}; }

 private:
  Iterator first_;
};

}  // namespace atlasbin
