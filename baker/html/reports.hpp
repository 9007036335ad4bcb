#pragma once

#include "diff/diff.hpp"

namespace baker {

/// A viewer for the whole file, with every page at full size.
std::string inspect_html(const BakedFile& file);

/// Under 25 MB, however much changed. It says what it left out.
std::string diff_html(const Sides& sides, const std::vector<Change>& changes);

}  // namespace baker
