#pragma once

#include <map>

#include "gather/disk.hpp"
#include "model/assets.hpp"
#include "system/context.hpp"

namespace baker {

/// What the inputs hold that is not baked, although it might be expected to be.
struct PassedOver {
  std::map<std::string, size_t> files;  ///< How many there are with each extension.
  size_t list_entries = 0;
};

struct Gathered {
  Assets assets;
  PassedOver passed_over;
  std::string explanation;  ///< What --explain prints.
};

/// Finds, reads and names all that the inputs reach. What has errors is left out.
Gathered gather(Disk& disk, const Context& context);

/// Such as "3 .psd files, 1 .gif file". Empty if there is nothing.
std::string to_string(const PassedOver& passed_over);

}  // namespace baker
