#include "image/decode.hpp"
#include "image/font.hpp"
#include "model/diagnostics.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string bytes(data, data + size);
  baker::Diagnostics diagnostics;
  diagnostics.attempt({}, 0, [&] { baker::decode_image(bytes); });
  diagnostics.attempt({}, 0, [&] { baker::check_font(bytes); });
  return 0;
}
