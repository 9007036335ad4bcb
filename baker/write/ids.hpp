// The ids that a generated header holds, in any language.
#pragma once

#include "model/assets.hpp"

namespace baker {

/// Changes when the position of any atlas, sprite or font would come to mean something else.
uint64_t fingerprint_of(const Assets& assets);
/// The same for animations. It is 0 when there are none.
uint64_t animation_fingerprint_of(const Assets& assets);

struct IdConstant {
  std::string identifier;
  std::string fields;  ///< What goes between the braces, in C and C++ alike.
};

struct IdScope {
  std::string_view name;    ///< Such as "sprites".
  std::string_view record;  ///< Such as "Sprite".
  std::string atlas;        ///< An identifier, for the records that belong to an atlas.
  std::vector<IdConstant> constants;
};

/// An id for each atlas, font, face, group, sprite and animation, and each sheet that stays a page.
/// They depend only on names, so packed pages, which come and go as pixels change, have none.
std::vector<IdScope> ids_of(const Assets& assets);

}  // namespace baker
