#pragma once

#include "gather/inputs.hpp"
#include "import/importer.hpp"

namespace baker {

/// Null for a file that is broken, which is reported, or for another program's file in a folder.
/// Any thread may call it.
std::shared_ptr<Document> read_document(const Input& input, const MeasureImage& measure,
                                        Diagnostics& diagnostics);

}  // namespace baker
