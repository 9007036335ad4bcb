#include "baseline.hpp"

#include <stb_image.h>

#include <algorithm>
#include <boost/property_tree/xml_parser.hpp>
#include <fstream>

namespace bench {
namespace {

void parse_atlas(std::ifstream& in, SpriteMap& sprites) {
  std::string line;
  while (std::getline(in, line)) {
    const size_t colon = line.rfind(':');
    if (colon == std::string::npos) continue;
    TextSprite& s = sprites[line.substr(0, colon)];
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): as games really do it.
    std::sscanf(&line[colon + 1], "%d,%d,%d,%d,%f,%f", &s.x, &s.y, &s.width, &s.height, &s.origin_x,
                &s.origin_y);
  }
}

void parse_xml(std::ifstream& in, SpriteMap& sprites) {
  boost::property_tree::ptree document;
  boost::property_tree::read_xml(in, document);
  for (const auto& [name, entry] : document.front().second) {
    const auto rect = entry.get_optional<std::string>("<xmlattr>.texrect");
    if (!rect) continue;
    TextSprite& s = sprites[name];
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): as games really do it.
    std::sscanf(rect->c_str(), "%d;%d;%d;%d", &s.x, &s.y, &s.width, &s.height);
  }
}

}  // namespace

Sources::Sources(const fs::path& folder) {
  for (const fs::path& path : fs::recursive_directory_iterator(folder)) {
    if (path.extension() == ".png" || path.extension() == ".jpg") images.push_back(path);
    if (path.extension() == ".atlas" || path.extension() == ".xml") texts.push_back(path);
  }
  std::ranges::sort(images);
  std::ranges::sort(texts);
}

SpriteMap parse_texts(const std::vector<fs::path>& texts) {
  SpriteMap sprites;
  for (const fs::path& path : texts) {
    std::ifstream in(path);
    (path.extension() == ".xml" ? parse_xml : parse_atlas)(in, sprites);
  }
  return sprites;
}

Rgba decode_with_stb(const std::string& image) {
  int width = 0;
  int height = 0;
  void* pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(image.data()),
                                       static_cast<int>(image.size()), &width, &height, nullptr, 4);
  if (pixels == nullptr) throw std::runtime_error(stbi_failure_reason());
  return {{pixels, Rgba::Free()}, static_cast<size_t>(width) * static_cast<size_t>(height) * 4};
}

std::string read_whole(const fs::path& path) {
  std::string bytes(fs::file_size(path), '\0');
  std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes));
  return bytes;
}

}  // namespace bench
