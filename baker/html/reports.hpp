#pragma once

#include "diff/diff.hpp"

namespace baker {

/// Each page with its sprites outlined and named.
std::string inspect_html(const BakedFile& file);

std::string diff_html(const Sides& sides, const std::vector<Change>& changes);

}  // namespace baker
