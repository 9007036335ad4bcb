#pragma once

#include "bake/gather.hpp"
#include "bake/payload.hpp"

namespace baker {

struct BakedFont {
  std::string name;
  uint32_t size = 0;
  Content content;
};

/// In the catalog's order. Reports each file that is not a font.
std::vector<BakedFont> bake_fonts(const Catalog& catalog, Payload& payload, const Job& job);

}  // namespace baker
