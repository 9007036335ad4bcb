/* What each graphics API calls a page's format. This header is optional, serves C and C++, and
 * includes none of theirs.
 *
 *   const atlasbin_gpu_format gpu = atlasbin::gpu_format(page.format);
 *   glTexStorage2D(GL_TEXTURE_2D, page.levels, gpu.opengl, page.width, page.height);
 *
 * Take the sRGB name only if the game blends in linear light, and never for a `data` page. */
#ifndef ATLASBIN_GPU_FORMATS_H
#define ATLASBIN_GPU_FORMATS_H

#include <stdint.h>

typedef struct atlasbin_gpu_format {
  int32_t block_side, block_bytes;  /* Of a texel block. */
  uint32_t opengl, opengl_srgb;     /* A sized internal format, in OpenGL ES and WebGL too. */
  uint32_t vulkan, vulkan_srgb;     /* A VkFormat. */
  uint32_t direct3d, direct3d_srgb; /* A DXGI_FORMAT, or 0 for ASTC, which Direct3D lacks. */
  const char *webgpu, *webgpu_srgb; /* A GPUTextureFormat. */
} atlasbin_gpu_format;

#ifdef __cplusplus
#define ATLASBIN_CONSTANT inline constexpr
#else
#define ATLASBIN_CONSTANT static const
#endif

/* By atlasbin_page_format. An original page has the names of the pixels that it decodes to. */
ATLASBIN_CONSTANT atlasbin_gpu_format atlasbin_gpu_formats[] = {
    {1, 4, 0x8058, 0x8C43, 37, 43, 28, 29, "rgba8unorm", "rgba8unorm-srgb"},
    {4, 8, 0x83F0, 0x8C4C, 131, 132, 71, 72, "bc1-rgba-unorm", "bc1-rgba-unorm-srgb"},
    {4, 16, 0x83F3, 0x8C4F, 137, 138, 77, 78, "bc3-rgba-unorm", "bc3-rgba-unorm-srgb"},
    {4, 16, 0x8E8C, 0x8E8D, 145, 146, 98, 99, "bc7-rgba-unorm", "bc7-rgba-unorm-srgb"},
    {4, 16, 0x93B0, 0x93D0, 157, 158, 0, 0, "astc-4x4-unorm", "astc-4x4-unorm-srgb"},
    {6, 16, 0x93B4, 0x93D4, 165, 166, 0, 0, "astc-6x6-unorm", "astc-6x6-unorm-srgb"},
    {8, 16, 0x93B7, 0x93D7, 171, 172, 0, 0, "astc-8x8-unorm", "astc-8x8-unorm-srgb"},
    {1, 4, 0x8058, 0x8C43, 37, 43, 28, 29, "rgba8unorm", "rgba8unorm-srgb"}};

#undef ATLASBIN_CONSTANT

#ifdef __cplusplus
#include "page_format.hpp"

namespace atlasbin {
constexpr const atlasbin_gpu_format& gpu_format(PageFormat format) {
  return atlasbin_gpu_formats[static_cast<size_t>(format)];
}
}  // namespace atlasbin
#endif

#endif
