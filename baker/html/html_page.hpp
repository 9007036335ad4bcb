// The page behind both `diff --html` and `inspect --html`: a list of cards with a filter.
#pragma once

#include <string>
#include <vector>

#include "image/image.hpp"

namespace baker {

struct Outline {
  std::string name;
  std::string details;
  Rect rect;
};

struct Picture {
  std::string caption;
  Size size;
  std::string data_url;
  std::vector<Outline> outlines;
};

struct Card {
  std::string tag;
  std::string title;
  std::vector<std::string> notes;
  std::vector<Picture> pictures;
};

/// The image must not be empty.
Picture make_picture(std::string caption, const Image& image);

/// One self-contained file. All text travels as JSON and is shown as text, never as markup.
std::string html_page(std::string_view title, const std::vector<std::string>& summary,
                      const std::vector<Card>& cards);

}  // namespace baker
