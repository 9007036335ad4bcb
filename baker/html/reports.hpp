#pragma once

#include "diff/diff.hpp"

namespace baker {

/// No report is larger, so that it fits an attachment.
inline constexpr size_t most_report_bytes = 25'000'000;

/// A viewer for the whole file. To fit, it reduces pages and says so. It lists every record, and
/// throws a LocatedError if those alone are too large.
std::string inspect_html(const BakedFile& file, size_t most_bytes = most_report_bytes);

/// It fits however much changed, and says what it left out.
std::string diff_html(const Sides& sides, const std::vector<Change>& changes);

}  // namespace baker
