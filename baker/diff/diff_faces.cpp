#include "diff/diff_faces.hpp"

#include <cmath>

#include "read/spelling.hpp"

namespace baker {
namespace {

std::vector<double> lengths(auto... numbers) { return {shortest(static_cast<float>(numbers))...}; }

/// Page pixels to a drawn unit, or 0 for a blank glyph.
float density_of(const atlasbin::Glyph& glyph) {
  return glyph.quad.width > 0 ? static_cast<float>(glyph.rect.width) / glyph.quad.width : 0;
}

class FaceDiff {
 public:
  explicit FaceDiff(const Sides& sides) : sides_(sides) {}

  void add_face(const Match& ids) {
    const auto [before, after] = ids.records_in(sides_.before->faces(), sides_.after->faces());
    const atlasbin::Face& named = ids.new_id ? after : before;
    Change& change =
        faces_.emplace_back(start_change(Subject::face, ids, {"", named.name, named.size}));
    if (!ids.in_both()) return;
    change.compare("line_height", shortest(before.line_height), shortest(after.line_height));
    change.compare("base", shortest(before.base), shortest(after.base));

    const auto old_glyphs = sides_.before->glyphs(before);
    const auto new_glyphs = sides_.after->glyphs(after);
    const auto code = [](const atlasbin::Glyph& glyph) { return glyph.code; };
    for (const Match& glyphs : match(old_glyphs, code, new_glyphs, code)) {
      const auto [was, is] = glyphs.records_in(old_glyphs, new_glyphs);
      Identity identity = change.identity;
      identity.codes[0] = glyphs.new_id ? is.code : was.code;
      glyphs_.push_back(start_change(Subject::glyph, glyphs, identity));
      if (!glyphs.in_both()) continue;
      compare_glyphs(was, is, glyphs_.back());
      add_kerning(before, after, identity);
    }
  }

  std::vector<Change> finish() {
    for (size_t i = 0; const PixelChange& pixels : compare_frames(sides_, frames_)) {
      Change& change = glyphs_[change_of_frame_[i++]];
      change.pixels = pixels;
      if (pixels.count() != 0) continue;
      // It draws as it did, so its offset and size tell only how it was trimmed.
      for (FieldChange& field : change.fields) {
        field.is_placement |= field.field == "offset" || field.field == "size";
      }
    }
    for (Change& change : glyphs_) {
      if (sides_.ignore_layout) {
        std::erase_if(change.fields, std::mem_fn(&FieldChange::is_placement));
      }
      if (!change.fields.empty() && change.has_only_placement_fields() &&
          change.pixels.count() == 0) {
        change.verb = Verb::moved;
      }
    }
    std::ranges::move(glyphs_, std::back_inserter(faces_));
    std::ranges::move(kerning_, std::back_inserter(faces_));
    return std::move(faces_);
  }

 private:
  void compare_glyphs(const atlasbin::Glyph& before, const atlasbin::Glyph& after, Change& change) {
    const auto compare = [&](std::string_view field, auto value_of) {
      change.compare(field, value_of(*sides_.before, before), value_of(*sides_.after, after));
    };
    compare("page", [](const atlasbin::File& file, const atlasbin::Glyph& glyph) {
      return rect_of(glyph).empty() ? Value() : std::string(file.pages()[glyph.page].name);
    });
    compare("rect", [](const atlasbin::File&, const atlasbin::Glyph& glyph) {
      return lengths(glyph.rect.x, glyph.rect.y, glyph.rect.width, glyph.rect.height);
    });
    const std::optional<FramePair> frame = glyphs_in_one_frame(sides_, before, after);
    // Without pixels, a glyph's place is all that says what it draws.
    const bool have_pixels = sides_.before->pages()[before.page].width != 0 &&
                             sides_.after->pages()[after.page].width != 0;
    for (FieldChange& field : change.fields) {
      field.is_placement =
          have_pixels && (frame || rect_of(before).size() == rect_of(after).size());
    }
    change.compare("offset", lengths(before.quad.x, before.quad.y),
                   lengths(after.quad.x, after.quad.y));
    change.compare("size", lengths(before.quad.width, before.quad.height),
                   lengths(after.quad.width, after.quad.height));
    change.compare("advance", shortest(before.advance), shortest(after.advance));
    if (!frame) return;
    frames_.push_back(*frame);
    change_of_frame_.push_back(glyphs_.size() - 1);
  }

  /// Only between glyphs that both faces have, since a new glyph's pairs are no news.
  void add_kerning(const atlasbin::Face& before, const atlasbin::Face& after, Identity identity) {
    const auto old_pairs = sides_.before->kerning(before, identity.codes[0]);
    const auto new_pairs = sides_.after->kerning(after, identity.codes[0]);
    const auto second = [](const atlasbin::Kerning& pair) { return pair.second; };
    for (const Match& ids : match(old_pairs, second, new_pairs, second)) {
      const auto [was, is] = ids.records_in(old_pairs, new_pairs);
      identity.codes[1] = ids.new_id ? is.second : was.second;
      if (was.amount == is.amount || !sides_.before->find_glyph(before, identity.codes[1]) ||
          !sides_.after->find_glyph(after, identity.codes[1])) {
        continue;
      }
      Change& change = kerning_.emplace_back(start_change(Subject::kerning, ids, identity));
      change.verb = Verb::changed;  // A pair that is not listed has the amount 0.
      change.compare("amount", shortest(was.amount), shortest(is.amount));
    }
  }

  const Sides& sides_;
  std::vector<Change> faces_, glyphs_, kerning_;
  std::vector<FramePair> frames_;
  std::vector<size_t> change_of_frame_;
};

}  // namespace

std::optional<FramePair> glyphs_in_one_frame(const Sides& sides, const atlasbin::Glyph& before,
                                             const atlasbin::Glyph& after) {
  const atlasbin::Page old_page = sides.before->pages()[before.page];
  const atlasbin::Page new_page = sides.after->pages()[after.page];
  const float density = density_of(after);
  const float across = (after.quad.x - before.quad.x) * density;
  const float down = (after.quad.y - before.quad.y) * density;
  const auto is_whole = [](float pixels) {
    return std::abs(pixels) < 4096 && std::abs(pixels - std::round(pixels)) < 0.01F;
  };
  if (old_page.width == 0 || new_page.width == 0 || rect_of(before).empty() ||
      rect_of(after).empty() || !(std::abs(density_of(before) - density) < 0.001F * density) ||
      !is_whole(across) || !is_whole(down)) {
    return std::nullopt;
  }
  // The glyph that starts further left or up lies at the frame's edge, and the other is inset.
  const auto inset = [](float pixels) {
    return std::max(0, static_cast<int32_t>(std::lround(pixels)));
  };
  FramePair pair{{{before.page, rect_of(before)}, inset(-across), inset(-down), {}},
                 {{after.page, rect_of(after)}, inset(across), inset(down), {}},
                 // Trimming drops hidden colour, so that cannot count.
                 {sides.tolerance, true, old_page.data || new_page.data}};
  pair.before.full =
      pair.after.full = {std::max(pair.before.kept().right(), pair.after.kept().right()),
                         std::max(pair.before.kept().bottom(), pair.after.kept().bottom())};
  return pair;
}

std::vector<Change> diff_faces(const Sides& sides) {
  FaceDiff faces(sides);
  const auto key = [](const atlasbin::Face& face) { return std::pair(face.name, face.size); };
  for (const Match& ids : match(sides.before->faces(), key, sides.after->faces(), key)) {
    faces.add_face(ids);
  }
  return faces.finish();
}

}  // namespace baker
