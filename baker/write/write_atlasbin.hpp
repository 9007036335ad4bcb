#pragma once

#include "encode/fonts.hpp"
#include "layout/layout.hpp"
#include "system/output_file.hpp"

namespace baker {

/// Writes the index, then each distinct page and font once. Returns the file's size.
uint64_t write_atlasbin(OutputFile& out, const Assets& assets, const Layout& layout,
                        const std::vector<EncodedFont>& fonts, const Payload& payload,
                        AlphaTreatment alpha);

}  // namespace baker
