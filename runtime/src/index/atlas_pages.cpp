// Which pages an atlas needs. A style is what many sprites share, such as their atlas and page. The
// baker also writes one for each companion page, so the styles name every page of an atlas.
#include "format.hpp"
#include "index/records.hpp"

namespace atlasbin {
namespace {

using detail::Index;

/// The atlas's first page whose id is at least `from`, or format::none.
uint32_t search_styles(const Index& index, uint32_t atlas, uint32_t from) {
  const auto found =
      std::ranges::lower_bound(index.styles, std::pair(atlas, from), {}, detail::atlas_and_page_of);
  return found != index.styles.end() && found->atlas() == atlas ? found->page() : format::none;
}

/// The same where the styles are in no order, as format 1 allows.
uint32_t scan_sprites(const Index& index, const fb::Atlas& atlas, uint32_t from) {
  uint32_t lowest = format::none;
  for (const fb::Sprite& sprite :
       index.sprites.subspan(atlas.first_sprite(), atlas.sprite_count())) {
    const uint32_t page = index.styles[sprite.style()].page();
    if (page >= from) lowest = std::min(lowest, page);
  }
  return lowest;
}

}  // namespace

AtlasPages::Iterator::Iterator(const Index* index, uint32_t atlas, uint32_t from)
    : index_(index),
      atlas_(atlas),
      page_(index->styles_are_ordered ? search_styles(*index, atlas, from)
                                      : scan_sprites(*index, index->atlases[atlas], from)) {}

Page AtlasPages::Iterator::operator*() const {
  return page_ != format::none ? detail::read<Page>(*index_, page_) : Page();
}

AtlasPages File::pages(const Atlas& atlas) const {
  if (atlas.id >= index_->atlases.size() || atlas.sprite_count == 0) return {};
  return AtlasPages({index_, atlas.id, 0});
}

}  // namespace atlasbin
