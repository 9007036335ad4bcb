#include "settings/setting_table.hpp"

#include <algorithm>
#include <numeric>
#include <sstream>

#include "model/limits.hpp"
#include "model/text.hpp"
#include "settings/checked_value.hpp"
#include "settings/setting_values.hpp"

namespace baker {
namespace {

bool is_none(std::string_view text) { return fold_case(trim(text)) == "none"; }

template <class T>
T parse_or_none(std::string_view text, auto parse) {
  return is_none(text) ? T() : T(parse(text));
}

/// A Setting::parse that assigns the result of `parse` to `member`.
template <class T>
auto sets(T SheetSettings::*member, auto parse) {
  return [=](std::string_view text) -> Assignment {
    return [member, value = T(parse(text))](SheetSettings& settings, const std::string& /*name*/) {
      settings.*member = value;
    };
  };
}

/// For a setting that `none` takes away again.
template <class T>
auto sets_or_clears(T SheetSettings::*member, auto parse) {
  return sets(member, [=](std::string_view text) { return parse_or_none<T>(text, parse); });
}

/// For keys such as `box.hit`, each of which sets one entry of a map.
template <class T>
auto sets_named(std::map<std::string, T> SheetSettings::*member, auto parse) {
  return [=](std::string_view text) -> Assignment {
    return
        [member, value = parse_or_none<T>(text, parse)](
            SheetSettings& settings, const std::string& name) { (settings.*member)[name] = value; };
  };
}

auto up_to(int32_t most) {
  return [most](std::string_view text) { return whole_value(text, 0, most); };
}

Grid grid_value(std::string_view text) { return {size_value(text), false}; }
Grid cells_value(std::string_view text) { return {size_value(text), true}; }

Group group_value(std::string_view text) {
  if (text.empty() || text.size() > limits::name_bytes) throw BadValue("a name, or *");
  return {in_nfc(text), text == "*"};
}

using S = SheetSettings;

std::vector<Setting> what_is_baked() {
  return {
      {"exclude", "yes|no", "no", "hide it from the search", any_file,
       sets(&S::exclude, yes_or_no_value), AsOption::pattern,
       "hide these files and folders from the search"},
      {"keep", "yes|no", "no",
       "never pack it: each image stays a page, and a font stays beside its glyphs", gives_pages,
       sets(&S::keep, yes_or_no_value), AsOption::pattern,
       "never pack these: each image stays a page"},
      {"group", "NAME|*", "none",
       "pack it apart, to load by name; * names a group after each match", gives_pages,
       sets_or_clears(&S::group, group_value), AsOption::pattern,
       "pack these onto pages of their own, as a group"},
  };
}

std::vector<Setting> what_pixels_mean() {
  return {
      {"grid", "WxH", "none", "cut a loose image into cells of this many pixels", plain_image,
       sets_or_clears(&S::grid, grid_value)},
      {"cells", "COLUMNSxROWS", "none", "cut a loose image into this many cells", plain_image,
       sets_or_clears(&S::grid, cells_value)},
      {"margin", "N", "0", "pixels before a grid's first cell", has_grid,
       sets(&S::margin, up_to(limits::image_side))},
      {"spacing", "N", "0", "pixels between a grid's cells", has_grid,
       sets(&S::spacing, up_to(limits::image_side))},
      {"animation.*", "FRAMES", "none", "an animation of that name, such as 1-3 0, 12 fps, once",
       has_indexes, sets_named(&S::animations, animation_value)},
      {"fps", "N", "none", "frames a second, for frames that have no time", has_pixels,
       sets_or_clears(&S::fps, positive_value), AsOption::value},
      {"numbered", "yes|no", "yes", "whether numbered names form animations", has_pixels,
       sets(&S::numbered, yes_or_no_value), AsOption::negated,
       "form no animations from numbered names"},
      {"pivot", "X,Y", "none", "the origin of sprites that state none, in fractions of the frame",
       has_pixels, sets_or_clears(&S::pivot, pivot_value), AsOption::value},
      {"slice", "L,T,R,B", "none", "nine-slice insets, in source pixels", has_pixels,
       sets_or_clears(&S::slice, insets_value)},
      {"box.*", "X,Y,W,H", "none", "a box of that name, in source pixels", has_pixels,
       sets_named(&S::boxes, box_value)},
      {"key", "RRGGBB", "none", "a colour that is transparent in a loose image", loose_image,
       sets_or_clears(&S::key, colour_value)},
      {"data", "yes|no", "no",
       "not colour: never premultiplied, bled, trimmed or filtered as light", may_be_data,
       sets(&S::data, yes_or_no_value)},
      {"companion", "SUFFIXES", "none", "such as _n: hero_n.png lies on a twin of hero's page",
       has_pixels, sets_or_clears(&S::companions, suffixes_value)},
      {"density", "N", "none", "source pixels to a drawn unit", gives_pages,
       sets_or_clears(&S::density, positive_value)},
  };
}

std::vector<Setting> what_fonts_give() {
  return {
      {"glyphs", "SIZES", "none", "such as 16 24: bake a font as glyphs, at these pixels to the em",
       font_file, sets_or_clears(&S::glyph_sizes, glyph_sizes_value)},
      {"characters", "FILES", "none", "text files whose characters get glyphs, besides Latin-1",
       rendered_font, sets_or_clears(&S::characters, file_names_value)},
  };
}

std::vector<Setting> how_it_is_stored() {
  return {
      {"resolution", "N", "none", "the most page pixels to a drawn unit; denser art is reduced",
       gives_pages, sets_or_clears(&S::resolution, positive_value), AsOption::value},
      {"mips", "N", "0", "mipmap levels below the full one, up to 8", gives_pages,
       sets(&S::mips, up_to(8)), AsOption::value},
      {"format", "FORMAT", "rgba8", "rgba8, bc7, bc3, bc1, astc4x4, astc6x6, astc8x8 or original",
       gives_pages, sets(&S::format, format_value), AsOption::value},
      {"padding", "N", "2", "when packing: pixels between sprites", gives_pages,
       sets(&S::padding, up_to(1024)), AsOption::value},
      {"extrude", "N", "0", "when packing: repeat untrimmed edges this far", gives_pages,
       sets(&S::extrude, up_to(1024)), AsOption::value},
      {"trim", "yes|no", "yes", "when packing: whether transparent borders are dropped",
       gives_pages, sets(&S::trim, yes_or_no_value), AsOption::negated,
       "when packing: keep transparent borders"},
  };
}

const po::options_description& keys() {
  static const po::options_description described = [] {
    po::options_description all(help_columns, help_columns / 2);
    for (const Setting& setting : all_settings()) {
      all.add_options()(setting.key, checked_value(setting.value_name, setting.parse),
                        setting.help);
    }
    return all;
  }();
  return described;
}

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i < row.size(); ++i) {
      const size_t changed = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

std::string nearest_key(std::string_view key) {
  const auto stem = [](std::string_view text) {
    return text.substr(0, text.find_first_of(". _-"));
  };
  const std::string_view typed = stem(key.substr(key.starts_with("no-") ? 3 : 0, 40));
  const auto distance = [&](const Setting& setting) {
    const std::string_view known = stem(setting.key);
    const bool is_shortened = typed.size() > 2 && known.starts_with(typed);
    return is_shortened ? 0 : edit_distance(typed, known);
  };
  const std::string_view nearest = std::ranges::min_element(all_settings(), {}, distance)->key;
  return nearest.ends_with('*') ? fmt::format("{}.NAME", stem(nearest)) : std::string(nearest);
}

}  // namespace

std::span<const Setting> all_settings() {
  static const std::vector<Setting> table = [] {
    std::vector<Setting> all;
    for (const auto& part :
         {what_is_baked(), what_pixels_mean(), what_fonts_give(), how_it_is_stored()}) {
      all.insert(all.end(), part.begin(), part.end());
    }
    return all;
  }();
  return table;
}

const Setting* find_setting(std::string_view key) {
  const size_t dot = key.find('.');
  if (dot != std::string_view::npos && dot + 1 == key.size()) return nullptr;
  const std::string listed =
      dot == std::string_view::npos ? std::string(key) : fmt::format("{}.*", key.substr(0, dot));
  const auto found = std::ranges::find(all_settings(), listed, &Setting::key);
  return found != all_settings().end() ? &*found : nullptr;
}

Assignment parse_rule(const std::string& key, const std::string& text) {
  if (find_setting(key) == nullptr) {
    throw Error(
        "there is no key {}; the nearest is '{}', and 'atlasbin bake --help' lists them all",
        excerpt(key), nearest_key(key));
  }
  return boost::any_cast<Assignment>(parse_value(keys(), key, text, key));
}

std::string help_for_keys() {
  std::ostringstream printed;
  printed << keys();
  std::istringstream lines(printed.str());
  std::string help;
  // Program_options starts each line with two spaces and two dashes, which a key does not have.
  for (std::string line; std::getline(lines, line);) help += line.erase(2, 2) + '\n';
  return help;
}

}  // namespace baker
