#pragma once

#include "gather/catalog.hpp"

namespace baker {

/// Orders them by name, and leaves each name to one. Where files differ only in extension, the
/// others keep theirs, with a warning. Any other two with one name are an error.
void give_distinct_names(std::vector<NamedAtlas>& atlases, Diagnostics& diagnostics);
void give_distinct_names(std::vector<NamedFont>& fonts, Diagnostics& diagnostics);

}  // namespace baker
