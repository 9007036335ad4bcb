#pragma once

#include "layout/sheet_copies.hpp"

namespace baker {

/// One copy of a sheet, with its pixels.
struct LoadedSheet {
  uint32_t sheet = 0;
  const SheetCopy& copy;
  Image image;
  /// For each of the settings' suffixes, if the sheet has that companion. They have its size.
  std::span<const std::optional<Image>> companions;
};

/// Decodes, checks and keys the sheets on the workers, one at a time each, so that memory follows
/// the largest sheet. The copies of one sheet come in order, on one thread. Unless they are data,
/// they are premultiplied if the options say so and straight otherwise, whatever the file held.
/// Bleeding is left to do.
void load_sheets(const Assets& assets, std::span<const uint32_t> sheets, const Context& context,
                 const std::function<void(LoadedSheet&)>& consume);

}  // namespace baker
