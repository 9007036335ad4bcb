// From the command line's inputs to the Assets, with no more of an image read than is needed to
// describe it. The steps, each with a header of its own:
//
// 1. inputs    searches the folders, and reads their rules files.
// 2. catalog   imports the descriptions, follows their links, and names atlases and fonts.
// 3. assemble  finds each description's images, takes the other images as loose ones, applies the
//              rules, and adds animations and faces.
//
// All look at the file system through Disk, which records what a later bake must check. A file's
// *identity* is its real path, which is equal however it was reached.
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
