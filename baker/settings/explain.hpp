#pragma once

#include "settings/rules.hpp"

namespace baker {

/// A line for each key: its value for a file with these `matches`, and the rule that set it.
std::string explain(const Matches& matches, const Exclusion& exclusion, Rules& rules);

}  // namespace baker
