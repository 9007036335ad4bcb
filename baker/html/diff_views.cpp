// page/diff_data.js describes the shape of a view.
#include "html/diff_views.hpp"

#include "diff/diff_sprites.hpp"
#include "html/diff_pictures.hpp"
#include "model/digest.hpp"
#include "read/sprite_fields.hpp"

namespace baker {
namespace {

/// About as many pixels as fill a report. They are drawn together, to share the decoding of pages.
constexpr uint64_t batch_area = 6'000'000;
/// An animation of more pixels than this is not drawn.
constexpr uint64_t most_change_area = 4 * batch_area;

uint64_t area_of(const Sides& sides, std::span<const Motif> motifs, uint64_t most_area) {
  uint64_t sum = 0;
  for (const Motif& motif : motifs) sum += std::min(area_of(sides, motif), most_area);
  return sum;
}

/// The most pixels that one picture gets: the more there is to show, the fewer.
uint64_t most_area_for(const Sides& sides, const Ranking& changes) {
  std::vector<Motif> motifs;
  for (const Change* change : changes) {
    std::ranges::copy(motifs_of(sides, *change), std::back_inserter(motifs));
  }
  uint64_t side = 1024;
  while (side > 256 && area_of(sides, motifs, side * side) > batch_area / 2) side /= 2;
  return side * side;
}

/// The report's pictures, each once.
class Album {
 public:
  /// Null for no picture.
  Json add(const std::shared_ptr<const Picture>& picture) {
    if (!picture) return {};
    const auto [entry, is_new] = positions_.try_emplace(digest(picture->element), elements_.size());
    if (is_new) {
      elements_.push_back(picture->element);
      bytes_ += picture->element.size();
    }
    const auto [x, y, width, height] = picture->window;
    return {{"id", entry->second}, {"window", {x, y, width, height}}, {"step", picture->step}};
  }

  /// Forgets all but the first `count`.
  void keep(size_t count) {
    for (; elements_.size() > count; elements_.pop_back()) {
      positions_.erase(digest(elements_.back()));
      bytes_ -= elements_.back().size();
    }
  }

  size_t count() const { return elements_.size(); }
  size_t bytes() const { return bytes_; }
  std::vector<std::string> take() { return std::move(elements_); }

 private:
  static Digest digest(const std::string& element) { return digest_of(std::span(element)); }

  std::map<Digest, size_t> positions_;
  std::vector<std::string> elements_;
  size_t bytes_ = 0;
};

Json side_json(Json picture, Size full) {
  Json json = json_object(7);
  json["picture"] = std::move(picture);
  json["full"] = {full.width, full.height};
  return json;
}

Json sprite_json(const BakedFile& file, uint32_t id, Json picture) {
  const atlasbin::Sprite sprite = file->sprites()[id];
  Json json = side_json(std::move(picture), full_size_of(sprite));
  for (const Field& field : sprite_fields()) {
    if (field.role != FieldRole::drawn && field.name != "drawn_size") continue;
    const Value value = field.value({*file, sprite});
    if (value != Value()) json[std::string(field.name)] = json_value(value);
  }
  return json;
}

Json still_view(const Sides& sides, const Motif& motif, const Pictures& pictures, Album& album) {
  const auto side = [&](const BakedFile& file, std::optional<uint32_t> id,
                        const auto& picture) -> Json {
    if (!id) return {};
    if (motif.subject == Subject::glyph) {
      const auto [before, after] = motif_pixels(sides, motif);
      return side_json(album.add(picture), &file == &sides.before ? before.full : after.full);
    }
    if (motif.subject != Subject::page) return sprite_json(file, *id, album.add(picture));
    const atlasbin::Page page = file->pages()[*id];
    return side_json(album.add(picture), {page.width, page.height});
  };
  Json view = json_object(5);
  view["before"] = side(sides.before, motif.ids.old_id, pictures.before);
  view["after"] = side(sides.after, motif.ids.new_id, pictures.after);
  view["difference"] = album.add(pictures.difference);
  if (pictures.difference) view["focus"] = pictures.focus;
  if (motif.subject == Subject::sprite && is_rescaled(sides, motif.ids)) view["rescaled"] = true;
  return view;
}

Json animation_view(const Sides& sides, const Change& change, std::span<const Motif> motifs,
                    std::span<const Pictures> pictures, Album& album) {
  const auto side = [&](const BakedFile& file, auto Match::*id, auto Pictures::*picture) -> Json {
    if (!(change.ids.*id)) return {};
    std::map<uint32_t, Json> drawn;
    for (size_t i = 0; i < motifs.size(); ++i) {
      if (const auto sprite = motifs[i].ids.*id) drawn[*sprite] = album.add(pictures[i].*picture);
    }
    std::map<uint32_t, size_t> positions;
    Json sprites = Json::array();
    Json frames = Json::array();
    for (const auto& [sprite, flip, milliseconds] :
         file->frames(file->animations()[*(change.ids.*id)])) {
      const auto [entry, is_new] = positions.try_emplace(sprite, sprites.size());
      if (is_new) sprites.push_back(sprite_json(file, sprite, drawn[sprite]));
      frames.push_back({entry->second, milliseconds, flip.horizontal, flip.vertical});
    }
    return {{"sprites", std::move(sprites)}, {"frames", std::move(frames)}};
  };
  return {{"reels",
           {{"before", side(sides.before, &Match::old_id, &Pictures::before)},
            {"after", side(sides.after, &Match::new_id, &Pictures::after)}}}};
}

/// Draws changes in batches, and keeps their views until the bytes are spent.
class ViewMaker {
 public:
  ViewMaker(const Sides& sides, uint64_t most_area, size_t bytes)
      : sides_(sides), most_area_(most_area), room_(bytes) {
    for (const BakedFile* file : {&sides.before, &sides.after}) {
      for (const atlasbin::Page& page : (*file)->pages()) {
        source_room_ += Size{page.width, page.height}.area();
      }
    }
  }

  void add(const Change& change) {
    const std::vector<Motif> motifs = motifs_of(sides_, change);
    if (motifs.empty()) return;
    const uint64_t area = area_of(sides_, motifs, most_area_);
    const uint64_t source_area = area_of(sides_, motifs, UINT64_MAX);
    if (is_full_ || area > most_change_area || source_area > source_room_) {
      return views_.left_out.push_back(&change);
    }
    source_room_ -= source_area;
    waiting_.emplace_back(&change, motifs.size());
    motifs_.insert(motifs_.end(), motifs.begin(), motifs.end());
    waiting_area_ += area;
    if (waiting_area_ >= batch_area) draw_waiting();
  }

  Views finish() {
    draw_waiting();
    views_.pictures = album_.take();
    return std::move(views_);
  }

 private:
  void draw_waiting() {
    const std::vector<Pictures> pictures = draw(sides_, motifs_, most_area_);
    for (size_t first = 0; const auto& [change, count] : waiting_) {
      keep_if_it_fits(*change, std::span(motifs_).subspan(first, count),
                      std::span(pictures).subspan(first, count));
      first += count;
    }
    waiting_.clear();
    motifs_.clear();
    waiting_area_ = 0;
  }

  void keep_if_it_fits(const Change& change, std::span<const Motif> motifs,
                       std::span<const Pictures> pictures) {
    const size_t earlier = album_.count();
    Json view = change.subject == Subject::animation
                    ? animation_view(sides_, change, motifs, pictures, album_)
                    : still_view(sides_, motifs.front(), pictures.front(), album_);
    const size_t bytes = script_json(view).size();
    if (album_.bytes() + bytes <= room_) {
      room_ -= bytes;
      views_.of_change.emplace(&change, std::move(view));
      return;
    }
    album_.keep(earlier);
    views_.left_out.push_back(&change);
    // One huge change must not end the report while there is room for many others.
    is_full_ = album_.bytes() > room_ / 2;
  }

  const Sides& sides_;
  uint64_t most_area_;
  size_t room_;  ///< The bytes for the album, which shrink by the JSON of each view.
  /// The pixels that may still be read. It bounds the time where many large sprites overlap.
  uint64_t source_room_ = 16 * batch_area;
  bool is_full_ = false;
  Album album_;
  Views views_;
  /// Each with the count of its motifs.
  std::vector<std::pair<const Change*, size_t>> waiting_;
  std::vector<Motif> motifs_;
  uint64_t waiting_area_ = 0;
};

}  // namespace

Views make_views(const Sides& sides, const Ranking& changes, size_t bytes) {
  ViewMaker maker(sides, most_area_for(sides, changes), bytes);
  for (const Change* change : changes) maker.add(*change);
  return maker.finish();
}

}  // namespace baker
