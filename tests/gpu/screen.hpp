// Draws baked files with OpenGL ES 3 as a game would, on a driver that needs no display, such as
// Mesa's llvmpipe.
#pragma once

#include "support/project.hpp"

namespace support {

enum class Filter { nearest, bilinear, trilinear };

struct View {
  int width = 0, height = 0;
  Filter filter = Filter::nearest;
  uint32_t backdrop = rgba(0, 0, 0);
  float zoom = 1;  ///< Screen pixels to a drawn unit.
};

/// Every page of a file, uploaded through load_pages.
class Textures {
 public:
  explicit Textures(const atlasbin::File& file);
  Textures(const Textures&) = delete;
  Textures& operator=(const Textures&) = delete;
  ~Textures();

  /// Blends the patches in order onto the backdrop, as the file's alpha mode asks. It is opaque.
  Picture draw(const std::vector<atlasbin::Patch>& patches, const View& view) const;

  /// One level as the driver decodes it, alpha and all.
  Picture texels(uint32_t page, int level = 0) const;

 private:
  std::vector<atlasbin::Page> pages_;
  std::vector<unsigned> names_;
  bool is_premultiplied_;
};

/// What the driver makes of these texel blocks.
Picture decoded_by_driver(std::span<const std::byte> blocks, atlasbin::PageFormat format, int width,
                          int height);

/// The most that any channel of any pixel differs by. The sizes must agree.
int largest_difference(const Picture& a, const Picture& b);

/// Writes `name`.png into the folder that ATLASBIN_PICTURES names, if it is set.
void keep_for_a_look(const std::string& name, const Picture& picture);

}  // namespace support
