#include "html/html_page.hpp"

#include <boost/beast/core/detail/base64.hpp>

#include "image/encode_png.hpp"
#include "page_text.hpp"
#include "read/json.hpp"

namespace baker {
namespace {

Json picture_json(const Picture& picture) {
  Json outlines = Json::array();
  for (const auto& [name, details, rect] : picture.outlines) {
    outlines.push_back({{"name", name},
                        {"details", details},
                        {"rect", {rect.x, rect.y, rect.width, rect.height}}});
  }
  return {{"caption", picture.caption},
          {"width", picture.size.width},
          {"height", picture.size.height},
          {"url", picture.data_url},
          {"outlines", std::move(outlines)}};
}

Json card_json(const Card& card) {
  Json pictures = Json::array();
  for (const Picture& picture : card.pictures) pictures.push_back(picture_json(picture));
  return {{"tag", card.tag},
          {"title", card.title},
          {"notes", card.notes},
          {"pictures", std::move(pictures)}};
}

/// With no '<' left, nothing in the JSON can end its script element.
void append_as_script(std::string& page, std::string_view json) {
  for (size_t at = json.find('<'); at != std::string_view::npos; at = json.find('<')) {
    page.append(json.substr(0, at)).append("\\u003c");
    json.remove_prefix(at + 1);
  }
  page += json;
}

}  // namespace

Picture make_picture(std::string caption, const Image& image) {
  namespace base64 = boost::beast::detail::base64;
  const std::string png = encode_png(image);
  std::string url = "data:image/png;base64,";
  const size_t prefix = url.size();
  url.resize(prefix + base64::encoded_size(png.size()));
  base64::encode(&url[prefix], png.data(), png.size());
  return {std::move(caption), image.size(), std::move(url), {}};
}

std::string html_page(std::string_view title, const std::vector<std::string>& summary,
                      const std::vector<Card>& cards) {
  Json report{{"title", title}, {"summary", summary}, {"cards", Json::array()}};
  for (const Card& card : cards) report["cards"].push_back(card_json(card));

  constexpr std::string_view marker = "REPORT_JSON";
  const size_t split = page_text.find(marker);
  std::string page(page_text.substr(0, split));
  append_as_script(page, json_text(report, -1));
  return page += page_text.substr(split + marker.size());
}

}  // namespace baker
