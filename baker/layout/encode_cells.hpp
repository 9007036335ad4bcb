#pragma once

#include "layout/cell.hpp"
#include "layout/layout.hpp"
#include "system/spool.hpp"

namespace baker {

/// For each of these cells of one family, the texel blocks of its spooled images, in their order.
/// The cells' pixels must fit in memory together.
std::vector<std::vector<std::byte>> encode_cells(std::span<Cell* const> cells,
                                                 const SheetSettings& settings, const Spool& spool,
                                                 const PageStore& store, Workers& workers);

}  // namespace baker
