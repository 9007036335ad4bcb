#pragma once

#include "model/options.hpp"
#include "support/project.hpp"

namespace support {

/// Writes page.atlasbin with one page and no sprites, and returns its bytes. The levels need have
/// nothing in common but their sizes. An `original` page is the first one's PNG.
std::string one_page_file(atlasbin::PageFormat format, const std::vector<Picture>& levels,
                          baker::Compression compression = baker::Compression::standard,
                          unsigned threads = 1);

}  // namespace support
