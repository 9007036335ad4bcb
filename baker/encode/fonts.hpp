#pragma once

#include "encode/payload.hpp"
#include "gather/gather.hpp"

namespace baker {

struct BakedFont {
  std::string name;
  uint32_t size = 0;
  Content content;
};

/// In the catalog's order. Reports each file that is not a font.
std::vector<BakedFont> bake_fonts(const Catalog& catalog, Payload& payload, const Job& job);

}  // namespace baker
