// The names that a game's C and POSIX headers take, leaving out those with no lower-case letter.
#pragma once

#include <string_view>

namespace baker {

/// Whether `word` is one of `words`, which has a space before and after each. `word` has none.
bool is_listed(std::string_view words, std::string_view word);

/// A macro without parameters, which spoils the word in every scope.
bool is_c_library_macro(std::string_view word);

/// A function, variable or type, with which a global namespace cannot share its name.
bool is_c_library_global(std::string_view word);

}  // namespace baker
