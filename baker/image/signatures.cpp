#include "image/signatures.hpp"

#include <algorithm>
#include <array>

#include "image/formats.hpp"

namespace baker {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view format;
  std::string_view start;  ///< '?' stands for any byte.
};

constexpr auto signatures = std::to_array<Signature>({
    {"PNG", "\x89PNG"},
    {"JPEG", "\xFF\xD8"},
    {"BMP", "BM"},
    {"Aseprite", "????\xE0\xA5"},
    {"ASTC", "\x13\xAB\xA1\x5C"},
    {"AVIF", "????ftypavi"},
    {"DDS", "DDS |"},
    {"GIF", "GIF8?a"},
    {"GIMP", "gimp xcf "},
    {"HEIF", "????ftyphei"},
    {"HEIF", "????ftypmif1"},
    {"ICO", "\0\0\1\0"sv},
    {"JPEG 2000", "\0\0\0\x0CjP  "sv},
    {"JPEG XL", "\0\0\0\x0CJXL "sv},
    {"JPEG XL", "\xFF\x0A"},
    {"KTX", "\xABKTX "},
    {"OpenEXR", "v/1\1"},
    {"Photoshop", "8BPS"},
    {"PVR", "PVR\3"},
    {"QOI", "qoif"},
    {"TIFF", "II*\0"sv},
    {"TIFF", "MM\0*"sv},
    {"WebP", "RIFF????WEBP"},
});

}  // namespace

std::string_view image_format_of(std::string_view first_bytes) {
  if (looks_like_tga(first_bytes)) return "TGA";
  const auto fits = [](char wanted, char byte) { return wanted == '?' || wanted == byte; };
  for (const auto& [format, start] : signatures) {
    if (std::ranges::equal(start, first_bytes.substr(0, start.size()), fits)) return format;
  }
  return {};
}

}  // namespace baker
