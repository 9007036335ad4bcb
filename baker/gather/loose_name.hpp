// What the name of a loose image's file says.
#pragma once

#include <optional>
#include <string_view>

namespace baker {

struct LooseName {
  std::string_view name;
  std::optional<double> density;  ///< From an ending such as @2x or @1.5x.
};

/// `stem` is without the extension. A nine-patch's ends in ".9", which is no part of the name.
LooseName take_apart_stem(std::string_view stem, bool is_nine_patch);

/// Art folders also keep previews and copies as GIF and WebP, so such an image never takes a name
/// or a place in an animation from one in another format.
bool is_preview_format(std::string_view file_name);

/// Of images that give one name, the lowest keeps it.
size_t rank_of_image(std::string_view file_name);

}  // namespace baker
