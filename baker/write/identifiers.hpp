// From names of any kind to identifiers that compile beside any common header.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace baker {

struct IndexedName {
  std::string_view name;
  int32_t index = 0;
};

/// The name spelled as a C++ identifier that is no keyword or common macro.
std::string to_identifier(std::string_view name);

/// The same for the global scope, where the C library's functions and types are taken too.
std::string to_global_identifier(std::string_view name);

/// A distinct identifier for each of a scope's names. Names that would share one all get a suffix
/// hashed from themselves, so adding a name can retire an identifier but never redirect it.
std::vector<std::string> distinct_identifiers(const std::vector<IndexedName>& names);

/// Whether `text` is identifiers joined by "::", none of them a keyword.
bool is_namespace_name(std::string_view text);

}  // namespace baker
