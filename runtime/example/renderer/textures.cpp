// An atlasbin::Loader decodes pages into bands of rows. Each band goes straight into the texture of
// its page, so no whole page is ever held in main memory.
#include <atlasbin/gpu_formats.h>

#include <stdexcept>
#include <unordered_map>
#include <utility>

#include "renderer.hpp"

namespace gles {
namespace {

using atlasbin::Band;
using atlasbin::Page;
using atlasbin::PageFormat;

[[noreturn]] void fail(const Page& page, const std::string& problem) {
  throw std::runtime_error("page \"" + std::string(page.name) + "\": " + problem);
}

std::string why_refused(const Page& page) {
  GLint largest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
  if (page.width > largest || page.height > largest) {
    return "this driver's textures have at most " + std::to_string(largest) +
           " pixels a side; bake with that --max-size";
  }
  if (glGetError() == GL_OUT_OF_MEMORY) return "out of video memory";
  return "this driver has no " + std::string(layout_of(page.format).name) +
         " textures; bake with another --format";
}

std::vector<std::byte> decode_original(const Band& band, const ImageDecoder& decode) {
  if (!decode) fail(band.page, "it is an image file; give gles::Textures an ImageDecoder");
  std::vector<std::byte> pixels = decode(band.pixels);
  if (pixels.size() != band.page.video_bytes()) {
    fail(band.page, "the ImageDecoder did not give four bytes for each of its pixels");
  }
  return pixels;
}

}  // namespace

/// Owns one OpenGL texture.
class Textures::Texture {
 public:
  Texture() { glGenTextures(1, &name_); }
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;
  ~Texture() { glDeleteTextures(1, &name_); }

  GLuint name() const { return name_; }

  /// Makes room for every level. No format is sRGB, so a shader reads colour and `data` pages alike
  /// as they were baked.
  void allocate(const Page& page) const {
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexStorage2D(GL_TEXTURE_2D, page.levels, gpu_format(page.format).opengl, page.width,
                   page.height);
    GLint has_storage = GL_FALSE;
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_IMMUTABLE_FORMAT, &has_storage);
    if (has_storage == GL_FALSE) fail(page, why_refused(page));
  }

  /// Fills the band's rows with RGBA8 or with texel blocks, whichever the texture holds.
  void fill(const Band& band, std::span<const std::byte> texels) const {
    const atlasbin_gpu_format& format = gpu_format(band.page.format);
    glBindTexture(GL_TEXTURE_2D, name_);
    if (format.opengl == GL_RGBA8) {
      glTexSubImage2D(GL_TEXTURE_2D, band.level, 0, band.first_row, band.width, band.rows, GL_RGBA,
                      GL_UNSIGNED_BYTE, texels.data());
    } else {
      glCompressedTexSubImage2D(GL_TEXTURE_2D, band.level, 0, band.first_row, band.width, band.rows,
                                format.opengl, static_cast<GLsizei>(texels.size()), texels.data());
    }
  }

 private:
  GLuint name_ = 0;
};

Textures::Textures(const atlasbin::File& file, ImageDecoder decode)
    : file_(&file), decode_(std::move(decode)), complete_(file.pages().size()) {
  restart_loader();
  finish();
}

Textures::Textures(const atlasbin::File& file, const Textures& older)
    : file_(&file), decode_(older.decode_), groups_(older.groups_) {
  // A bake may renumber and rename pages, but equal content always has an equal digest.
  std::unordered_map<uint64_t, std::shared_ptr<Texture>> by_digest;
  for (const Page& page : older.file().pages()) {
    if (older.complete_[page.id]) by_digest[page.digest] = older.complete_[page.id];
  }
  for (const Page& page : file.pages()) complete_.push_back(by_digest[page.digest]);
  restart_loader();
  finish();
}

void Textures::load(atlasbin::GroupId group) {
  if (!file_->get(group)) {
    throw std::runtime_error("there is no group \"" + std::string(group.name) + '"');
  }
  if (groups_.emplace(group.name).second) restart_loader();
}

void Textures::unload(atlasbin::GroupId group) {
  if (groups_.erase(std::string(group.name)) != 0) restart_loader();
}

void Textures::stream(size_t budget) {
  loader_.poll([this](const Band& band) { upload(band); }, budget);
  if (loader_.done()) end_load();
}

void Textures::finish() {
  static_cast<void>(loader_.finish([this](const Band& band) { upload(band); }));
  end_load();
}

GLuint Textures::operator[](uint32_t page) const {
  return page < complete_.size() && complete_[page] ? complete_[page]->name() : 0;
}

/// By page id. A page may be in several groups, and is wanted if any of them is.
std::vector<bool> Textures::wanted_pages() const {
  std::vector<bool> wanted(complete_.size(), true);
  for (const atlasbin::Group& group : file_->groups()) {
    for (const Page& page : file_->pages(group)) wanted[page.id] = false;
  }
  for (const std::string& name : groups_) {
    for (const Page& page : file_->pages(atlasbin::GroupId{name})) wanted[page.id] = true;
  }
  return wanted;
}

/// Frees each page that is not wanted, and starts on each wanted one that is not complete.
void Textures::restart_loader() {
  const std::vector<bool> wanted = wanted_pages();
  std::vector<Page> missing;
  for (const Page& page : file_->pages()) {
    if (!wanted[page.id]) {
      complete_[page.id].reset();
    } else if (!complete_[page.id]) {
      missing.push_back(page);
    }
  }
  arriving_.reset();
  loader_ = atlasbin::Loader(*file_, missing);
}

void Textures::upload(const Band& band) {
  const Page& page = band.page;
  if (band.level == 0 && band.first_row == 0) {
    arriving_ = std::make_shared<Texture>();
    arriving_->allocate(page);
  }
  if (page.format == PageFormat::original) {
    arriving_->fill(band, decode_original(band, decode_));
  } else {
    arriving_->fill(band, band.pixels);
  }
  if (band.ends_page()) complete_[page.id] = std::exchange(arriving_, nullptr);
}

/// Throws if the load failed, and else frees the memory that the Loader decoded into.
void Textures::end_load() {
  const atlasbin::LoadResult result = loader_.result();
  if (file_->status() != atlasbin::Status::ok) throw std::runtime_error(message(file_->status()));
  if (!result) fail(file_->pages()[result.page], message(result.status));
  loader_ = {};
}

}  // namespace gles
