#include "html/html_page.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "image/encode_png.hpp"

namespace baker {

std::string picture_element(const Image& image) {
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  if (image.size().area() == 0) return "";
  const std::string png = encode_png(image);
  std::string text((png.size() + 2) / 3 * 4, '=');
  std::copy(Base64(png.data()), Base64(png.data() + png.size()), text.data());
  return "<script type=\"image/png\">" + text + "</script>\n";
}

std::string script_json(const Json& json) {
  // With no '<' left, nothing in the JSON can end its script element.
  return boost::replace_all_copy(json_line(json), "<", "\\u003c");
}

void JsonList::add(const Json& item) {
  if (!text_.ends_with('[')) text_ += ',';
  text_ += script_json(item);
}

std::string html_page(std::string_view page, const Json& data, std::span<const JsonList> lists,
                      std::span<const std::string> pictures) {
  constexpr std::string_view marker = "<!-- data -->\n";
  const size_t split = page.find(marker);
  std::string text(page.substr(0, split));
  text += R"(<script id="data" type="application/json">)" + script_json(data);
  text.pop_back();
  for (const JsonList& list : lists) text.append(",").append(list.text()).append("]");
  text += "}</script>\n";
  for (const std::string& picture : pictures) text += picture;
  text += page.substr(split + marker.size());
  return text;
}

}  // namespace baker
