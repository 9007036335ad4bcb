#include "read/spelling.hpp"

#include <fmt/format.h>

#include <cmath>

#include "model/text.hpp"
#include "syntax/values.hpp"

namespace baker {

std::string alpha_name(const atlasbin::File& file) {
  return file.alpha_mode() == atlasbin::AlphaMode::premultiplied ? "premultiplied" : "straight";
}

std::string quote(std::string_view name) {
  std::string escaped;
  for (const char c : name) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += c;
  }
  return '"' + printable(escaped) + '"';
}

std::string sprite_label(std::string_view atlas, std::string_view name, int32_t index) {
  return with_index(quote(atlas) + ' ' + quote(name), index);
}

std::string face_label(std::string_view name, int32_t size) {
  return fmt::format("{} {}", quote(name), size);
}

std::string bytes_text(uint64_t bytes) {
  if (bytes < 1024) return counted(bytes, "byte");
  const double kibibytes = static_cast<double>(bytes) / 1024;
  return kibibytes < 1024 ? fmt::format("{:.1f} KiB", kibibytes)
                          : fmt::format("{:.1f} MiB", kibibytes / 1024);
}

std::string format_name(const atlasbin::Page& page) {
  return std::string(atlasbin::layout_of(page.format).name);
}

double shortest(float number) {
  if (std::abs(number) < 0x1p24F && number == std::floor(number)) return number;
  return parse_decimal(fmt::to_string(number)).value_or(number);
}

}  // namespace baker
