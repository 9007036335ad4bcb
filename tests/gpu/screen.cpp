#include "gpu/screen.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES2/gl2ext.h>

#include "atlasbin/gpu_formats.h"
#include "image/decode.hpp"

namespace support {
namespace {

/// One triangle that covers the screen.
constexpr const char* cover_screen = R"(#version 300 es
void main() { gl_Position = vec4((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1, 0, 1); })";

/// Copies a level texel for texel, with its first row at the top.
constexpr const char* copy_level = R"(#version 300 es
precision highp float;
uniform highp sampler2D page;
uniform int level;
out vec4 colour;
void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  colour = texelFetch(page, ivec2(at.x, textureSize(page, level).y - 1 - at.y), level);
})";

std::vector<std::byte> decode_with_baker(std::span<const std::byte> file) {
  const baker::Image image =
      baker::decode_image({reinterpret_cast<const char*>(file.data()), file.size()}).image;
  const auto bytes = std::as_bytes(image.pixels());
  return {bytes.begin(), bytes.end()};
}

Picture read_texture(GLuint name, atlasbin::Size size, int level) {
  static const GLuint program = gles::link_program(cover_screen, copy_level);
  return render(size.width, size.height, 0, [&] {
    glDisable(GL_BLEND);
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "level"), level);
    glBindTexture(GL_TEXTURE_2D, name);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  });
}

}  // namespace

Driver::Driver() {
  if (eglGetCurrentContext() != EGL_NO_CONTEXT) return;
  // Mesa would otherwise write to the home folder, and start threads that sanitizers cannot follow.
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
  setenv("LP_NUM_THREADS", "0", 1);
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  BOOST_REQUIRE_MESSAGE(eglInitialize(display, nullptr, nullptr) == EGL_TRUE,
                        "no EGL driver; install libegl-mesa0 and libgl1-mesa-dri");
  const std::array<EGLint, 3> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
  BOOST_REQUIRE(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE);
  glDisable(GL_DITHER);
}

Textures::Textures(const atlasbin::File& file) : gles::Textures(file, decode_with_baker) {}

Picture Textures::draw(const std::vector<atlasbin::Patch>& patches, const View& view,
                       gles::Tint tint) const {
  static gles::Batch batch;  // Its shaders take longer to compile than most tests to draw.
  const atlasbin::Quad world{0, 0, static_cast<float>(view.width) / view.zoom,
                             static_cast<float>(view.height) / view.zoom};
  return render(view.width, view.height, view.backdrop, [&] {
    batch.begin(*this, world, view.filter);
    for (const atlasbin::Patch& patch : patches) batch.draw(patch, tint);
    batch.end();
  });
}

Picture Textures::texels(uint32_t page, int level) const {
  return read_texture((*this)[page], file().pages()[page].level_size(level), level);
}

Picture render(int width, int height, uint32_t backdrop, const std::function<void()>& paint) {
  GLuint buffer = 0;
  GLuint target = 0;
  glGenRenderbuffers(1, &buffer);
  glBindRenderbuffer(GL_RENDERBUFFER, buffer);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
  glGenFramebuffers(1, &target);
  glBindFramebuffer(GL_FRAMEBUFFER, target);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, buffer);
  glViewport(0, 0, width, height);
  const auto share = [&](int which) { return static_cast<float>(channel(backdrop, which)) / 255; };
  glClearColor(share(0), share(1), share(2), 1);
  glClear(GL_COLOR_BUFFER_BIT);
  paint();
  Picture picture(width, height);
  for (int y = 0; y < height; ++y) {  // OpenGL counts rows from the bottom.
    glReadPixels(0, height - 1 - y, width, 1, GL_RGBA, GL_UNSIGNED_BYTE, &picture.at(0, y));
  }
  glDeleteFramebuffers(1, &target);
  glDeleteRenderbuffers(1, &buffer);
  BOOST_TEST_REQUIRE(glGetError() == GLenum{GL_NO_ERROR});
  return picture;
}

Picture decoded_by_driver(std::span<const std::byte> blocks, atlasbin::PageFormat format, int width,
                          int height) {
  // A game takes BC1 as opaque, but arbitrary blocks also use its clear colour.
  const GLenum name = format == atlasbin::PageFormat::bc1 ? GL_COMPRESSED_RGBA_S3TC_DXT1_EXT
                                                          : gpu_format(format).opengl;
  const Driver driver;
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexStorage2D(GL_TEXTURE_2D, 1, name, width, height);
  glCompressedTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, name,
                            static_cast<GLsizei>(blocks.size()), blocks.data());
  Picture picture = read_texture(texture, {width, height}, 0);
  glDeleteTextures(1, &texture);
  return picture;
}

int largest_difference(const Picture& a, const Picture& b) {
  BOOST_TEST_REQUIRE((a.width == b.width && a.height == b.height));
  int largest = 0;
  for (size_t i = 0; i < a.pixels.size(); ++i) {
    for (int c = 0; c < 4; ++c) {
      largest = std::max(
          largest, std::abs(static_cast<int>(channel(a.pixels[i], c) - channel(b.pixels[i], c))));
    }
  }
  return largest;
}

void keep_for_a_look(const std::string& name, const Picture& picture) {
  if (const char* folder = std::getenv("ATLASBIN_PICTURES")) {
    Project::write(fs::path(folder) / (name + ".png"), picture);
  }
}

}  // namespace support
