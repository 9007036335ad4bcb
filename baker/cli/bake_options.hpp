#pragma once

#include "cli/command.hpp"
#include "model/options.hpp"

namespace baker {

/// What `bake` accepts: options of its own, and those of the table of settings.
std::vector<Option> options_of_bake();

/// Throws an Error for options that contradict each other.
BakeOptions bake_options(const Arguments& arguments);

}  // namespace baker
