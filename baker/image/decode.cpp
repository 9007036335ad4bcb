#include "image/decode.hpp"

#include <optional>

#include "image/formats.hpp"
#include "image/frame_decoder.hpp"
#include "image/signatures.hpp"
#include "system/files.hpp"

namespace baker {
namespace {

[[noreturn]] void refuse_format(std::string_view format) {
  throw Error(
      "the file is {}not a PNG, BMP, TGA, JPEG, WebP or GIF image; export it as one of these",
      format.empty() ? "" : fmt::format("in {} format, ", format));
}

/// Whether only the whole file tells how many frames it has.
bool has_uncounted_frames(std::string_view format, std::string_view bytes) {
  return format == "GIF" || (format == "WebP" && is_animated_webp(bytes));
}

/// From the first bytes of the file. Nothing if the format is not read, or has uncounted frames.
std::optional<ImageFacts> probe_start(const fs::path& path, std::string_view start,
                                      Orientation orientation) {
  const std::string_view format = image_format_of(start);
  if (format == "PNG") return probe_png(start);
  if (format == "JPEG") return probe_jpeg(start, orientation);
  if (format == "BMP") return probe_bmp(start);
  if (format == "TGA") return probe_tga(start);
  if (format == "WebP" && !is_animated_webp(start))
    return probe_still_webp(start, size_of_file(path));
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
  if (has_uncounted_frames(format, bytes)) {
    const std::unique_ptr<FrameDecoder> frames = open_frames(std::move(bytes));
    DecodedImage first = frames->next();
    if (frames->playlist().facts().frame_count > 1) {
      first.warnings.push_back(first_frame_warning(format));
    }
    return first;
  }
  if (format == "WebP") return decode_still_webp(bytes);
  refuse_format(format);
}

std::string first_frame_warning(std::string_view format) {
  return fmt::format(
      "the {} is animated, and only its first image is baked; export the frames as a sheet",
      format);
}

DecodedImage read_image(const fs::path& path, Orientation orientation) {
  // An image over the limit may fill gigabytes, and its first bytes are enough to refuse it.
  constexpr size_t quick_to_read = 64 << 20;
  const uintmax_t size = size_of_file(path);
  if (size > quick_to_read) probe_image(path);
  return decode_image(read_file(path, size, limits::image_file), orientation);
}

ImageFacts probe_image(const fs::path& path, Orientation orientation) {
  // Metadata of any length may come first, so each failure is tried again with more of the file.
  constexpr size_t usual_header = 4 << 10;
  constexpr size_t long_header = 256 << 10;
  std::string bytes;
  for (const size_t wanted : {usual_header, long_header, SIZE_MAX}) {
    bytes = wanted == SIZE_MAX ? read_file(path, limits::image_file) : read_start(path, wanted);
    refuse_placeholder(bytes);
    try {
      if (const std::optional<ImageFacts> facts = probe_start(path, bytes, orientation))
        return *facts;
      break;
    } catch (const ImageTooLarge&) {
      throw;
    } catch (const Error&) {
      if (bytes.size() < wanted) throw;
    }
  }
  const std::string_view format = image_format_of(bytes);
  if (!has_uncounted_frames(format, bytes)) refuse_format(format);
  return open_frames(read_file(path, limits::image_file))->playlist().facts();
}

}  // namespace baker
