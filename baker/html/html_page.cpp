#include "html/html_page.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/beast/core/detail/base64.hpp>

#include "image/encode_png.hpp"

namespace baker {

std::string picture_element(const Image& image) {
  namespace base64 = boost::beast::detail::base64;
  if (image.size().area() == 0) return "";
  const std::string png = encode_png(image);
  std::string text(base64::encoded_size(png.size()), '\0');
  base64::encode(text.data(), png.data(), png.size());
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
