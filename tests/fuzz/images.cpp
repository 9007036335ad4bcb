#include "image/decode.hpp"
#include "image/frame_decoder.hpp"
#include "model/diagnostics.hpp"
#include "syntax/font_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string bytes(data, data + size);
  baker::Diagnostics diagnostics;
  bool is_huge = false;
  diagnostics.attempt({}, 0, [&] {
    const auto decoder = baker::open_frames(bytes);
    if (!decoder) return;
    // What is allowed may still be too large to fuzz at any speed.
    const baker::ImageFacts facts = decoder->playlist().facts();
    is_huge = facts.size.area() * facts.frame_count > 1 << 22;
    for (uint32_t frame = 0; frame < facts.frame_count && !is_huge; ++frame) decoder->next();
  });
  if (is_huge) return 0;
  diagnostics.attempt({}, 0, [&] { baker::decode_image(bytes, baker::Orientation::upright); });
  diagnostics.attempt({}, 0, [&] { baker::check_font(bytes); });
  return 0;
}
