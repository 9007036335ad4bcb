#include "c/convert.hpp"

using namespace atlasbin;
using namespace atlasbin::c;

atlasbin_status atlasbin_get_page_spec(const atlasbin_file* file, uint32_t page,
                                       atlasbin_page_spec* spec) {
  const Result<Page> found = at(file->pages(), page);
  *spec = spec_of(*found);
  return to_c(found.status());
}

atlasbin_status atlasbin_get_level(const atlasbin_file* file, uint32_t page, int32_t number,
                                   atlasbin_level* level) {
  *level = {};
  const Result<Page> found = at(file->pages(), page);
  if (!found || number < 0 || number >= found->levels) return ATLASBIN_OUT_OF_RANGE;
  const Size size = found->level_size(number);
  *level = {size.width, size.height, static_cast<uint32_t>(found->row_bytes(number)),
            static_cast<uint32_t>(found->byte_size(number))};
  return ATLASBIN_OK;
}
