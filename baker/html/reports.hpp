#pragma once

#include "diff/diff.hpp"

namespace baker {

/// A viewer for the whole file. It reduces pages to stay under 25 MB, and says so, but lists all.
std::string inspect_html(const BakedFile& file);

/// Under 25 MB, however much changed. It says what it left out.
std::string diff_html(const Sides& sides, const std::vector<Change>& changes);

}  // namespace baker
