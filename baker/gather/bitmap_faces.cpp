#include "gather/bitmap_faces.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "glyphs/page_channels.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// A font names its page as it was when exported, often with a folder that has since gone. So this
/// tries that path, then only its file name, and last the image named like the font, if that has
/// the right size and no other use. Nothing if the page is no file.
std::optional<WrittenPath> page_file(const Description& font, const DescribedFace::Page& page,
                                     const SheetTable& sheets, const Gathering& gathering) {
  for (const std::string& spelling : {page.file, to_utf8(written_path(page.file).filename())}) {
    WrittenPath path{spelling, page.line};
    if (gathering.finder.find(font.input, path)) return path;
  }
  const DescribedFace& face = *font.document->face;
  WrittenPath namesake{"", page.line, WrittenPath::Fallback::own_stem};
  const auto found =
      face.pages.size() == 1 ? gathering.finder.find(font.input, namesake) : std::nullopt;
  if (!found || sheets.has(gathering.disk().identity_of(found->path))) return std::nullopt;
  const bool states_size = face.page_size.area() > 1;
  if (states_size && gathering.probes.size_of(found->path) != face.page_size) return std::nullopt;
  return namesake;
}

bool is_enlarged(Size image, Size original) {
  return std::ranges::any_of(std::array{2, 3, 4}, [&](int32_t times) {
    return image == Size{times * original.width, times * original.height};
  });
}

/// Where the glyph lies on the sheet, less what lies outside its page. A font exported with
/// negative spacing has rects that pass an image's edge by a little, and an atlas's region may have
/// lost any blank margin. Throws an Error for a glyph that lies further out.
Region glyph_region(const DescribedGlyph& glyph, Region page, bool is_in_atlas) {
  const int32_t slack = is_in_atlas ? limits::glyph_side : 4;
  const Rect& rect = glyph.rect;
  page.rect = page.rect_in({limits::image_side, limits::image_side});
  const Size size = page.full_size_in({});
  if (std::min(rect.x, rect.y) < -slack || rect.right() > size.width + slack ||
      rect.bottom() > size.height + slack ||
      std::max(rect.width, rect.height) > limits::glyph_side) {
    throw Error("{} is {}x{} at {},{}, outside its page of {}x{}; export the two together",
                character_name(glyph.code), rect.width, rect.height, rect.x, rect.y, size.width,
                size.height);
  }
  return part_of_region(page, rect);
}

/// A font on an atlas's sheet is stored as that sheet is.
void warn_if_stored_otherwise(const fs::path& font, const ResolvedSettings& settings,
                              const SheetSettings& sheet, Diagnostics& diagnostics) {
  const auto check = [&](const char* key, auto member) {
    const Location rule = settings.where(key, {});
    if (rule.file.empty() || settings.*member == sheet.*member) return;
    diagnostics.warning(
        rule, "{} has no effect on {}, whose page lies in an atlas; set it for that atlas", key,
        to_utf8(font));
  };
  check("format", &SheetSettings::format);
  check("mips", &SheetSettings::mips);
  check("resolution", &SheetSettings::resolution);
}

Face face_in_drawn_units(const DescribedFace& described, std::string name, double density) {
  const auto drawn = [&](double pixels) { return static_cast<float>(pixels / density); };
  Face face{std::move(name), std::max(1, static_cast<int32_t>(std::lround(drawn(described.size)))),
            false, drawn(described.line_height), drawn(described.base)};
  face.kerning = described.kerning;
  for (KerningPair& pair : face.kerning) pair.amount = drawn(pair.amount);
  return face;
}

}  // namespace

void BitmapFaces::add_pages(const Description& description) {
  const Input& input = description.input;
  Font font{&description, assets_.add_file(input.path), {gathering_.matches_of(input)}, {}};
  bool is_whole = true;
  for (const DescribedFace::Page& page : description.document->face->pages) {
    is_whole &= gathering_.diagnostics.attempt(input.path, page.line, [&] {
      if (const auto image = page_file(description, page, sheets_, gathering_)) {
        add_page(font, page, *image);
      }
    });
  }
  if (is_whole) fonts_.push_back(std::move(font));
}

void BitmapFaces::add_page(Font& font, const DescribedFace::Page& described,
                           const WrittenPath& image) {
  const Input& input = font.description->input;
  const DescribedFace& face = *font.description->document->face;
  Page& page = font.pages[described.id];
  if (const auto found = gathering_.finder.find(input, image)) {
    page.image = found->path;
    page.area.rect = Region().rect_in(gathering_.probes.size_of(page.image));
    page.is_grey = face.states_alpha && !face.is_distance_field && gathering_.options.pixels &&
                   is_opaque_grey(read_image(page.image).image);
  }
  if (!page.image.empty() && (face.packs_channels || page.is_grey)) {
    sheets_.claim(page.image);
    font.rules.matches.add(
        gathering_.rules.match(page.image, name_from(path_from(input.root, page.image))));
    return;
  }
  Document naming;
  naming.sheets.push_back({image});
  page.use = sheets_.add(input, naming, 0, font.file, input.from_root);
  page.use->matches.note(has_glyphs);
}

void BitmapFaces::settle_page(Font& font, const DescribedFace::Page& described) {
  const fs::path& path = font.description->input.path;
  Page& page = font.pages[described.id];
  if (page.image.empty() || page.use) {
    page.region =
        regions_.find(path, described, page.use ? std::optional(page.use->id) : std::nullopt);
  }
  if (page.region) {
    page.area = page.region->region;
    return;
  }
  const DescribedFace& face = *font.description->document->face;
  if (page.use) font.rules.matches.add(page.use->matches);
  if (!page.image.empty()) {
    const Size real = page.area.rect->size();
    if (!is_enlarged(real, face.page_size) && !is_enlarged(face.page_size, real)) return;
    gathering_.diagnostics.warning({path, described.line},
                                   "the page is described as {}x{}, but {} is {}x{}, so the rects "
                                   "may miss their glyphs; export the two together",
                                   face.page_size.width, face.page_size.height, to_utf8(page.image),
                                   real.width, real.height);
  } else {
    throw LocatedError(
        {path, described.line},
        "cannot find the page {}, as an image or as a sprite of an atlas in this "
        "bake; {}, add its folder with -I, or leave the font out with --exclude",
        excerpt(described.file.empty() ? to_utf8(path.stem()) : described.file),
        // The importer puts a '?' for each byte that is not UTF-8.
        contains(described.file, "?") ? "save the font as UTF-8" : "correct its name");
  }
}

uint32_t BitmapFaces::sheet_for(const DescribedGlyph& glyph, const Font& font, Page& page,
                                FaceTable& faces) {
  const DescribedFace& face = *font.description->document->face;
  const bool is_one_channel = face.packs_channels && std::has_single_bit(glyph.channels & 15);
  const uint32_t channel = page.is_grey     ? PageChannels::of_red
                           : is_one_channel ? glyph.channels & 15
                                            : PageChannels::unchanged;
  std::optional<uint32_t> whole;  // The sheet that has the page with all of its channels.
  if (page.use) whole = page.use->id;
  if (page.region) whole = page.region->sheet;
  if (whole && channel == PageChannels::unchanged) {
    // A distance field is data, but an atlas's sheet is for its own rules to settle.
    if (face.is_distance_field && !page.region && !assets_.sheets[*whole].settings->data) {
      const auto as_data = std::make_shared<SheetSettings>(*assets_.sheets[*whole].settings);
      as_data->data = true;
      assets_.sheets[*whole].settings = as_data;
    }
    return *whole;
  }
  if (!page.sheet_of_channel.contains(channel)) {
    Sheet sheet;
    sheet.name = font.description->input.from_root;
    sheet.file = whole ? assets_.sheets[*whole].file : assets_.add_file(page.image);
    sheet.frames = std::make_shared<PageChannels>(assets_.files[sheet.file]);
    sheet.frame = channel;
    sheet.recipe = "channel";
    sheet.named_at = {font.file, glyph.line};
    page.sheet_of_channel[channel] = faces.add_sheet(std::move(sheet), *font.rules.settings);
  }
  return page.sheet_of_channel[channel];
}

void BitmapFaces::add_face(Font& font, FaceTable& faces) {
  const Input& input = font.description->input;
  const DescribedFace& described = *font.description->document->face;
  for (const DescribedFace::Page& page : described.pages) settle_page(font, page);
  font.rules.settings = gathering_.rules.resolve(font.rules.matches);
  font.rules.matches.note(has_glyphs);
  const std::optional<Sprite>& region = font.pages.begin()->second.region;
  if (region) {
    warn_if_stored_otherwise(input.path, *font.rules.settings,
                             *assets_.sheets[region->sheet].settings, gathering_.diagnostics);
  }
  const double density =
      font.rules.settings->density.value_or(region ? region->densities().first : 1);
  faces.open(face_in_drawn_units(described, name_without_extension(input.from_root), density),
             {font.file, 1}, font.rules, input.from_root);

  for (const DescribedGlyph& glyph : described.glyphs) {
    const Glyph entry{glyph.code, static_cast<float>(glyph.advance / density)};
    if (glyph.rect.empty()) {
      faces.add_glyph(entry, {});
      continue;
    }
    // One message for a font is enough.
    const bool is_added = gathering_.diagnostics.attempt(input.path, glyph.line, [&] {
      const auto page = font.pages.find(glyph.page);
      if (page == font.pages.end()) {
        throw Error("{} is on page {}, which the font does not list; export it again",
                    character_name(glyph.code), static_cast<int32_t>(glyph.page));
      }
      Sprite sprite;
      sprite.region = glyph_region(glyph, page->second.area, page->second.region.has_value());
      sprite.sheet = sheet_for(glyph, font, page->second, faces);
      sprite.density = density;
      sprite.origin_x = -glyph.x;
      sprite.origin_y = -glyph.y;
      sprite.place.line = glyph.line;
      faces.add_glyph(entry, std::move(sprite),
                      page->second.region ? &*page->second.region : nullptr);
    });
    if (!is_added) return;
  }
}

void BitmapFaces::add_faces(FaceTable& faces) {
  for (Font& font : fonts_) {
    gathering_.diagnostics.attempt(font.description->input.path, 1, [&] { add_face(font, faces); });
  }
}

}  // namespace baker
