#pragma once

#include "model/assets.hpp"
#include "system/context.hpp"

namespace baker {

/// Whether the sheet's sprites are packed, or it stays a page. Reports what its settings rule out.
bool must_be_packed(const Sheet& sheet, const Assets& assets, const Context& context);

}  // namespace baker
