// Headers that hold the constants of ids.hpp.
#pragma once

#include "write/ids.hpp"

namespace baker {

std::string cpp_id_header(std::span<const IdScope> scopes, std::string_view name_space);

/// Each constant starts with the namespace, and with the scopes that it has in C++.
std::string c_id_header(std::span<const IdScope> scopes, std::string_view name_space);

}  // namespace baker
