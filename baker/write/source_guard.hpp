// Keeps a slip on the command line, such as `-o art/*.atlas`, from destroying someone's work.
#pragma once

#include "system/output_marks.hpp"

namespace baker {

/// Throws a LocatedError if there is a file at the path, unless it is empty, bears the mark of this
/// kind of output, or is a damaged baked file that is named *.atlasbin.
void refuse_to_replace_source(const std::filesystem::path& path, OutputKind kind);

}  // namespace baker
