// Runs the example's renderer on an OpenGL ES 3 driver that needs no display, such as Mesa's
// llvmpipe, and reads back what it draws.
#pragma once

#include "renderer.hpp"
#include "support/project.hpp"

namespace support {

using gles::Filter;

struct View {
  int width = 0, height = 0;
  Filter filter = Filter::nearest;
  uint32_t backdrop = rgba(0, 0, 0);
  float zoom = 1;  ///< Screen pixels to a drawn unit.
};

/// The first one starts the driver, whose context then lasts as long as the process.
struct Driver {
  Driver();
};

/// The renderer's textures, with a decoder for `original` pages and ways to look at them.
class Textures : Driver, public gles::Textures {
 public:
  explicit Textures(const atlasbin::File& file);
  Textures(const atlasbin::File& file, const Textures& older) : gles::Textures(file, older) {}

  /// The patches in order, on an opaque backdrop.
  Picture draw(const std::vector<atlasbin::Patch>& patches, const View& view,
               gles::Tint tint = {}) const;

  /// One level as the driver decodes it, alpha and all.
  Picture texels(uint32_t page, int level = 0) const;
};

/// What `paint` draws on an opaque backdrop.
Picture render(int width, int height, uint32_t backdrop, const std::function<void()>& paint);

/// What the driver makes of these texel blocks.
Picture decoded_by_driver(std::span<const std::byte> blocks, atlasbin::PageFormat format, int width,
                          int height);

/// The most that any channel of any pixel differs by. The sizes must agree.
int largest_difference(const Picture& a, const Picture& b);

/// Writes `name`.png into the folder that ATLASBIN_PICTURES names, if it is set.
void keep_for_a_look(const std::string& name, const Picture& picture);

}  // namespace support
