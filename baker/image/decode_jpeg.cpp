#include <array>
#include <csetjmp>
#include <cstdio>

#include "image/decode.hpp"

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
  JpegReader() {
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
      throw Error("the JPEG is truncated, damaged or not RGB: {}; restore it or export it again",
                  cause_.data());
    }
    calls(&info_);
  }

  Size size() const { return checked_image_size(info_.image_width, info_.image_height); }

 private:
  static void give_up(j_common_ptr info) {
    auto& reader = *static_cast<JpegReader*>(info->client_data);
    info->err->format_message(info, reader.cause_.data());
    std::longjmp(reader.failure_, 1);
  }

  /// To libjpeg, even a truncated file is only worth a warning. Just the ones that leave the pixels
  /// intact may pass.
  static void take_note(j_common_ptr info, int level) {
    const int code = info->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR) give_up(info);
  }

  jpeg_decompress_struct info_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf failure_{};
  std::array<char, JMSG_LENGTH_MAX> cause_{};
};

}  // namespace

Image decode_jpeg(std::string_view bytes) {
  JpegReader reader;
  reader.run([&](j_decompress_ptr info) {
    jpeg_create_decompress(info);
    jpeg_mem_src(info, reinterpret_cast<const unsigned char*>(bytes.data()),
                 static_cast<unsigned long>(bytes.size()));
    jpeg_read_header(info, TRUE);
  });
  Image image(reader.size());
  reader.run([&](j_decompress_ptr info) {
    info->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(info);
    for (int32_t y = 0; y < image.height(); ++y) {
      auto* row = reinterpret_cast<JSAMPROW>(image.row(y).data());
      jpeg_read_scanlines(info, &row, 1);
    }
    jpeg_finish_decompress(info);
  });
  return image;
}

}  // namespace baker
