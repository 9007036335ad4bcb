#pragma once

#include <string_view>

namespace baker {

/// A name such as "PNG" or "Photoshop", whether or not the baker reads that format. Empty if the
/// file is no known image. The first 32 bytes are enough.
std::string_view image_format_of(std::string_view first_bytes);

}  // namespace baker
