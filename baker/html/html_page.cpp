#include "html/html_page.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "image/deflate.hpp"
#include "image/encode_png.hpp"

namespace baker {
namespace {

std::string base64(std::string_view bytes) {
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  std::string text((bytes.size() + 2) / 3 * 4, '=');
  std::copy(Base64(bytes.data()), Base64(bytes.data() + bytes.size()), text.data());
  return text;
}

}  // namespace

std::string picture_element(const Image& image) {
  if (image.size().area() == 0) return "";
  return "<script type=\"image/png\">" + base64(encode_png(image)) + "</script>\n";
}

std::string script_json(const Json& json) {
  // With no '<' left, nothing in the JSON can end its script element.
  return boost::replace_all_copy(json_line(json), "<", "\\u003c");
}

void JsonList::add(const Json& item) {
  if (!text_.ends_with('[')) text_ += ',';
  text_ += script_json(item);
}

std::string script_json(const Json& object, std::span<const JsonList> lists) {
  std::string text = script_json(object);
  text.pop_back();
  for (const JsonList& list : lists) text.append(",").append(list.text()).append("]");
  text += '}';
  return text;
}

std::string deflated_text(std::string_view text) { return base64(deflate_zlib(text, 3)); }

std::string html_page(std::string_view page, std::string_view data,
                      std::span<const std::string> pictures) {
  constexpr std::string_view marker = "<!-- data -->\n";
  const size_t split = page.find(marker);
  std::string text(page.substr(0, split));
  text.append(R"(<script id="data" type="application/json">)").append(data).append("</script>\n");
  for (const std::string& picture : pictures) text += picture;
  text += page.substr(split + marker.size());
  return text;
}

}  // namespace baker
