#include "diff/ranking.hpp"

#include <algorithm>
#include <numeric>

namespace baker {
namespace {

bool matters_more(const Change* a, const Change* b) {
  const auto key = [](const Change* change) {
    return std::tuple(change->subject != Subject::file, kind_of(*change), ~change->pixels.squares,
                      change);
  };
  return key(a) < key(b);
}

/// Ranks the atlases by each of three measures, and interleaves the rankings. Each atlas gets the
/// best place that it has in any. Ties in a measure keep their order.
void give_places(std::span<AtlasTally> atlases) {
  const auto measures = [&](size_t position) {
    const Tally& tally = atlases[position];
    const size_t all = std::reduce(tally.counts.begin(), tally.counts.end());
    return std::array<uint64_t, 3>{tally.count(Kind::removed), tally.squares,
                                   all - tally.count(Kind::hidden)};
  };
  std::vector<size_t> order(atlases.size());
  for (size_t turn = 0; turn < 3; ++turn) {
    const auto measure = [&](size_t position) { return measures(position).at(turn); };
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), measure);
    for (size_t i = 0; i < order.size() && measure(order[i]) != 0; ++i) {
      size_t& place = atlases[order[i]].place;
      place = std::min(place, 3 * i + turn);
    }
  }
}

}  // namespace

Kind kind_of(const Change& change) {
  switch (change.verb) {
    case Verb::removed:
      return Kind::removed;
    case Verb::added:
      return Kind::added;
    case Verb::renamed:
      return Kind::renamed;
    case Verb::moved:
      return Kind::moved;
    case Verb::changed:
      break;
  }
  const bool only_hidden = change.pixels.hidden != 0 && change.pixels.visible == 0;
  return only_hidden && change.has_only_placement_fields() ? Kind::hidden : Kind::changed;
}

Ranking rank(std::span<const Change> changes) {
  Ranking ranking;
  for (const Change& change : changes) {
    if (change.verb != Verb::moved) ranking.push_back(&change);
  }
  std::ranges::sort(ranking, matters_more);
  return ranking;
}

Ranking with_each_category_first(Ranking ranking, size_t each) {
  std::map<std::tuple<Subject, Kind, bool>, size_t> seen;
  Ranking rest;
  size_t front = 0;
  for (const Change* change : ranking) {
    const bool is_early =
        seen[{change->subject, kind_of(*change), change->pixels.visible != 0}]++ < each;
    (is_early ? ranking[front++] : rest.emplace_back()) = change;
  }
  ranking.resize(front);
  ranking.insert(ranking.end(), rest.begin(), rest.end());
  return ranking;
}

Ranking highlights(const Ranking& ranking, size_t count) {
  Ranking chosen = with_each_category_first(with_each_category_first(ranking, count / 5), 1);
  chosen.resize(std::min(count, chosen.size()));
  std::ranges::sort(chosen, matters_more);
  return chosen;
}

void Tally::add(const Change& change) {
  if (change.subject != Subject::atlas) ++counts.at(static_cast<size_t>(kind_of(change)));
  pixels += change.pixels.visible;
  squares += change.pixels.squares;
  if (largest == nullptr || change.pixels.squares > largest->pixels.squares) largest = &change;
}

std::optional<std::string_view> atlas_of(const Change& change) {
  if (change.subject == Subject::atlas) return change.identity.name;
  return is_in_atlas(change.subject) ? std::optional(change.identity.atlas) : std::nullopt;
}

std::vector<AtlasTally> tally_atlases(const Ranking& ranking) {
  std::vector<AtlasTally> atlases;
  std::map<std::string_view, size_t> positions;
  for (const Change* change : ranking) {
    const std::optional<std::string_view> name = atlas_of(*change);
    if (!name) continue;
    const auto [entry, is_new] = positions.try_emplace(*name, atlases.size());
    if (is_new) atlases.push_back({{}, *name});
    atlases[entry->second].add(*change);
  }
  std::ranges::stable_sort(atlases, std::greater(), &Tally::squares);
  give_places(atlases);
  std::ranges::stable_sort(atlases, {}, &AtlasTally::place);
  return atlases;
}

}  // namespace baker
