#include "gather/loose_name.hpp"

#include <algorithm>

#include "image/decode.hpp"
#include "import/importers.hpp"
#include "model/limits.hpp"
#include "syntax/values.hpp"

namespace baker {

LooseName take_apart_stem(std::string_view stem, bool is_nine_patch) {
  if (is_nine_patch && stem.size() > 2) stem.remove_suffix(2);
  const size_t at = stem.rfind('@');
  if (at == 0 || at == std::string_view::npos || !(stem.ends_with('x') || stem.ends_with('X'))) {
    return {stem, std::nullopt};
  }
  const std::string_view digits = stem.substr(at + 1, stem.size() - at - 2);
  const std::optional<double> density =
      digits.find_first_not_of("0123456789.") == std::string_view::npos ? parse_decimal(digits)
                                                                        : std::nullopt;
  if (!density || *density < limits::least_density || *density > limits::most_density)
    return {stem, std::nullopt};
  return {stem.substr(0, at), density};
}

bool is_preview_format(std::string_view file_name) {
  const std::string extension = extension_of(file_name);
  return extension == ".gif" || extension == ".webp";
}

size_t rank_of_image(std::string_view file_name) {
  return static_cast<size_t>(std::ranges::find(image_extensions, extension_of(file_name)) -
                             image_extensions.begin());
}

}  // namespace baker
