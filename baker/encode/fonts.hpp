#pragma once

#include "encode/payload.hpp"
#include "model/assets.hpp"

namespace baker {

struct EncodedFont {
  uint32_t size = 0;
  uint32_t content = 0;  ///< Its number in the Payload.
};

/// By font id. Reports each file that is not a font.
std::vector<EncodedFont> encode_fonts(const Assets& assets, Payload& payload,
                                      const Context& context);

}  // namespace baker
