#pragma once

#include "model/assets.hpp"

namespace baker {

/// A C++ header with an id for each atlas, sprite and font. It depends only on their names.
std::string id_header(const Assets& assets, std::string_view name_space);

}  // namespace baker
