#include "import/glance.hpp"

#include <algorithm>

#include "model/text.hpp"
#include "syntax/xml_nesting.hpp"

namespace baker {

std::string extension_of(std::string_view file_name) {
  constexpr std::string_view doubled = ".atlas.txt";
  const size_t dot = file_name.rfind('.');
  if (dot == 0 || dot == std::string_view::npos) return "";
  std::string extension = fold_case(file_name.substr(dot));
  return extension == ".txt" && fold_case(file_name.substr(1)).ends_with(doubled)
             ? std::string(doubled)
             : extension;
}

Glance::Glance(const std::filesystem::path& path, std::string_view first_bytes)
    : extension(extension_of(to_utf8(path.filename()))), bytes(first_bytes), ascii(first_bytes) {
  std::erase_if(ascii, [](char byte) { return static_cast<signed char>(byte) <= 0; });
  ascii = fold_case(trim(ascii));
  if (ascii.starts_with('<') || extension == ".xml") xml_root = first_tag(ascii);
}

std::string Glance::first_lines() const {
  std::string start = ascii.substr(0, 4096);
  std::ranges::replace(start, '\r', '\n');
  return start;
}

std::string_view Glance::second_tag() const {
  return first_tag({first_tag(ascii).data(), ascii.data() + ascii.size()});
}

}  // namespace baker
