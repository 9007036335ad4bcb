#include "image/decode.hpp"

#include <optional>

#include "image/formats.hpp"
#include "image/signatures.hpp"
#include "system/files.hpp"

namespace baker {
namespace {

[[noreturn]] void refuse_format(std::string_view format) {
  throw Error("the file is {}not a PNG, BMP, TGA or JPEG image; export it as one of these",
              format.empty() ? "" : fmt::format("in {} format, ", format));
}

/// Nothing for a format that is not read.
std::optional<ImageFacts> probe_bytes(std::string_view bytes, Orientation orientation) {
  const std::string_view format = image_format_of(bytes);
  if (format == "PNG") return probe_png(bytes);
  if (format == "JPEG") return probe_jpeg(bytes, orientation);
  if (format == "BMP") return probe_bmp(bytes);
  if (format == "TGA") return probe_tga(bytes);
  return std::nullopt;
}

}  // namespace

bool is_image_extension(std::string_view extension) {
  return std::ranges::find(image_extensions, extension) != image_extensions.end();
}

DecodedImage decode_image(std::string bytes, Orientation orientation) {
  const std::string_view format = image_format_of(bytes);
  if (format == "PNG") return decode_png(std::move(bytes));
  if (format == "JPEG") return decode_jpeg(bytes, orientation);
  if (format == "BMP") return decode_bmp(bytes);
  if (format == "TGA") return decode_tga(bytes);
  refuse_format(format);
}

DecodedImage read_image(const fs::path& path, Orientation orientation) {
  // An image over the limit may fill gigabytes, and its first bytes are enough to refuse it.
  constexpr size_t quick_to_read = 64 << 20;
  const uintmax_t size = size_of_file(path);
  if (size > quick_to_read) probe_image(path);
  return decode_image(read_file(path, size, limits::image_file), orientation);
}

ImageFacts probe_image(const fs::path& path, Orientation orientation) {
  // Metadata of any length may come before what is wanted.
  constexpr size_t usual_header = 4 << 10;
  constexpr size_t long_header = 256 << 10;
  std::string bytes;
  std::optional<ImageFacts> facts;
  for (const size_t wanted : {usual_header, long_header, SIZE_MAX}) {
    bytes = wanted == SIZE_MAX ? read_file(path, limits::image_file) : read_start(path, wanted);
    refuse_placeholder(bytes);
    try {
      facts = probe_bytes(bytes, orientation);
      break;
    } catch (const ImageTooLarge&) {
      throw;
    } catch (const Error&) {
      if (bytes.size() < wanted) throw;
    }
  }
  if (!facts) refuse_format(image_format_of(bytes));
  return *facts;
}

}  // namespace baker
