// AngelCode's BMFont. Its text and XML forms have the same tags and keys, and its binary form has
// the same values in blocks.
#include <cmath>

#include "import/importer.hpp"
#include "model/byte_order.hpp"
#include "model/text.hpp"
#include "syntax/values.hpp"
#include "syntax/xml.hpp"

namespace baker {
namespace bmfont {
namespace {

constexpr std::string_view binary_signature = "BMF\3";

/// The values of one tag, by key.
class Tag {
 public:
  using Find = std::function<std::optional<std::string_view>(std::string_view key)>;

  Tag(std::string_view name, uint32_t line, Find find)
      : name_(name), line_(line), find_(std::move(find)) {}

  bool is(std::string_view name) const { return is_same_key(name_, name); }
  uint32_t line() const { return line_; }
  std::string_view text(std::string_view key) const { return trim(find_(key).value_or("")); }

  double number(std::string_view key, std::optional<double> absent = {},
                double reach = limits::glyph_reach) const {
    const std::string_view written = text(key);
    const std::optional<double> value = written.empty() ? absent : parse_decimal(written);
    if (value && std::abs(*value) <= reach) return *value;
    if (written.empty()) throw Error("'{}' has no {}; export the font again", name_, key);
    throw Error("{} is {}, and no number from -{} to {}; correct it", key, excerpt(written), reach,
                reach);
  }
  float length(std::string_view key, std::optional<double> absent = {}) const {
    return static_cast<float>(number(key, absent));
  }
  int32_t whole(std::string_view key, std::optional<double> absent = {}) const {
    return static_cast<int32_t>(std::lround(number(key, absent)));
  }
  /// Writers give -1 as it is or as 4294967295.
  char32_t code(std::string_view key) const {
    return static_cast<char32_t>(static_cast<int64_t>(number(key, {}, UINT32_MAX)));
  }

 private:
  std::string_view name_;
  uint32_t line_;
  Find find_;
};

void add_tag(const Tag& tag, DescribedFace& face) {
  if (tag.is("char")) {
    face.glyphs.push_back(
        {tag.code("id"),
         static_cast<uint32_t>(tag.whole("page", 0)),
         {tag.whole("x"), tag.whole("y"), tag.whole("width"), tag.whole("height")},
         tag.length("xoffset", 0),
         tag.length("yoffset", 0),
         tag.length("xadvance"),
         static_cast<uint32_t>(tag.whole("chnl", 0)),
         tag.line()});
  } else if (tag.is("kerning")) {
    face.kerning.push_back({tag.code("first"), tag.code("second"), tag.length("amount")});
  } else if (tag.is("info")) {
    face.size = std::abs(tag.number("size", 0));
  } else if (tag.is("common")) {
    face.line_height = tag.length("lineheight");
    face.base = tag.length("base", face.line_height);
    const auto side = [&](std::string_view key) {
      return static_cast<int32_t>(
          std::clamp<double>(parse_decimal(tag.text(key)).value_or(0), 0, limits::image_side));
    };
    face.page_size = {side("scalew"), side("scaleh")};
    face.packs_channels = tag.whole("packed", 0) != 0;
    face.states_alpha = tag.whole("alphachnl", 3) < 3;
  } else if (tag.is("page")) {
    face.pages.push_back(
        {static_cast<uint32_t>(tag.whole("id", 0)), std::string(tag.text("file")), tag.line()});
  } else if (tag.is("distancefield")) {
    face.is_distance_field = true;
  }
}

/// Takes a value from the start of `rest`. Writers escape nothing, so a quote ends a quoted one
/// only before a space: letter=""" is one.
std::string_view take_value(std::string_view& rest) {
  const bool is_quoted = rest.starts_with('"');
  size_t end = is_quoted ? rest.find('"', 1) : rest.find_first_of(" \t");
  while (is_quoted && end < rest.size() - 1 && rest[end + 1] != ' ' && rest[end + 1] != '\t') {
    end = rest.find('"', end + 1);
  }
  end = std::min(end, rest.size());
  const std::string_view value = rest.substr(0, end).substr(is_quoted ? 1 : 0);
  rest.remove_prefix(std::min(end + 1, rest.size()));
  return value;
}

/// Takes a page's file name. Writers leave out its quotes even if it has spaces, and it then runs
/// up to the next key.
std::string_view take_file_name(std::string_view& rest) {
  if (rest.starts_with('"')) return take_value(rest);
  const size_t sign = rest.find('=', rest.find_first_of(" \t"));
  const size_t end = sign == std::string_view::npos ? rest.size() : rest.find_last_of(" \t", sign);
  const std::string_view name = rest.substr(0, end);
  rest.remove_prefix(end);
  return name;
}

void read_lines(const TextFile& file, DescribedFace& face, Diagnostics& diagnostics) {
  Lines lines(file.text);
  std::vector<std::pair<std::string_view, std::string_view>> values;
  const Tag::Find find = [&](std::string_view key) -> std::optional<std::string_view> {
    for (const auto& [written, value] : values) {
      if (is_same_key(written, key)) return value;
    }
    return std::nullopt;
  };
  for (std::string_view rest = lines.next(); !rest.empty(); rest = lines.next()) {
    const std::string_view name = take_value(rest);
    values.clear();
    for (size_t sign = rest.find('='); sign != std::string_view::npos; sign = rest.find('=')) {
      std::string_view key = trim(rest.substr(0, sign));
      key.remove_prefix(key.find_last_of(" \t") + 1);
      rest.remove_prefix(sign + 1);
      // A space after the sign pads a number, or else follows an empty value.
      if (const std::string_view next = trim(rest); next.find_first_of("-0123456789\"") == 0) {
        rest = next;
      }
      values.emplace_back(key, is_same_key(key, "file") ? take_file_name(rest) : take_value(rest));
    }
    diagnostics.attempt(file.path, lines.number(), [&] {
      add_tag({name, lines.number(), find}, face);
    });
  }
}

void read_elements(const XmlElement& parent, DescribedFace& face, Diagnostics& diagnostics) {
  parent.for_each_child(diagnostics, [&](const XmlElement& element) {
    add_tag({element.name(), element.line(),
             [&](std::string_view key) { return element.optional(key); }},
            face);
    read_elements(element, face, diagnostics);
  });
}

[[noreturn]] void refuse_cut_short() { throw Error("the font is cut short; export it again"); }

/// The little-endian field at `offset`.
template <class T>
T field(std::string_view bytes, size_t offset) {
  if (offset + sizeof(T) > bytes.size()) refuse_cut_short();
  return static_cast<T>(read_little_endian(bytes.substr(offset, sizeof(T))));
}

void add_block(uint8_t type, std::string_view block, DescribedFace& face) {
  enum BlockType { info = 1, common, pages, characters, kerning };
  const auto length = [&](size_t at) { return static_cast<float>(field<int16_t>(block, at)); };
  const auto pixels = [&](size_t at) { return field<uint16_t>(block, at); };
  const auto byte = [&](size_t at) { return field<uint8_t>(block, at); };
  const auto code = [&](size_t at) { return char32_t{field<uint32_t>(block, at)}; };
  if (type == info) face.size = std::abs(length(0));
  if (type == common) {
    face.line_height = pixels(0);
    face.base = pixels(2);
    face.page_size = {pixels(4), pixels(6)};
    face.packs_channels = (byte(10) & 0x81) != 0;  // Writers count "bit 7" from either end.
    face.states_alpha = byte(11) < 3;
  }
  for (size_t at = 0; type == pages && at < block.size(); at += face.pages.back().file.size() + 1) {
    const std::string_view name = block.substr(at, block.find('\0', at) - at);
    face.pages.push_back({static_cast<uint32_t>(face.pages.size()), std::string(name)});
    if (face.pages.size() == 256) break;  // No glyph can name a later one.
  }
  for (size_t at = 0; type == characters && at < block.size(); at += 20) {
    face.glyphs.push_back({code(at),
                           byte(at + 18),
                           {pixels(at + 4), pixels(at + 6), pixels(at + 8), pixels(at + 10)},
                           length(at + 12),
                           length(at + 14),
                           length(at + 16),
                           byte(at + 19)});
  }
  for (size_t at = 0; type == kerning && at < block.size(); at += 10) {
    face.kerning.push_back({code(at), code(at + 4), length(at + 8)});
  }
}

void read_blocks(std::string_view bytes, DescribedFace& face) {
  constexpr size_t header_size = 5;  // A block's type, and then its length.
  for (std::string_view rest = bytes.substr(binary_signature.size()); !rest.empty();) {
    const size_t length = field<uint32_t>(rest, 1);
    if (length > rest.size() - header_size) refuse_cut_short();
    add_block(field<uint8_t>(rest, 0), rest.substr(header_size, length), face);
    rest.remove_prefix(header_size + length);
  }
}

/// Writers use whatever code page their system has, and do not say which. Each byte that is not
/// UTF-8 becomes a '?'.
void replace_foreign_bytes(std::string& text) {
  for (size_t at = 0; (at += valid_utf8_prefix(std::string_view(text).substr(at))) < text.size();) {
    text[at] = text[at] == '\0' ? ' ' : '?';
  }
}

/// Writers do not escape the `letter` that they add for people to read, so a quote gives letter="""
/// or letter="\"", which is not XML. That quote becomes a '?', as `id` is what counts.
void replace_quoted_quotes(std::string& xml) {
  constexpr std::string_view key = "letter=\"";
  for (size_t at = xml.find(key); at != std::string::npos; at = xml.find(key, at)) {
    at += key.size();
    const size_t quote = xml[at] == '\\' ? at + 1 : at;
    if (xml.compare(quote, 2, "\"\"") == 0) xml[quote] = '?';
  }
}

/// A page's name in a code page cannot be read. But writers name the pages after the description,
/// as in "fönt_0.png" for "fönt.fnt", and that name is known.
void recover_page_names(DescribedFace& face, const Source& source) {
  for (DescribedFace::Page& page : face.pages) {
    replace_foreign_bytes(page.file);
    const size_t dot = page.file.rfind('.');
    if (dot == std::string::npos || page.file.find('?') > dot ||
        source.measure({page.file, page.line}))
      continue;
    const size_t mark = page.file.find_last_not_of("0123456789", dot - 1);
    const std::string name =
        to_utf8(source.path.stem()) + page.file.substr(page.file[mark] == '_' ? mark : dot);
    if (source.measure({name, page.line})) page.file = name;
  }
}

/// Orders the entries, and drops those that have no use. As in engines, a later entry replaces an
/// earlier one, and the id 0 or -1 is the glyph for a missing character.
void settle(DescribedFace& face) {
  const auto ignore = [](const auto&...) {};
  const bool has_replacement =
      std::ranges::count(face.glyphs, U'\uFFFD', &DescribedGlyph::code) != 0;
  for (DescribedGlyph& glyph : face.glyphs) {
    if (glyph.code == 0 || glyph.code == UINT32_MAX) {
      // Hiero writes an empty one, where a '?' serves better.
      glyph.code = has_replacement || glyph.rect.empty() ? UINT32_MAX : U'\uFFFD';
    }
    if (glyph.code == ' ' || glyph.code == U'\u00A0') glyph.rect = {};
  }
  std::erase_if(face.glyphs, [](const DescribedGlyph& glyph) {
    return glyph.code < ' ' || glyph.code > 0x10FFFF;
  });
  drop_repeats(face.glyphs, Winner::last, &DescribedGlyph::code, ignore);
  drop_repeats(face.pages, Winner::last, &DescribedFace::Page::id, ignore);
  const auto codes = [](const KerningPair& pair) { return std::pair(pair.first, pair.second); };
  drop_repeats(face.kerning, Winner::last, codes, ignore);
  std::vector<bool> has_glyph(face.glyphs.empty() ? 0 : face.glyphs.back().code + 1);
  for (const DescribedGlyph& glyph : face.glyphs) has_glyph[glyph.code] = true;
  const auto has = [&](char32_t code) { return code < has_glyph.size() && has_glyph[code]; };
  std::erase_if(face.kerning, [&](const KerningPair& pair) {
    return pair.amount == 0 || !has(pair.first) || !has(pair.second);
  });
  if (face.pages.empty()) face.pages.emplace_back();  // Starling's fonts need name none.
  if (face.size == 0) face.size = face.line_height;
}

bool claims(const Glance& glance) {
  const auto starts_with_tag = [&](std::string_view tag) {
    return glance.ascii.starts_with(tag) && glance.ascii.find_first_of(" \t") == tag.size();
  };
  // A comment may come first, which only the extension makes safe to pass over.
  const bool is_text = starts_with_tag("info") || starts_with_tag("common") ||
                       (glance.extension == ".fnt" && glance.has("xadvance="));
  return glance.bytes.starts_with(binary_signature) ||
         ((is_text || glance.xml_root == "font") && glance.has("common") &&
          glance.has("lineheight") && glance.has("xadvance"));
}

Document read(Source& source) {
  Document document;
  document.is_atlas = false;
  DescribedFace& face = document.face.emplace();
  if (source.bytes.starts_with(binary_signature)) {
    read_blocks(source.bytes, face);
  } else {
    source.bytes = utf16_as_utf8(std::move(source.bytes));
    replace_foreign_bytes(source.bytes);
    TextFile file = source.text();
    if (trim(file.text).starts_with('<')) {
      replace_quoted_quotes(file.text);
      read_elements(XmlDocument(std::move(file)).root(), face, source.diagnostics);
    } else {
      read_lines(file, face, source.diagnostics);
    }
  }
  settle(face);
  recover_page_names(face, source);
  if (face.glyphs.empty() || face.line_height <= 0) {
    throw Error("the font has no {}; export it again",
                face.glyphs.empty() ? "characters" : "line height");
  }
  return document;
}

}  // namespace
}  // namespace bmfont

const Importer bmfont_description{".fnt .xml", bmfont::claims, bmfont::read};

}  // namespace baker
