// A sprite renderer for OpenGL ES 3, to copy into a game and change.
//
//   gles::Textures textures(*file);
//   gles::Batch batch;
//   textures.load(assets::groups::levels_snow);  // Returns at once.
//
//   // Each frame:
//   textures.stream(4 << 20);
//   batch.begin(textures, {0, 0, 640, 360});
//   batch.draw(*file->patch(tree, x, y));
//   batch.end();
//
// The game makes the context, sets the viewport and clears. The context must be current for every
// call, destructors included. Whatever fails throws std::runtime_error.
#pragma once

#include <GLES3/gl3.h>

#include <atlasbin/loader.hpp>
#include <functional>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace gles {

/// Turns the PNG, JPEG or WebP file that an `original` page holds into RGBA8 rows, from the top
/// down, as stbi_load_from_memory() does. It runs on the thread that draws.
using ImageDecoder = std::function<std::vector<std::byte>(std::span<const std::byte> image)>;

/// A file's pages in video memory: those that are in no group, and those of the groups that the
/// game has asked for. The File must outlive it, and must not move.
class Textures {
 public:
  /// Uploads the pages that are in no group. Only `original` pages need a decoder.
  explicit Textures(const atlasbin::File& file, ImageDecoder decode = {});
  /// For hot reload: holds the same groups as `older`, from a newer bake. Unchanged pages share
  /// their textures with `older`, and only the others are uploaded. If that fails, `older` is
  /// still whole.
  Textures(const atlasbin::File& file, const Textures& older);
  /// Keep the File in a variable: these would outlive a temporary one.
  explicit Textures(atlasbin::File&& file, auto&&... others) = delete;

  /// Starts decoding a group in the background. Its pages then arrive through stream() or finish().
  void load(atlasbin::GroupId group);
  /// Frees a group's pages, loaded or not yet, unless another group that is held has them too.
  void unload(atlasbin::GroupId group);

  /// Call it each frame. It uploads the bands of rows that are ready, up to `budget` bytes or one
  /// band if that is more, and never waits for a thread.
  void stream(size_t budget);
  /// Uploads all that is still to come.
  void finish();
  bool done() const { return loader_.done(); }
  /// From 0 to 1, of what was still to come at the last load() or unload().
  float progress() const { return loader_.progress(); }

  /// A page's texture, or 0 until all of it has arrived. A game's own shader gets normal maps and
  /// other `data` pages here: `textures[file.find_companion(patch.page, "_n")->id]`.
  GLuint operator[](uint32_t page) const;
  const atlasbin::File& file() const { return *file_; }

 private:
  class Texture;

  std::vector<bool> wanted_pages() const;
  void restart_loader();
  void upload(const atlasbin::Band& band);
  void end_load();

  const atlasbin::File* file_;
  ImageDecoder decode_;
  std::set<std::string> groups_;
  std::vector<std::shared_ptr<Texture>> complete_;  ///< By page id, and null for the rest.
  std::shared_ptr<Texture> arriving_;               ///< The page whose bands are coming in.
  atlasbin::Loader loader_;
};

/// Multiplies what is drawn. Glyphs are white, so it is the colour of text. Its alpha is straight,
/// whatever the file's is.
struct Tint {
  uint8_t red = 255, green = 255, blue = 255, alpha = 255;
};

/// `nearest` keeps pixel art sharp. For `linear`, bake with --premultiply or --bleed, or the colour
/// of clear pixels shows as a fringe. Both use a page's mips if it has any.
enum class Filter { linear, nearest };

/// Draws patches in the order given, with one draw call for each run of them that shares a page.
class Batch {
 public:
  Batch();
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;
  ~Batch();

  /// `view` is the part of the world that fills the viewport, in drawn units with y down. Until
  /// end(), the batch owns the program, the vertex array, blending and texture unit 0.
  void begin(const Textures& textures, atlasbin::Quad view, Filter filter = Filter::linear);
  /// A patch whose page has not arrived is left out.
  void draw(const atlasbin::Patch& patch, Tint tint = {});
  void end();

 private:
  /// What the vertex shader gets for one patch.
  struct Instance {
    atlasbin::Quad quad;
    atlasbin::Uv uv;
    Tint tint;
  };

  void flush();

  GLuint program_ = 0, vertex_array_ = 0, buffer_ = 0, sampler_ = 0;
  GLint view_uniform_ = 0, premultiplied_uniform_ = 0;
  const Textures* textures_ = nullptr;
  uint32_t page_ = 0;  ///< That of every instance in `run_`.
  std::vector<Instance> run_;
};

/// Compiles and links two shaders.
GLuint link_program(const char* vertex_source, const char* fragment_source);

}  // namespace gles
