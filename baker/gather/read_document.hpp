#pragma once

#include "gather/inputs.hpp"
#include "gather/unparsed_files.hpp"
#include "import/importer.hpp"

namespace baker {

/// Null for a file that is broken, which is reported, or for another program's file in a folder.
/// If that does not parse, and so may be a damaged description after all, `unparsed` is filled.
/// Any thread may call it.
std::shared_ptr<Document> read_document(const Input& input, const MeasureImage& measure,
                                        Diagnostics& diagnostics,
                                        std::optional<UnparsedFile>& unparsed);

}  // namespace baker
