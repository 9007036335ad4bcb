// Which changes matter most, and what they add up to in each atlas.
#pragma once

#include <array>

#include "diff/diff.hpp"

namespace baker {

/// What a change is to a reviewer, the most important first. `hidden` is a change to nothing but
/// the colour under alpha 0.
enum class Kind { removed, changed, added, renamed, hidden, moved };
Kind kind_of(const Change& change);

/// The most important first: the file's settings, then by kind, then the largest.
using Ranking = std::vector<const Change*>;

/// Leaves out sprites that only moved.
Ranking rank(std::span<const Change> changes);

/// Moves the first `each` of every category to the front, so that where only some changes fit, a
/// flood in one hides no other. A category is a subject and a kind, with or without changed pixels.
Ranking with_each_category_first(Ranking ranking, size_t each);

/// At most `count`, with some of every category.
Ranking highlights(const Ranking& ranking, size_t count);

struct Tally {
  /// By Kind, less `moved`.
  std::array<size_t, static_cast<size_t>(Kind::moved)> counts{};
  uint64_t pixels = 0;   ///< The changed ones that can be seen.
  uint64_t squares = 0;  ///< The sum of their differences squared.
  /// The largest change to pixels, or else the most important.
  const Change* largest = nullptr;

  size_t count(Kind kind) const { return counts.at(static_cast<size_t>(kind)); }
  /// Changes must come in the order of their Ranking.
  void add(const Change& change);
};

struct AtlasTally : Tally {
  std::string_view name;
  size_t place = SIZE_MAX;  ///< The lower, the more important.
};

/// Unset for a change that belongs to no atlas.
std::optional<std::string_view> atlas_of(const Change& change);

/// The atlases that have changes. Those with the most removals, the largest change to all their
/// pixels and the most changes take turns to lead, so that none of the three hides another.
std::vector<AtlasTally> tally_atlases(const Ranking& ranking);

}  // namespace baker
