#pragma once

#include "summary.hpp"

namespace baker {

/// The lines that follow a bake which succeeded.
std::string summary_text(const BakeOptions& options, const BakeSummary& summary);

}  // namespace baker
