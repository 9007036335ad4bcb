#pragma once

#include "gather/resolve.hpp"
#include "image/image.hpp"
#include "system/job.hpp"

namespace baker {

/// Sprites that can share one copy of a sheet without any key erasing what another shows.
struct SheetCopy {
  std::string name;
  std::vector<Use> uses;
};

/// Divides a sheet's sprites among as few copies as their keys allow: one, unless keys conflict.
/// Reports keys that match nothing. Throws a LocatedError past the limit on copies.
std::vector<SheetCopy> plan_copies(const Sheet& sheet, const Image& image, const Job& job);

void apply_keys(Image& image, const SheetCopy& copy);

}  // namespace baker
