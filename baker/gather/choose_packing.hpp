#pragma once

#include "model/assets.hpp"
#include "system/context.hpp"

namespace baker {

/// Whether the sheet's sprites are packed, or it stays a page. Reports what its settings rule out.
bool must_be_packed(const Sheet& sheet, const Assets& assets, const Context& context);

/// For --no-pixels, where nothing is packed and a page's name is the file that the game loads.
/// Reports each sheet that cannot serve so.
void check_sheets_as_files(const Assets& assets, Diagnostics& diagnostics);

}  // namespace baker
