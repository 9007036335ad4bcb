// What `diff --html` and `inspect --html` share: data and pictures in one self-contained file.
#pragma once

#include "image/image.hpp"
#include "read/json.hpp"

namespace baker {

/// The size of a picture that has a pixel for each square of `step` in an image.
inline Size size_at_step(Size image, int32_t step) {
  return {(image.width + step - 1) / step, (image.height + step - 1) / step};
}

/// An image as an element of the page, which the script finds by its position. Empty for an empty
/// image.
std::string picture_element(const Image& image);

/// JSON as it goes into the page. All text travels this way, and is shown as text, never as markup.
std::string script_json(const Json& json);

/// A member of the page's data whose value is a long list, kept as text since a tree would be
/// large.
class JsonList {
 public:
  explicit JsonList(std::string_view key) : text_(script_json(key) + ":[") {}

  void add(const Json& item);
  /// Without the closing bracket.
  std::string_view text() const { return text_; }

 private:
  std::string text_;
};

/// `object`, which has some members, with the lists as further ones.
std::string script_json(const Json& object, std::span<const JsonList> lists);

/// In zlib's format, and then base64.
std::string deflated_text(std::string_view text);

/// `page` is one of those in page_text.hpp, and `data` is from script_json().
std::string html_page(std::string_view page, std::string_view data,
                      std::span<const std::string> pictures);

}  // namespace baker
