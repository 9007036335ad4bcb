#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>

#include "image/exif.hpp"
#include "image/formats.hpp"

// These need <cstdio> first, and this order.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

namespace baker {
namespace {

/// libjpeg reports failure only by a jump, which this turns into an Error.
class JpegReader {
 public:
  explicit JpegReader(std::string_view file) : file_(file) {
    info_.err = jpeg_std_error(&errors_);
    info_.client_data = this;
    errors_.error_exit = give_up;
    errors_.emit_message = take_note;
  }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&info_); }

  /// `calls` must hold nothing that needs a destructor.
  template <class Calls>
  void run(Calls calls) {
    if (setjmp(failure_) != 0) {
      throw Error(
          "the JPEG is truncated, damaged or of a rare kind: {}; restore it or export it again",
          cause_.data());
    }
    calls(&info_);
  }

  /// Comes first. Gives the turn that leads to `orientation`.
  ExifTurn read_header(Orientation orientation) {
    run([&](j_decompress_ptr info) {
      jpeg_create_decompress(info);
      jpeg_mem_src(info, reinterpret_cast<const unsigned char*>(file_.data()),
                   static_cast<unsigned long>(file_.size()));
      if (orientation == Orientation::upright) jpeg_save_markers(info, JPEG_APP0 + 1, 0xFFFF);
      jpeg_read_header(info, TRUE);
    });
    constexpr std::string_view exif{"Exif\0\0", 6};
    for (const auto* marker = info_.marker_list; marker != nullptr; marker = marker->next) {
      const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
      if (data.starts_with(exif)) return read_exif_turn(data.substr(exif.size()));
    }
    return {};
  }

  Size size() const { return checked_image_size(info_.image_width, info_.image_height); }
  bool met_stray_data() const { return met_stray_data_; }

 private:
  static void give_up(j_common_ptr info) {
    auto& reader = *static_cast<JpegReader*>(info->client_data);
    info->err->format_message(info, reader.cause_.data());
    std::longjmp(reader.failure_, 1);
  }

  /// To libjpeg, even a truncated file is only worth a warning. Just the ones that leave the pixels
  /// intact may pass.
  static void take_note(j_common_ptr info, int level) {
    if (level >= 0) return;
    auto& reader = *static_cast<JpegReader*>(info->client_data);
    switch (info->err->msg_code) {
      case JWRN_JFIF_MAJOR:
      case JWRN_NOT_SEQUENTIAL:  // Some cameras write zeros in fields that have no use.
        return;
      case JWRN_EXTRANEOUS_DATA:
        return reader.check_skipped(static_cast<size_t>(info->err->msg_parm.i[0]));
      default:
        give_up(info);
    }
  }

  /// libjpeg has just skipped `count` bytes to reach a marker. Unless they are padding, they may be
  /// the true end of a scan that was misread.
  void check_skipped(size_t count) {
    const std::string_view passed = file_.substr(0, file_.size() - info_.src->bytes_in_buffer);
    const std::string_view skipped = passed.substr(passed.size() - std::min(count, passed.size()));
    const auto is_padding = [](char byte) { return byte == '\0' || byte == '\xFF'; };
    if (!std::ranges::all_of(skipped, is_padding)) met_stray_data_ = true;
  }

  std::string_view file_;
  bool met_stray_data_ = false;
  jpeg_decompress_struct info_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf failure_{};
  std::array<char, JMSG_LENGTH_MAX> cause_{};
};

/// Each sample is the light that its ink lets through, as Adobe's programs store it.
Pixel from_cmyk(Pixel inks) {
  const auto under_black = [&](uint32_t light) { return (light * alpha(inks) + 127) / 255; };
  return make_pixel(under_black(red(inks)), under_black(green(inks)), under_black(blue(inks)), 255);
}

}  // namespace

ImageFacts probe_jpeg(std::string_view bytes, Orientation orientation) {
  JpegReader reader(bytes);
  const ExifTurn turn = reader.read_header(orientation);
  return {turn.applied_to(reader.size()), 1, turn.mirrors_x || turn.mirrors_y || turn.transposes};
}

DecodedImage decode_jpeg(std::string_view bytes, Orientation orientation) {
  JpegReader reader(bytes);
  const ExifTurn turn = reader.read_header(orientation);
  Image image(reader.size());
  reader.run([&](j_decompress_ptr info) {
    const bool is_cmyk = info->out_color_space == JCS_CMYK;
    if (!is_cmyk) info->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(info);
    for (int32_t y = 0; y < image.height(); ++y) {
      auto* row = reinterpret_cast<JSAMPROW>(image.row(y).data());
      jpeg_read_scanlines(info, &row, 1);
      if (is_cmyk) std::ranges::transform(image.row(y), image.row(y).begin(), from_cmyk);
    }
    jpeg_finish_decompress(info);
  });
  DecodedImage decoded{turn.applied_to(std::move(image))};
  if (reader.met_stray_data()) {
    decoded.warnings.emplace_back(
        "the JPEG has stray data, so its pixels may be wrong; restore it or export it again");
  }
  return decoded;
}

}  // namespace baker
