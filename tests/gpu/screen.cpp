#include "gpu/screen.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
// It needs the types of the one above.
#include <GLES2/gl2ext.h>

#include "atlasbin/loader.hpp"
#include "image/decode.hpp"

namespace support {
namespace {

using atlasbin::PageFormat;

constexpr const char* vertex_shader = R"(#version 300 es
uniform vec4 corners, edges;
out vec2 uv;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  uv = mix(edges.xy, edges.zw, corner);
  gl_Position = vec4(2.0 * mix(corners.xy, corners.zw, corner) - 1.0, 0.0, 1.0);
})";

/// A level of 0 or more is read texel for texel.
constexpr const char* fragment_shader = R"(#version 300 es
precision highp float;
uniform highp sampler2D page;
uniform int level;
in vec2 uv;
out vec4 colour;
void main() {
  colour = level < 0 ? texture(page, uv) : texelFetch(page, ivec2(gl_FragCoord.xy), level);
})";

void check_gl(const char* step) {
  const GLenum error = glGetError();
  BOOST_TEST_REQUIRE(error == GLenum{GL_NO_ERROR}, step << " gave the OpenGL error " << error);
}

GLuint start_driver() {
  // Mesa would otherwise write to the home folder, and start threads that sanitizers cannot follow.
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
  setenv("LP_NUM_THREADS", "0", 1);
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  BOOST_REQUIRE_MESSAGE(eglInitialize(display, nullptr, nullptr) == EGL_TRUE,
                        "no EGL driver; install libegl-mesa0 and libgl1-mesa-dri");
  const std::array<EGLint, 3> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
  BOOST_REQUIRE(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE);

  const GLuint program = glCreateProgram();
  for (const auto& [kind, source] :
       {std::pair<GLenum, const char*>(GL_VERTEX_SHADER, vertex_shader),
        {GL_FRAGMENT_SHADER, fragment_shader}}) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  glUseProgram(program);
  glDisable(GL_DITHER);
  check_gl("starting");
  return program;
}

/// The first call starts the driver, which then lasts as long as the process.
GLuint program() {
  static const GLuint linked = start_driver();
  return linked;
}

GLenum gl_format(PageFormat format) {
  constexpr std::array<GLenum, 8> names{GL_RGBA8,
                                        GL_COMPRESSED_RGBA_S3TC_DXT1_EXT,
                                        GL_COMPRESSED_RGBA_S3TC_DXT5_EXT,
                                        GL_COMPRESSED_RGBA_BPTC_UNORM_EXT,
                                        GL_COMPRESSED_RGBA_ASTC_4x4_KHR,
                                        GL_COMPRESSED_RGBA_ASTC_6x6_KHR,
                                        GL_COMPRESSED_RGBA_ASTC_8x8_KHR,
                                        GL_RGBA8};
  return names.at(static_cast<size_t>(format));
}

/// It is left bound.
GLuint make_texture(PageFormat format, int width, int height, int levels) {
  program();
  GLuint name = 0;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  glTexStorage2D(GL_TEXTURE_2D, levels, gl_format(format), width, height);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  check_gl("making a texture");
  return name;
}

void upload(const atlasbin::Band& band) {
  const PageFormat format = band.page.format;
  const auto upload_pixels = [&](const void* pixels) {
    glTexSubImage2D(GL_TEXTURE_2D, band.level, 0, band.first_row, band.width, band.rows, GL_RGBA,
                    GL_UNSIGNED_BYTE, pixels);
  };
  if (format == PageFormat::rgba8) {
    upload_pixels(band.pixels.data());
  } else if (format == PageFormat::original) {
    const std::string file(reinterpret_cast<const char*>(band.pixels.data()), band.pixels.size());
    upload_pixels(baker::decode_image(file).image.pixels().data());
  } else {
    glCompressedTexSubImage2D(GL_TEXTURE_2D, band.level, 0, band.first_row, band.width, band.rows,
                              gl_format(format), static_cast<GLsizei>(band.pixels.size()),
                              band.pixels.data());
  }
  check_gl("uploading");
}

/// Row 0 is the top, in the picture and to `paint` alike.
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
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels.data());
  glDeleteFramebuffers(1, &target);
  glDeleteRenderbuffers(1, &buffer);
  check_gl("drawing");
  return picture;
}

/// `corners` are fractions of the screen.
void draw_quad(atlasbin::Uv corners, atlasbin::Uv edges, int level) {
  glUniform4f(glGetUniformLocation(program(), "corners"), corners.u0, corners.v0, corners.u1,
              corners.v1);
  glUniform4f(glGetUniformLocation(program(), "edges"), edges.u0, edges.v0, edges.u1, edges.v1);
  glUniform1i(glGetUniformLocation(program(), "level"), level);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void set_filter(Filter filter) {
  const GLint when_enlarged = filter == Filter::nearest ? GL_NEAREST : GL_LINEAR;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, when_enlarged);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  filter == Filter::trilinear ? GL_LINEAR_MIPMAP_LINEAR : when_enlarged);
}

Picture read_texture(GLuint name, int width, int height, int level) {
  return render(width, height, 0, [&] {
    glDisable(GL_BLEND);
    glBindTexture(GL_TEXTURE_2D, name);
    set_filter(Filter::trilinear);  // Otherwise only level 0 counts.
    draw_quad({0, 0, 1, 1}, {}, level);
  });
}

}  // namespace

Textures::Textures(const atlasbin::File& file)
    : is_premultiplied_(file.alpha_mode() == atlasbin::AlphaMode::premultiplied) {
  const atlasbin::LoadResult result = atlasbin::load_pages(file, [&](const atlasbin::Band& band) {
    if (band.level == 0 && band.first_row == 0) {
      pages_.push_back(band.page);
      names_.push_back(make_texture(band.page.format, band.width, band.height, band.page.levels));
    }
    upload(band);
  });
  BOOST_TEST_REQUIRE(result.status == atlasbin::Status::ok);
}

Textures::~Textures() { glDeleteTextures(static_cast<GLsizei>(names_.size()), names_.data()); }

Picture Textures::draw(const std::vector<atlasbin::Patch>& patches, const View& view) const {
  const float across = view.zoom / static_cast<float>(view.width);
  const float down = view.zoom / static_cast<float>(view.height);
  return render(view.width, view.height, view.backdrop, [&] {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(is_premultiplied_ ? GL_ONE : GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO,
                        GL_ONE);
    for (const atlasbin::Patch& patch : patches) {
      const auto [x, y, width, height] = patch.quad;
      glBindTexture(GL_TEXTURE_2D, names_.at(patch.page));
      set_filter(view.filter);
      draw_quad({x * across, y * down, (x + width) * across, (y + height) * down}, patch.uv, -1);
    }
  });
}

Picture Textures::texels(uint32_t page, int level) const {
  const atlasbin::Size size = pages_.at(page).level_size(level);
  return read_texture(names_.at(page), size.width, size.height, level);
}

Picture decoded_by_driver(std::span<const std::byte> blocks, PageFormat format, int width,
                          int height) {
  const GLuint name = make_texture(format, width, height, 1);
  upload({.page = {.format = format}, .rows = height, .pixels = blocks, .width = width});
  Picture picture = read_texture(name, width, height, 0);
  glDeleteTextures(1, &name);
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
