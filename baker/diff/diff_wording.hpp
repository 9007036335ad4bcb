// The words that all forms of a diff share.
#pragma once

#include "diff/ranking.hpp"

namespace baker {

std::string_view name_of(Subject subject);
std::string_view name_of(Verb verb);
std::string_view name_of(Kind kind);

/// The quoted names that say what changed. Empty for the file itself.
std::string label_of(const Change& change);

/// A phrase for each thing about it that changed.
std::vector<std::string> details_of(const Change& change);

/// One short phrase, which names the change but not its atlas.
std::string gist_of(const Change& change);

/// Sentences that count the changes, and say what was left out and what the update costs. They hold
/// no names.
std::vector<std::string> summary_of(const Sides& sides, const std::vector<Change>& changes);

/// Rows of cells, the headings first. A row has an atlas's quoted name, a count for each kind of
/// change that there is, its changed pixels, and its largest change.
std::vector<std::vector<std::string>> atlas_table(std::span<const AtlasTally> atlases);

}  // namespace baker
