#include <fmt/format.h>

#include "html/html_page.hpp"
#include "html/reports.hpp"
#include "model/text.hpp"
#include "read/fields.hpp"

namespace baker {

std::string inspect_html(const BakedFile& file) {
  std::vector<Card> cards(file->pages().size());
  file.workers().for_each(cards.size(), [&](size_t id) {
    const atlasbin::Page page = file->pages()[id];
    cards[id] = {"page", std::string(page.name), {}, {}};
    if (page.width != 0) cards[id].pictures.push_back(make_picture("", file.decode_page(page)));
    cards[id].notes.push_back(page.width != 0 ? fmt::format("{} x {}", page.width, page.height)
                                              : "no pixels");
  });
  for (const atlasbin::Sprite& sprite : file->sprites()) {
    std::string details = describe({*file, sprite});
    Card& card = cards[sprite.page];
    if (card.pictures.empty()) {
      card.notes.push_back(std::move(details));
      continue;
    }
    card.pictures.front().outlines.push_back(
        {with_index(sprite.name, sprite.index), std::move(details), rect_of(sprite)});
  }
  for (const atlasbin::Font& font : file->fonts()) {
    cards.push_back({"font", std::string(font.name), {counted(font.byte_size, "byte")}, {}});
  }
  return html_page(
      to_utf8(file.path().filename()),
      {fmt::format("{}, {}, {}, {}; {} alpha", counted(file->atlases().size(), "atlas", "atlases"),
                   counted(file->sprites().size(), "sprite"), counted(file->pages().size(), "page"),
                   counted(file->fonts().size(), "font"), alpha_name(*file))},
      cards);
}

}  // namespace baker
