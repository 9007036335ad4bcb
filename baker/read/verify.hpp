#pragma once

#include "read/baked_file.hpp"

namespace baker {

/// Decodes every block and font, and looks up every record by name. Throws at the first fault.
void verify(const BakedFile& file);

}  // namespace baker
