#pragma once

#include "layout/key_plan.hpp"

namespace baker {

/// Given a sheet's id, one of its copies, and that copy's pixels.
using SheetConsumer = std::function<void(uint32_t, const SheetCopy&, Image)>;

/// Decodes, checks and keys the sheets on the workers, one at a time each, so that memory follows
/// the largest sheet. The copies of one sheet come in order, on one thread. They are premultiplied
/// if the options say so and straight otherwise, whatever the file held. Bleeding is left to do.
void load_sheets(const Assets& assets, std::span<const uint32_t> sheets, const Context& context,
                 const SheetConsumer& consume);

}  // namespace baker
