#pragma once

#include "diff/diff.hpp"

namespace baker {

/// A line for each change. Sprites that only moved are counted, not listed.
std::string diff_text(const Sides& sides, const std::vector<Change>& changes, bool colour);

std::string diff_json(const Sides& sides, const std::vector<Change>& changes);

/// Short enough for a pull-request comment, however much changed.
std::string diff_markdown(const Sides& sides, const std::vector<Change>& changes);

}  // namespace baker
