#include "read/baked_file.hpp"

#include <algorithm>

#include "image/decode.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "system/borrowed.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "texels/texels.hpp"

namespace baker {
namespace {

using atlasbin::Status;

atlasbin::File open(const fs::path& path) {
  auto file = atlasbin::File::open(openable(path).c_str());
  try {
    if (file.status() == Status::not_atlasbin) refuse_lfs_pointer(read_start(path, 64));
    if (!file) throw Error("{}", atlasbin::message(file.status()));
  } catch (const Error& problem) {
    throw LocatedError({path}, "{}", problem.what());
  }
  return std::move(*file);
}

}  // namespace

BakedFile::BakedFile(fs::path path, Workers& workers)
    : path_(std::move(path)),
      workers_(workers),
      file_(open(path_)),
      groups_by_page_(file_.pages().size()) {
  for (const atlasbin::Group& group : file_.groups()) {
    for (const atlasbin::Page& page : file_.pages(group)) {
      groups_by_page_[page.id].emplace_back(group.name);
    }
  }
}

bool BakedFile::is_packed(const atlasbin::Page& page) const {
  if (file_.format_version() >= 3) return page.packed;
  // Earlier bakers did not record it, but named each such page packed-NNN.png.
  constexpr std::string_view prefix = "packed-";
  if (!page.name.starts_with(prefix)) return false;
  const size_t end = page.name.find_first_not_of("0123456789", prefix.size());
  return end != std::string_view::npos && end >= prefix.size() + 3 &&
         page.name.substr(end) == ".png";
}

void BakedFile::require(Status status, std::string_view part) const {
  if (status != Status::ok) {
    throw LocatedError({path_}, "in {}: {}", excerpt(part), atlasbin::message(status));
  }
}

uint64_t BakedFile::video_bytes() const {
  uint64_t bytes = 0;
  for (const atlasbin::Page& page : file_.pages()) bytes += page.video_bytes();
  return bytes;
}

std::vector<std::vector<Rect>> BakedFile::rects_by_page() const {
  std::vector<std::vector<Rect>> rects(file_.pages().size());
  for (const atlasbin::Sprite& sprite : file_.sprites()) {
    rects[sprite.page].push_back(rect_of(sprite));
    for (const atlasbin::Companion& twin : file_.companions(sprite.page)) {
      rects[twin.page].push_back(rect_of(sprite));
    }
  }
  for (const atlasbin::Face& face : file_.faces()) {
    for (const atlasbin::Glyph& glyph : file_.glyphs(face)) {
      if (!rect_of(glyph).empty()) rects[glyph.page].push_back(rect_of(glyph));
    }
  }
  return rects;
}

void BakedFile::check_pages() const {
  workers_.for_each(file_.pages().size(), [&](size_t id) {
    const atlasbin::Page page = file_.pages()[id];
    for (uint32_t block = 0; block < page.block_count; ++block) {
      require(file_.check_block(page.id, block), page.name);
    }
  });
}

void BakedFile::verify_block(const atlasbin::Page& page, uint32_t block) const {
  require(Borrowed<atlasbin::Decoder>()->view_block(file_, page.id, block).status(), page.name);
}

std::string_view BakedFile::original_file(const atlasbin::Page& page) const {
  const auto bytes = file_.view_page(page.id);
  require(bytes.status(), page.name);
  return {reinterpret_cast<const char*>(bytes->data()), bytes->size()};
}

Image BakedFile::decode_original(const atlasbin::Page& page) const {
  std::string bytes(original_file(page));
  try {
    Image image = decode_image(std::move(bytes)).image;
    if (image.size() == Size{page.width, page.height}) return image;
    throw Error("the image is {}x{}, but its page is {}x{}; bake the file again", image.width(),
                image.height(), page.width, page.height);
  } catch (const Error& problem) {
    throw LocatedError({path_}, "in {}: {}", excerpt(page.name), problem.what());
  }
}

Image BakedFile::decode_page(const atlasbin::Page& page, int32_t level) const {
  return decode_page(page, std::array{Rect{0, 0, page.width, page.height}}, level);
}

Image BakedFile::decode_page(const atlasbin::Page& page, std::span<const Rect> wanted,
                             int32_t level) const {
  if (page.format == PageFormat::original && page.width != 0) return decode_original(page);
  const auto [width, height] = page.level_size(level);
  Image image(Size{width, height});
  workers_.for_each(page.block_count, [&](size_t position) {
    const auto number = static_cast<uint32_t>(position);
    const auto block = file_.block(page.id, number);
    require(block.status(), page.name);
    const auto touches = [&](const Rect& rect) {
      return rect.y < block->first_row + block->rows && rect.bottom() > block->first_row;
    };
    if (block->level != level || std::ranges::none_of(wanted, touches)) return;
    const std::span<Pixel> rows = image.rows(block->first_row, block->rows);
    Borrowed<atlasbin::Decoder> decoder;
    if (page.format == PageFormat::rgba8) {
      return require(decoder->decode_block(file_, page.id, number, std::as_writable_bytes(rows)),
                     page.name);
    }
    const auto texels = decoder->view_block(file_, page.id, number);
    require(texels.status(), page.name);
    decode_texels(*texels, {block->width, block->rows}, page.format, rows);
  });
  return image;
}

std::string BakedFile::decode_font(const atlasbin::Font& font) const {
  std::string bytes(font.byte_size, '\0');
  require(Borrowed<atlasbin::Decoder>()->decode_font(file_, font.id,
                                                     std::as_writable_bytes(std::span(bytes))),
          font.name);
  return bytes;
}

}  // namespace baker
