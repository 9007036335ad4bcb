// How every report spells names, numbers and sizes.
#pragma once

#include <string>

#include "atlasbin/atlasbin.hpp"

namespace baker {

/// In double quotes and on one line. Different names always read differently.
std::string quote(std::string_view name);

/// `"atlas" "name" [index]`, without an index of 0.
std::string sprite_label(std::string_view atlas, std::string_view name, int32_t index);
/// `"name" 24`.
std::string face_label(std::string_view name, int32_t size);

std::string alpha_name(const atlasbin::File& file);
std::string format_name(const atlasbin::Page& page);

/// The double that prints as the float does: 0.1, not 0.10000000149.
double shortest(float number);

/// "512 bytes", "1.3 MiB".
std::string bytes_text(uint64_t bytes);

}  // namespace baker
