// The data of the diff report. page/diff_data.js describes its shape.
#include <fmt/format.h>

#include <set>

#include "diff/diff_wording.hpp"
#include "html/diff_views.hpp"
#include "html/difference_marks.hpp"
#include "html/reports.hpp"
#include "model/text.hpp"
#include "page_text.hpp"
#include "read/spelling.hpp"

namespace baker {
namespace {

/// For cards and pictures. The rest is for the page's own text and the summary.
constexpr size_t most_data_bytes = most_report_bytes - 1'000'000;
constexpr size_t most_text_bytes = 9'000'000;
/// This many of each category of change get room before any others.
constexpr size_t first_of_each_category = 50;

/// The changes of one atlas, or else of one subject.
using GroupKey = std::pair<Subject, std::string_view>;
using Groups = std::map<GroupKey, Tally>;

GroupKey group_of(const Change& change) {
  const std::optional<std::string_view> atlas = atlas_of(change);
  return {atlas ? Subject::atlas : change.subject, atlas.value_or("")};
}

Json group_json(const GroupKey& key, const Tally& tally) {
  Json counts = Json::object();
  for (size_t kind = 0; kind < tally.counts.size(); ++kind) {
    if (tally.counts[kind] != 0) {
      counts[std::string(name_of(static_cast<Kind>(kind)))] = tally.counts[kind];
    }
  }
  return {{"subject", name_of(key.first)},
          {"name", key.second},
          {"counts", std::move(counts)},
          {"pixels", tally.pixels}};
}

/// Such as: bc7, 3 levels, 1.3 MiB of video memory, group "snow", companion "_n".
std::string page_facts(const BakedFile& file, const atlasbin::Page& page) {
  std::string text = fmt::format(
      "{}{}, {}, {} of video memory", format_name(page), page.data ? " data" : "",
      counted(static_cast<size_t>(page.levels), "level"), bytes_text(page.video_bytes()));
  for (const std::string& group : file.groups_of(page.id)) text += ", group " + quote(group);
  for (const atlasbin::Companion& twin : file->companions(page.id)) {
    text += ", companion " + quote(twin.suffix);
  }
  return text;
}

Json card_json(const Sides& sides, const Change& change) {
  const Identity& identity = change.identity;
  Json json = json_object(12);
  json["kind"] = name_of(kind_of(change));
  json["subject"] = name_of(change.subject);
  json["name"] =
      is_in_face(change.subject) ? label_of(change) : with_index(identity.name, identity.index);
  json["notes"] = details_of(change);
  if (change.subject == Subject::companion) json["suffix"] = identity.suffix;
  if (change.subject == Subject::page) {
    const auto [was, is] = change.ids.records_in(sides.before->pages(), sides.after->pages());
    json["facts"] = change.ids.new_id ? page_facts(sides.after, is) : page_facts(sides.before, was);
  }
  if (change.pixels.visible != 0) {
    json["pixels"] = change.pixels.visible;
    json["off"] = change.pixels.largest;
  }
  if (change.pixels.count() != 0 && change.pixels.count() * 100 < change.pixels.area) {
    json["sparse"] = true;
  }
  if (change.verb == Verb::renamed) {
    const Identity& former = change.renamed_from;
    json["was"] = with_index(fmt::format("{} {}", former.atlas, former.name), former.index);
  }
  return json;
}

/// The changes that get a card, in the order in which they get room.
Ranking choose_cards(const Sides& sides, const Ranking& ranking, const Groups& groups,
                     size_t& bytes) {
  constexpr size_t bytes_to_link_a_card = 48;
  // Each step overrides the one before, so first come 3 of each category, then the largest change
  // of each group, and then more of each category.
  Ranking order = with_each_category_first(ranking, first_of_each_category);
  std::ranges::stable_partition(
      order, [&](const Change* change) { return groups.at(group_of(*change)).largest == change; });
  order = with_each_category_first(std::move(order), 3);

  Ranking chosen;
  std::set<GroupKey> named;
  for (const Change* change : order) {
    const GroupKey key = group_of(*change);
    size_t cost = script_json(card_json(sides, *change)).size() + bytes_to_link_a_card;
    if (!named.contains(key)) cost += script_json(group_json(key, groups.at(key))).size();
    if (bytes + cost > most_text_bytes) {
      // One huge card must not end the report while there is room for many others.
      if (bytes > most_text_bytes / 2) break;
      continue;
    }
    bytes += cost;
    named.insert(key);
    chosen.push_back(change);
  }
  return chosen;
}

/// Of those that have cards: the settings, the atlases by rank, and then the other subjects.
std::vector<GroupKey> ordered_groups(const Ranking& ranking, const Ranking& chosen) {
  std::set<GroupKey> rest;
  for (const Change* change : chosen) rest.insert(group_of(*change));
  std::vector<GroupKey> order;
  const auto take = [&](const GroupKey& key) {
    if (rest.erase(key) != 0) order.push_back(key);
  };
  take({Subject::file, ""});
  for (const AtlasTally& atlas : tally_atlases(ranking)) take({Subject::atlas, atlas.name});
  order.insert(order.end(), rest.begin(), rest.end());
  return order;
}

std::string css_colour(Pixel pixel) {
  return fmt::format("#{:02x}{:02x}{:02x}", red(pixel), green(pixel), blue(pixel));
}

Json grades_json() {
  Json list = Json::array();
  for (const auto& [up_to, colour] : grades) {
    list.push_back({{"upTo", up_to}, {"colour", css_colour(colour)}});
  }
  return list;
}

}  // namespace

std::string diff_html(const Sides& sides, const std::vector<Change>& changes) {
  const Ranking ranking = rank(changes);
  Groups tallies;
  for (const Change* change : ranking) tallies[group_of(*change)].add(*change);
  size_t text_bytes = 0;
  const Ranking chosen = choose_cards(sides, ranking, tallies, text_bytes);
  Views views = make_views(sides, chosen, most_data_bytes - text_bytes);
  const std::set listed(chosen.begin(), chosen.end());
  const std::set unpictured(views.left_out.begin(), views.left_out.end());

  std::array lists{JsonList("groups"), JsonList("cards")};
  auto& [groups, cards] = lists;
  std::map<GroupKey, size_t> positions;
  for (const GroupKey& key : ordered_groups(ranking, chosen)) {
    positions.emplace(key, positions.size());
    groups.add(group_json(key, tallies.at(key)));
  }
  for (const Change* change : ranking) {
    if (!listed.contains(change)) continue;
    Json card = card_json(sides, *change);
    card["group"] = positions.at(group_of(*change));
    if (views.of_change.contains(change)) card["view"] = std::move(views.of_change.at(change));
    if (unpictured.contains(change)) card["noRoom"] = true;
    cards.add(card);
  }
  const Json data{
      {"title", fmt::format("Art changes in {}", to_utf8(sides.after.path().filename()))},
      {"summary", summary_of(sides, changes)},
      {"unlisted", ranking.size() - chosen.size()},
      {"grades", grades_json()},
      {"hiddenColour", css_colour(hidden_colour_mark)}};
  return html_page(diff_page, script_json(data, lists), views.pictures);
}

}  // namespace baker
