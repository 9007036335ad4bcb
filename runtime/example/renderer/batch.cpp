// Each patch is one instance of a four-vertex strip, whose corners the vertex shader works out. So
// a patch costs 36 bytes, and there is no index buffer to outgrow.
#include <array>
#include <cstddef>
#include <stdexcept>

#include "renderer.hpp"

namespace gles {
namespace {

constexpr const char* vertex_shader = R"(#version 300 es
layout(location = 0) in vec4 quad;   // x, y, width, height
layout(location = 1) in vec4 edges;  // u0, v0, u1, v1
layout(location = 2) in vec4 straight_tint;
uniform vec4 view;
out vec2 uv;
out vec4 tint;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec2 in_view = (quad.xy + corner * quad.zw - view.xy) / view.zw;
  gl_Position = vec4(2.0 * in_view.x - 1.0, 1.0 - 2.0 * in_view.y, 0.0, 1.0);
  uv = mix(edges.xy, edges.zw, corner);
  tint = vec4(straight_tint.rgb * straight_tint.a, straight_tint.a);
})";

/// Its output is premultiplied whether or not the page is, so one blend function serves both.
constexpr const char* fragment_shader = R"(#version 300 es
precision highp float;  // With less, the UVs of a large page miss their texels.
uniform sampler2D page;
uniform bool premultiplied;
in vec2 uv;
in vec4 tint;
out vec4 colour;

void main() {
  vec4 texel = texture(page, uv);
  if (!premultiplied) texel.rgb *= texel.a;
  colour = texel * tint;
})";

}  // namespace

GLuint link_program(const char* vertex_source, const char* fragment_source) {
  const GLuint program = glCreateProgram();
  if (program == 0) throw std::runtime_error("there is no current OpenGL ES 3 context");
  std::string logs;
  std::array<char, 1024> log{};
  const auto attach = [&](GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    logs += log.data();
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It lasts as long as the program.
  };
  attach(GL_VERTEX_SHADER, vertex_source);
  attach(GL_FRAGMENT_SHADER, fragment_source);

  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return program;
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  glDeleteProgram(program);
  throw std::runtime_error("cannot build the shaders: " + logs + log.data());
}

Batch::Batch()
    : program_(link_program(vertex_shader, fragment_shader)),
      view_uniform_(glGetUniformLocation(program_, "view")),
      premultiplied_uniform_(glGetUniformLocation(program_, "premultiplied")) {
  glGenVertexArrays(1, &vertex_array_);
  glBindVertexArray(vertex_array_);
  glGenBuffers(1, &buffer_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  const auto attribute = [](GLuint location, GLenum type, size_t offset) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    const void* const pointer = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(location, 4, type, type != GL_FLOAT, sizeof(Instance), pointer);
    glVertexAttribDivisor(location, 1);
    glEnableVertexAttribArray(location);
  };
  attribute(0, GL_FLOAT, offsetof(Instance, quad));
  attribute(1, GL_FLOAT, offsetof(Instance, uv));
  attribute(2, GL_UNSIGNED_BYTE, offsetof(Instance, tint));
  glBindVertexArray(0);

  glGenSamplers(1, &sampler_);
  glSamplerParameteri(sampler_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glSamplerParameteri(sampler_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Batch::~Batch() {
  glDeleteSamplers(1, &sampler_);
  glDeleteBuffers(1, &buffer_);
  glDeleteVertexArrays(1, &vertex_array_);
  glDeleteProgram(program_);
}

void Batch::begin(const Textures& textures, atlasbin::Quad view, Filter filter) {
  textures_ = &textures;
  glUseProgram(program_);
  glUniform4f(view_uniform_, view.x, view.y, view.width, view.height);
  glBindVertexArray(vertex_array_);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

  const bool linear = filter == Filter::linear;
  glSamplerParameteri(sampler_, GL_TEXTURE_MAG_FILTER, linear ? GL_LINEAR : GL_NEAREST);
  glSamplerParameteri(sampler_, GL_TEXTURE_MIN_FILTER,
                      linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST);
  glActiveTexture(GL_TEXTURE0);
  glBindSampler(0, sampler_);
}

void Batch::draw(const atlasbin::Patch& patch, Tint tint) {
  // A failed look-up gives an empty patch, as do some parts of a nine-slice. Neither ends a run.
  if (patch.quad.width == 0 || patch.quad.height == 0) return;
  if (patch.page != page_) flush();
  page_ = patch.page;
  run_.push_back({patch.quad, patch.uv, tint});
}

void Batch::end() {
  flush();
  glBindSampler(0, 0);
  glBindVertexArray(0);
}

void Batch::flush() {
  const GLuint texture = (*textures_)[page_];
  if (texture != 0 && !run_.empty()) {
    const atlasbin::File& file = textures_->file();
    // The baker never premultiplies a `data` page.
    glUniform1i(premultiplied_uniform_, file.alpha_mode() == atlasbin::AlphaMode::premultiplied &&
                                            !file.pages()[page_].data);
    glBindTexture(GL_TEXTURE_2D, texture);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    // New storage each time, so that the driver need not wait for the draw that reads the old.
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(run_.size() * sizeof(Instance)),
                 run_.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(run_.size()));
  }
  run_.clear();
}

}  // namespace gles
