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

inline Rect rect_of(const atlasbin::Glyph& glyph) {
  return {glyph.rect.x, glyph.rect.y, glyph.rect.width, glyph.rect.height};
}

inline Size full_size_of(const atlasbin::Sprite& sprite) {
  return {sprite.trim.full_width, sprite.trim.full_height};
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
  /// Whether the baker laid the page out, in a file of any format.
  bool is_packed(const atlasbin::Page& page) const;
  /// The groups that load the page, in order. A kept page may have several.
  const std::vector<std::string>& groups_of(uint32_t page) const { return groups_by_page_[page]; }
  /// Of all its pages.
  uint64_t video_bytes() const;
  /// The rects of the sprites and glyphs on each page. A twin has those of the page that it serves.
  std::vector<std::vector<Rect>> rects_by_page() const;

  /// Checks every page's checksums without decoding.
  void check_pages() const;
  /// Decodes a block as a game would, and drops the result.
  void verify_block(const atlasbin::Page& page, uint32_t block) const;
  /// The PNG, JPEG or WebP file that an `original` page is.
  std::string_view original_file(const atlasbin::Page& page) const;
  /// The pixels that a game would draw with, whatever the page's format.
  Image decode_page(const atlasbin::Page& page, int32_t level = 0) const;
  /// Decodes only the blocks that `wanted` touches. Other rows are zero, and take no memory.
  Image decode_page(const atlasbin::Page& page, std::span<const Rect> wanted,
                    int32_t level = 0) const;
  std::string decode_font(const atlasbin::Font& font) const;

 private:
  void require(atlasbin::Status status, std::string_view part) const;
  Image decode_original(const atlasbin::Page& page) const;

  std::filesystem::path path_;
  Workers& workers_;
  atlasbin::File file_;
  std::vector<std::vector<std::string>> groups_by_page_;
};

}  // namespace baker
