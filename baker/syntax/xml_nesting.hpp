#pragma once

#include "syntax/text_file.hpp"

namespace baker {

/// Throws a LocatedError for an element that is never closed, or that lies too deep. The XML parser
/// recurses without a limit, and would blame a forgotten '/' on the file's last line.
void check_nesting(const TextFile& file);

/// The name in the first element's tag, whether or not the text is well-formed; else empty.
std::string_view first_tag(std::string_view text);

}  // namespace baker
