// Lays text out one line at a time: a first pass finds where the line ends and how wide it is, and
// a second places its glyphs. A word that overflows is measured once more, as the start of the next
// line, and is cut there if it overflows again. So the time is linear whatever the string.
#include "text/characters.hpp"
#include "text/face_glyphs.hpp"

namespace atlasbin {
namespace {

/// Moves along a line, in the face's own units.
class Pen {
 public:
  Pen(const detail::Index& index, uint32_t face, double x = 0, const fb::Glyph* previous = nullptr)
      : glyphs_(index, face), face_(index.faces[face]), x_(x), previous_(previous) {}

  double x() const { return x_; }
  const fb::Glyph* previous() const { return previous_; }

  /// Moves past a character. Returns the glyph that it draws, if any, whose advance ends at x().
  const fb::Glyph* write(char32_t code) {
    const fb::Glyph* glyph = glyphs_.find(code);
    if (glyph == nullptr) glyph = stand_in_for(code);
    if (glyph == nullptr) return nullptr;
    if (previous_ != nullptr) x_ += glyphs_.kerning(*previous_, glyph->code());
    x_ += glyph->advance();
    return previous_ = glyph;
  }

 private:
  /// The glyph to draw for a character that the face lacks, if any. For a space, it moves the pen.
  const fb::Glyph* stand_in_for(char32_t code) {
    if (code != '\t' && format::is_invisible(code)) return nullptr;
    if (detail::is_breaking_space(code) || code == 0xA0 || code == 0x2007 || code == 0x202F) {
      const fb::Glyph* space = glyphs_.find(' ');
      const double width = space != nullptr ? space->advance() : face_.line_height() / 4;
      x_ += code == '\t' || code == 0x3000 ? 4 * width : width;
      return previous_ = nullptr;
    }
    const fb::Glyph* replacement = glyphs_.find(format::replacement_character);
    return replacement != nullptr ? replacement : glyphs_.find('?');
  }

  detail::FaceGlyphs glyphs_;
  const fb::Face& face_;
  double x_;
  const fb::Glyph* previous_;
};

struct Line {
  size_t end = 0;
  size_t next = 0;  ///< Where the next line starts. Past the string's end if there is none.
  float width = 0;
};

/// The line that starts at `start`. It has at least one character, unless a \n or the end is there.
Line line_at(Pen pen, std::string_view text, size_t start, const TextStyle& style) {
  const auto width = [&] { return static_cast<float>(pen.x() * style.scale); };
  const auto overflows = [&] { return style.width > 0 && width() > style.width; };
  Line written{start, start, 0};  // Up to the last character that is no space.
  Line wrapped = written;         // Up to the last place where the line may end.
  char32_t previous = 0;
  size_t next = start;
  while (next < text.size() && text[next] != '\n') {
    const size_t position = next;
    const char32_t code = detail::next_character(text, next);
    const double before = pen.x();
    pen.write(code);
    if (detail::is_breaking_space(code)) continue;
    // What takes no room stays with the character before it.
    if (pen.x() == before && position != written.end) continue;
    if (position != start && pen.x() != before) {
      written.next = position;
      if (position != written.end || detail::may_break_between(previous, code)) wrapped = written;
      if (overflows()) return wrapped.next != start ? wrapped : written;
    }
    written = {next, next, width()};
    previous = code;
  }
  return {next, next + 1, overflows() ? written.width : width()};
}

struct Room {
  float widest = 0;
  size_t lines = 0;
};

Room room_for(const Pen& pen, std::string_view text, const TextStyle& style) {
  Room room;
  for (size_t start = 0; start <= text.size(); ++room.lines) {
    const Line line = line_at(pen, text, start, style);
    room.widest = std::max(room.widest, line.width);
    start = line.next;
  }
  return room;
}

float indent_of(float line_width, float aligned_width, Align align) {
  if (align == Align::left) return 0;
  return (aligned_width - line_width) * (align == Align::right ? 1.0F : 0.5F);
}

float line_height_of(const fb::Face& face, const TextStyle& style) {
  return style.line_height > 0 ? style.line_height : face.line_height() * style.scale;
}

Patch glyph_patch(const detail::Index& index, const fb::Glyph& stored, Point pen, float scale) {
  const Glyph glyph = detail::glyph_of(stored);
  const fb::Page& page = index.pages[glyph.page];
  const auto [x, y, width, height] = glyph.quad;
  return {glyph.page,
          {pen.x + x * scale, pen.y + y * scale, width * scale, height * scale},
          detail::uv_on({page.width(), page.height()}, glyph.rect),
          glyph.rect,
          {}};
}

bool is_drawable(const detail::Index& index, const Face& face, std::string_view text,
                 const TextStyle& style) {
  return !text.empty() && style.scale > 0 && !detail::FaceGlyphs(index, face).all().empty();
}

}  // namespace

Text::Iterator& Text::Iterator::operator++() {
  while (index_ != nullptr) {
    Pen pen(*index_, face_, pen_, static_cast<const fb::Glyph*>(previous_glyph_));
    while (next_ < line_end_) {
      offset_ = next_;
      const fb::Glyph* glyph = pen.write(detail::next_character(string_, next_));
      if (glyph == nullptr || glyph->rect().width() == 0) continue;
      pen_ = pen.x();
      previous_glyph_ = pen.previous();
      const auto x = static_cast<float>(line_corner_.x + (pen_ - glyph->advance()) * style_.scale);
      patch_ = glyph_patch(*index_, *glyph, {x, line_corner_.y}, style_.scale);
      return *this;
    }
    if (next_line_ > string_.size()) break;

    next_ = next_line_;
    Line line;
    if (style_.width > 0 || style_.align != Align::left) {
      line = line_at(Pen(*index_, face_), string_, next_, style_);
    } else {
      line.end = std::min(string_.find('\n', next_), string_.size());
      line.next = line.end + 1;
    }
    line_end_ = line.end;
    next_line_ = line.next;
    line_corner_ = {
        corner_.x + indent_of(line.width, aligned_width_, style_.align),
        corner_.y + static_cast<float>(lines_++) * line_height_of(index_->faces[face_], style_)};
    pen_ = 0;
    previous_glyph_ = nullptr;
  }
  index_ = nullptr;
  return *this;
}

Text File::text(const Face& face, std::string_view text, float x, float y,
                const TextStyle& style) const {
  if (!is_drawable(*index_, face, text, style)) return {};
  Text::Iterator first;
  first.index_ = index_;
  first.face_ = face.id;
  first.string_ = text;
  first.style_ = style;
  first.corner_ = {x, y};
  first.aligned_width_ = style.width > 0 || style.align == Align::left
                             ? style.width
                             : measure(face, text, style).width;
  return Text(++first);
}

Quad File::measure(const Face& face, std::string_view text, const TextStyle& style) const {
  if (!is_drawable(*index_, face, text, style)) return {};
  const Room room = room_for(Pen(*index_, face.id), text, style);
  return {style.width > 0 ? indent_of(room.widest, style.width, style.align) : 0, 0, room.widest,
          static_cast<float>(room.lines) * line_height_of(index_->faces[face.id], style)};
}

}  // namespace atlasbin
