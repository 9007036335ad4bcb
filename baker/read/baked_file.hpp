#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "atlasbin/atlasbin.hpp"
#include "image/image.hpp"
#include "system/workers.hpp"

namespace baker {

inline Rect rect_of(const atlasbin::Sprite& sprite) {
  return {sprite.rect.x, sprite.rect.y, sprite.rect.width, sprite.rect.height};
}

/// An .atlasbin, read through the runtime as a game reads it. Any failure throws a LocatedError.
class BakedFile {
 public:
  BakedFile(std::filesystem::path path, Workers& workers);

  const atlasbin::File& operator*() const { return file_; }
  const atlasbin::File* operator->() const { return &file_; }
  const std::filesystem::path& path() const { return path_; }
  Workers& workers() const { return workers_; }

  bool has_pixels(const atlasbin::Sprite& sprite) const {
    return file_.pages()[sprite.page].width != 0;
  }
  /// The rects of the sprites on each page.
  std::vector<std::vector<Rect>> rects_by_page() const;

  /// Checks every page's checksums without decoding.
  void check_pages() const;
  void decode_block(const atlasbin::Page& page, uint32_t block, std::span<Pixel> rows) const;
  Image decode_page(const atlasbin::Page& page) const;
  /// Decodes only the blocks that `wanted` touches. Other rows are zero, and take no memory.
  Image decode_page(const atlasbin::Page& page, std::span<const Rect> wanted) const;
  std::string decode_font(const atlasbin::Font& font) const;

 private:
  void require(atlasbin::Status status, std::string_view part) const;

  std::filesystem::path path_;
  Workers& workers_;
  atlasbin::File file_;
};

/// The sprite as it was before trimming, out of its page.
Image untrimmed(const atlasbin::Sprite& sprite, const Image& page);

}  // namespace baker
