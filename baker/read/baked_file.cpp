#include "read/baked_file.hpp"

#include <algorithm>

#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "system/borrowed.hpp"
#include "system/files.hpp"

namespace baker {
namespace {

using atlasbin::Status;

atlasbin::File open(const fs::path& path) {
  auto file = atlasbin::File::open(to_utf8(path).c_str());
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
    : path_(std::move(path)), workers_(workers), file_(open(path_)) {}

void BakedFile::require(Status status, std::string_view part) const {
  if (status != Status::ok) {
    throw LocatedError({path_}, "in {}: {}", excerpt(part), atlasbin::message(status));
  }
}

std::vector<std::vector<Rect>> BakedFile::rects_by_page() const {
  std::vector<std::vector<Rect>> rects(file_.pages().size());
  for (const atlasbin::Sprite& sprite : file_.sprites()) {
    rects[sprite.page].push_back(rect_of(sprite));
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

void BakedFile::decode_block(const atlasbin::Page& page, uint32_t block,
                             std::span<Pixel> rows) const {
  require(Borrowed<atlasbin::Decoder>()->decode_block(file_, page.id, block,
                                                      std::as_writable_bytes(rows)),
          page.name);
}

Image BakedFile::decode_page(const atlasbin::Page& page) const {
  return decode_page(page, std::array{Rect{0, 0, page.width, page.height}});
}

Image BakedFile::decode_page(const atlasbin::Page& page, std::span<const Rect> wanted) const {
  Image image(Size{page.width, page.height});
  workers_.for_each(page.block_count, [&](size_t number) {
    const auto block = file_.block(page.id, static_cast<uint32_t>(number));
    require(block.status(), page.name);
    const auto touches = [&](const Rect& rect) {
      return rect.y < block->first_row + block->rows && rect.bottom() > block->first_row;
    };
    if (std::ranges::none_of(wanted, touches)) return;
    decode_block(page, static_cast<uint32_t>(number), image.rows(block->first_row, block->rows));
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

Image untrimmed(const atlasbin::Sprite& sprite, const Image& page) {
  Image image(Size{sprite.trim.full_width, sprite.trim.full_height});
  image.paste(page, rect_of(sprite), sprite.trim.left, sprite.trim.top);
  return image;
}

}  // namespace baker
