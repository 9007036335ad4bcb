#include "html/diff_pictures.hpp"

#include <set>

#include "diff/diff_companions.hpp"
#include "diff/diff_faces.hpp"
#include "diff/diff_sprites.hpp"
#include "html/difference_marks.hpp"
#include "html/html_page.hpp"
#include "image/reduce.hpp"

namespace baker {
namespace {

/// An image of more pixels than this shows only its change, with some of what lies around it.
constexpr size_t most_uncropped_area = size_t{320} * 320;
constexpr int32_t least_window_side = 96;
constexpr int32_t least_margin = 16;

Rect window_around(const Rect& change, const Rect& whole) {
  const auto widen = [](int32_t start, int32_t length, int32_t limit) {
    const int32_t wider = std::min(std::max(length + 2 * least_margin, least_window_side), limit);
    return std::pair(std::clamp(start - (wider - length) / 2, 0, limit - wider), wider);
  };
  const auto [x, width] = widen(change.x, change.width, whole.width);
  const auto [y, height] = widen(change.y, change.height, whole.height);
  const Rect window{x, y, width, height};
  return window.size().area() < whole.size().area() / 2 ? window : whole;
}

std::shared_ptr<const Picture> picture_of(const Image& image, Rect window, int32_t step) {
  window = intersection(window, image.bounds());
  if (window.empty()) return nullptr;
  Image part = image.copy(window);
  if (step > 1) part = reduce(part, size_at_step(window.size(), step), Channels::straight);
  // Hidden colour would only take room.
  for (Pixel& pixel : part.pixels()) pixel = is_visible(pixel) ? pixel : 0;
  return std::make_shared<Picture>(Picture{picture_element(part), window, step});
}

Pictures draw_pair(const Image& before, const Image& after, const DifferenceMarks* marks,
                   uint64_t most_area) {
  Rect window{0, 0, std::max(before.width(), after.width()),
              std::max(before.height(), after.height())};
  const Rect change = marks != nullptr ? marks->bounds() : Rect();
  if (!change.empty() && window.size().area() > most_uncropped_area) {
    window = window_around(change, window);
  }
  int32_t step = 1;
  while (Size{window.width / step, window.height / step}.area() > most_area) ++step;

  Pictures pictures{picture_of(before, window, step), picture_of(after, window, step), nullptr};
  if (!change.empty()) {
    pictures.difference = std::make_shared<Picture>(
        Picture{picture_element(marks->picture(window, step)), window, step});
    pictures.focus = marks->focus();
  }
  return pictures;
}

/// A blank one if the file lacks it.
atlasbin::Glyph glyph_in(const BakedFile& file, const Identity& identity) {
  return *file->find_glyph(*file->find_face(identity.name, identity.index), identity.codes[0]);
}

std::optional<FramePair> glyph_frame(const Sides& sides, const Motif& motif) {
  return glyphs_in_one_frame(sides, glyph_in(sides.before, motif.identity),
                             glyph_in(sides.after, motif.identity));
}

SpritePixels lone_glyph(const BakedFile& file, const Identity& identity) {
  const atlasbin::Glyph glyph = glyph_in(file, identity);
  const Rect rect = rect_of(glyph);
  if (rect.empty() || file->pages()[glyph.page].width == 0) return {};
  return {{glyph.page, rect}, 0, 0, rect.size()};
}

/// Nothing where the pixels of its two sides cannot be compared.
std::optional<PixelRule> rule_for(const Sides& sides, const Motif& motif) {
  if (motif.subject == Subject::glyph) {
    const std::optional<FramePair> frame = glyph_frame(sides, motif);
    return frame ? std::optional(frame->rule) : std::nullopt;
  }
  if (!motif.ids.in_both() || is_rescaled(sides, motif.ids)) return std::nullopt;
  return motif.subject == Subject::companion ? companion_rule(sides) : pixel_rule(sides, motif.ids);
}

Pictures draw_sprite(const Sides& sides, const Motif& motif, const PixelsPair& pixels,
                     const Image& old_page, const Image& new_page, uint64_t most_area) {
  const Image before = pixels.first.untrimmed(old_page);
  const Image after = pixels.second.untrimmed(new_page);
  const std::optional<PixelRule> rule = rule_for(sides, motif);
  if (before.size().area() == 0 || after.size().area() == 0 || !rule) {
    return draw_pair(before, after, nullptr, most_area);
  }
  DifferenceMarks marks(before, after, *rule, nullptr);
  if (motif.subject == Subject::companion) {
    marks.keep_only(intersection(pixels.first.kept(), pixels.second.kept()));
  }
  return draw_pair(before, after, &marks, most_area);
}

/// Sprites that share their rects in both files are drawn once.
void draw_sprites(const Sides& sides, std::span<const Motif> motifs, uint64_t most_area,
                  std::span<Pictures> pictures) {
  std::map<PixelsPair, std::vector<size_t>> lying_alike;
  for (size_t i = 0; i < motifs.size(); ++i) {
    if (motifs[i].subject != Subject::page) {
      lying_alike[motif_pixels(sides, motifs[i])].push_back(i);
    }
  }
  const std::vector distinct(lying_alike.begin(), lying_alike.end());
  std::vector<PartPair> parts;
  parts.reserve(distinct.size());
  for (const auto& [pixels, sharers] : distinct) {
    parts.push_back({pixels.first.part, pixels.second.part});
  }
  visit_page_pairs(sides, parts, [&](auto positions, const Image& before, const Image& after) {
    sides.after.workers().for_each(positions.size(), [&](size_t number) {
      const auto& [pixels, sharers] = distinct[positions[number]];
      const Pictures drawn =
          draw_sprite(sides, motifs[sharers.front()], pixels, before, after, most_area);
      for (const size_t i : sharers) pictures[i] = drawn;
    });
  });
}

void draw_pages(const Sides& sides, std::span<const Motif> motifs, uint64_t most_area,
                std::span<Pictures> pictures) {
  const auto is_page = [](const Motif& motif) { return motif.subject == Subject::page; };
  if (std::ranges::none_of(motifs, is_page)) return;
  const auto old_rects = sides.before.rects_by_page();
  const auto new_rects = sides.after.rects_by_page();
  sides.after.workers().for_each(motifs.size(), [&](size_t i) {
    if (!is_page(motifs[i])) return;
    const Match& ids = motifs[i].ids;
    const auto [was, is] = ids.records_in(sides.before->pages(), sides.after->pages());
    const Image before = sides.before.decode_page(was);
    const Image after = sides.after.decode_page(is);
    OutsideSprites outside(old_rects[was.id], new_rects[is.id]);
    const DifferenceMarks marks(before, after, page_rule(sides, was, is), &outside);
    pictures[i] = draw_pair(before, after, &marks, most_area);
  });
}

std::set<uint32_t> sprites_in(const BakedFile& file, std::optional<uint32_t> animation) {
  std::set<uint32_t> sprites;
  if (!animation) return sprites;
  for (const atlasbin::Frame& frame : file->frames(file->animations()[*animation])) {
    sprites.insert(frame.sprite);
  }
  return sprites;
}

}  // namespace

PixelsPair motif_pixels(const Sides& sides, const Motif& motif) {
  const auto& [subject, ids, identity] = motif;
  if (subject != Subject::glyph) {
    return {pixels_of(sides.before, ids.old_id, identity.suffix),
            pixels_of(sides.after, ids.new_id, identity.suffix)};
  }
  if (const auto frame = glyph_frame(sides, motif)) return {frame->before, frame->after};
  return {lone_glyph(sides.before, identity), lone_glyph(sides.after, identity)};
}

std::vector<Motif> motifs_of(const Sides& sides, const Change& change) {
  std::vector<Motif> motifs;
  if (change.subject == Subject::animation) {
    for (const uint32_t id : sprites_in(sides.before, change.ids.old_id)) {
      motifs.push_back({Subject::sprite, {id, std::nullopt}});
    }
    for (const uint32_t id : sprites_in(sides.after, change.ids.new_id)) {
      motifs.push_back({Subject::sprite, {std::nullopt, id}});
    }
  } else if (is_in_atlas(change.subject) || change.subject == Subject::glyph ||
             (change.subject == Subject::page && change.pixels.count() != 0)) {
    motifs.push_back({change.subject, change.ids, change.identity});
  }
  std::erase_if(motifs, [&](const Motif& motif) { return area_of(sides, motif) == 0; });
  return motifs;
}

uint64_t area_of(const Sides& sides, const Motif& motif) {
  if (motif.subject != Subject::page) {
    const auto [before, after] = motif_pixels(sides, motif);
    return std::max(before.full.area(), after.full.area());
  }
  const auto area_in = [&](const BakedFile& file, std::optional<uint32_t> id) -> uint64_t {
    const atlasbin::Page page = id ? file->pages()[*id] : atlasbin::Page();
    return Size{page.width, page.height}.area();
  };
  return std::max(area_in(sides.before, motif.ids.old_id), area_in(sides.after, motif.ids.new_id));
}

std::vector<Pictures> draw(const Sides& sides, std::span<const Motif> motifs, uint64_t most_area) {
  std::vector<Pictures> pictures(motifs.size());
  draw_sprites(sides, motifs, most_area, pictures);
  draw_pages(sides, motifs, most_area, pictures);
  return pictures;
}

}  // namespace baker
