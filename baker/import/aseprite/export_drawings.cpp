// An export of several drawings lists each one's tags in turn, and does not say where one list
// ends. Each share_by function is a way to tell, which gives the drawings their tags or returns
// false. Titles and fit are evidence. Order and length are only guesses, and so get a warning.
#include "import/aseprite/export_drawings.hpp"

#include <set>

#include "model/text.hpp"

namespace baker::aseprite {
namespace {

using TagRun = std::span<const Tag>;

int64_t last_tagged(TagRun tags) { return std::ranges::max(tags, {}, &Tag::to).to; }

/// Cuts `items` between each two neighbours that `lie_apart`.
template <class Item, class LieApart>
std::vector<std::span<Item>> runs_of(std::span<Item> items, LieApart lie_apart) {
  std::vector<std::span<Item>> runs;
  for (size_t start = 0, end = 1; end <= items.size(); ++end) {
    if (end < items.size() && !lie_apart(items[end - 1], items[end])) continue;
    runs.push_back(items.subspan(start, end - start));
    start = end;
  }
  return runs;
}

/// With "{title}_{tag}" as the pattern for tags, or the like. The longest title wins, so
/// "hero_big_run" is no tag of "hero" if there is a "hero_big".
bool share_by_title(std::span<ExportedDrawing> drawings, TagRun tags) {
  std::set<std::string_view> titles;
  for (const ExportedDrawing& drawing : drawings) titles.insert(drawing.title());
  const auto title_in = [&](std::string_view name) -> std::optional<std::string_view> {
    for (name = name.substr(0, limits::name_bytes); !name.empty();) {
      const size_t separator = name.find_last_of("_-./: #");
      if (separator == std::string_view::npos) break;
      name = name.substr(0, separator);
      if (titles.contains(name)) return name;
    }
    return std::nullopt;
  };
  for (ExportedDrawing& drawing : drawings) {
    const auto end = std::ranges::find_if(
        tags, [&](const Tag& tag) { return title_in(tag.name) != drawing.title(); });
    drawing.tags = {tags.begin(), end};
    tags = {end, tags.end()};
  }
  return tags.empty();
}

/// Whether one drawing may list `b` right after `a`. Aseprite orders tags by their start, and the
/// longer first. Two tags on the same frames are of use only if they play differently, as a door's
/// "open" and "close" do.
bool may_follow(const Tag& a, const Tag& b) {
  if (a.from != b.from) return a.from < b.from;
  if (a.to != b.to) return a.to > b.to;
  return a.is_reversed != b.is_reversed || a.is_ping_pong != b.is_ping_pong || a.passes != b.passes;
}

/// How many tags each drawing gets if each in turn, from the front or from the back, takes all that
/// can be its own. Empty if some are left over.
std::vector<size_t> greedy_counts(std::span<const ExportedDrawing> drawings, TagRun tags,
                                  bool from_back) {
  std::vector<size_t> counts(drawings.size());
  for (size_t turn = 0; turn < drawings.size(); ++turn) {
    const size_t position = from_back ? drawings.size() - 1 - turn : turn;
    const ExportedDrawing& drawing = drawings[position];
    const int64_t last_number = drawing.last_number();
    std::set<std::string_view> split_tags;  // Under Split Tags, the frames name their tags.
    for (const Strip& strip : drawing.strips) {
      if (!strip.tag.empty()) split_tags.insert(strip.tag);
    }
    for (const Tag* previous = nullptr; !tags.empty(); ++counts[position]) {
      const Tag& tag = from_back ? tags.back() : tags.front();
      const bool fits =
          split_tags.empty() ? tag.to <= last_number : split_tags.contains(trim(tag.name));
      const bool is_in_order = previous == nullptr || (from_back ? may_follow(tag, *previous)
                                                                 : may_follow(*previous, tag));
      if (!fits || !is_in_order) break;
      previous = &tag;
      tags = from_back ? tags.first(tags.size() - 1) : tags.subspan(1);
    }
  }
  return tags.empty() ? counts : std::vector<size_t>();
}

/// A drawing's tags are in order, and lie within its frames. Every sharing that allows for this
/// lies between the two greedy ones, so where those agree there is no other.
bool share_by_fit(std::span<ExportedDrawing> drawings, TagRun tags) {
  const std::vector<size_t> counts = greedy_counts(drawings, tags, false);
  if (counts.empty() || counts != greedy_counts(drawings, tags, true)) return false;
  for (size_t i = 0; i < drawings.size(); ++i) {
    drawings[i].tags = tags.first(counts[i]);
    tags = tags.subspan(counts[i]);
  }
  return true;
}

/// Supposes that a new list starts wherever the order of the tags steps back or stands still, and
/// that every drawing has a list, or else every drawing of several frames.
bool share_by_order(std::span<ExportedDrawing> drawings, TagRun tags) {
  const auto lists = runs_of(tags, [](const Tag& a, const Tag& b) {
    return b.from < a.from || (b.from == a.from && b.to >= a.to);
  });
  const bool is_for_all = lists.size() == drawings.size();
  auto list = lists.begin();
  for (ExportedDrawing& drawing : drawings) {
    drawing.tags = {};
    if (!is_for_all && drawing.last_number() == 0) continue;
    if (list == lists.end()) return false;
    drawing.tags = *list++;
    // Under Split Tags the numbers start again in each tag, and so tell nothing here.
    if (drawing.strips.front().tag.empty() && last_tagged(drawing.tags) > drawing.last_number()) {
      return false;
    }
  }
  return list == lists.end();
}

/// Supposes that each list reaches its drawing's last frame. Each must then suit just one drawing,
/// which is so when matching from the front and from the back agree.
bool share_by_length(std::span<ExportedDrawing> drawings, TagRun tags) {
  const auto lists = runs_of(tags, [](const Tag& a, const Tag& b) { return b.from <= a.from; });
  const auto match = [&](bool from_back) {
    std::vector<TagRun> by_drawing(drawings.size());
    size_t matched = 0;
    int64_t wanted = -1;
    for (size_t turn = 0; turn < drawings.size() && matched < lists.size(); ++turn) {
      const size_t drawing = from_back ? drawings.size() - 1 - turn : turn;
      const TagRun list = lists[from_back ? lists.size() - 1 - matched : matched];
      if (wanted < 0) wanted = last_tagged(list);
      if (wanted != drawings[drawing].last_number()) continue;
      by_drawing[drawing] = list;
      wanted = -1;
      ++matched;
    }
    return matched == lists.size() ? by_drawing : std::vector<TagRun>();
  };
  const std::vector<TagRun> shares = match(false);
  const auto start = [](TagRun list) { return list.data(); };
  if (shares.empty() || !std::ranges::equal(shares, match(true), {}, start, start)) return false;
  for (size_t i = 0; i < drawings.size(); ++i) drawings[i].tags = shares[i];
  return true;
}

}  // namespace

std::vector<ExportedDrawing> drawings_of(std::span<Strip> strips, std::span<const Tag> tags,
                                         const Source& source) {
  std::vector<ExportedDrawing> drawings;
  const auto differ = [](const Strip& a, const Strip& b) { return a.title != b.title; };
  for (const std::span<Strip> run : runs_of(strips, differ)) drawings.push_back({run});
  if (drawings.size() == 1) {
    drawings.front().tags = tags;
  } else if (!share_by_title(drawings, tags) && !share_by_fit(drawings, tags)) {
    const bool is_guessed = share_by_order(drawings, tags) || share_by_length(drawings, tags);
    if (!is_guessed) {
      for (ExportedDrawing& drawing : drawings) drawing.tags = {};
    }
    source.diagnostics.warning(
        {source.path, tags.front().line},
        "the sheet holds {} drawings and does not tell which tags are whose, so {}; "
        "export with --tagname-format {{title}}_{{tag}}, or each drawing by itself",
        drawings.size(), is_guessed ? "that is guessed from their ranges" : "they are skipped");
  }
  return drawings;
}

}  // namespace baker::aseprite
