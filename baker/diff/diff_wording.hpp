// The words that all forms of a diff share.
#pragma once

#include "diff/diff.hpp"

namespace baker {

std::string_view name_of(Subject subject);
std::string_view name_of(Verb verb);

/// The quoted names that say what changed. Empty for the file itself.
std::string label_of(const Change& change);

/// A phrase for each thing about it that changed.
std::vector<std::string> details_of(const Change& change);

/// Sentences that count the changes, and say what was left out. They hold no names.
std::vector<std::string> summary_of(const std::vector<Change>& changes, bool ignore_layout);

}  // namespace baker
