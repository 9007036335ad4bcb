// The names that a game's C and POSIX headers take, leaving out those with no lower-case letter.
#pragma once

#include <string_view>

namespace baker {

/// A macro without parameters, which spoils the word in every scope.
bool is_c_library_macro(std::string_view word);

/// A function, variable or type, with which a global namespace cannot share its name.
bool is_c_library_global(std::string_view word);

}  // namespace baker
