// From text as an XML file spells it to what it means. Line ends must already be '\n'.
#pragma once

#include <string>
#include <string_view>

namespace baker {

/// Replaces character references and XML's five entities, and throws an Error for any other
/// reference. An '&' that starts none, as in R&D/logo.png, stands for itself.
std::string decode_xml_text(std::string_view raw);

/// The same for an attribute's value, in which a typed tab or line end is a space.
std::string decode_xml_attribute(std::string_view raw);

}  // namespace baker
