#include "art.hpp"

#include <cmath>
#include <fstream>
#include <stdexcept>

namespace {

void check(atlasbin::Status status) {
  if (status != atlasbin::Status::ok) throw std::runtime_error(atlasbin::message(status));
}

template <class T>
T checked(atlasbin::Result<T> result) {
  check(result.status());
  return std::move(*result);
}

void check_sdl(bool succeeded) {
  if (!succeeded) throw std::runtime_error(SDL_GetError());
}

}  // namespace

Art::Art(SDL_Renderer* renderer, const std::filesystem::path& path)
    : renderer_(renderer), bytes_(std::filesystem::file_size(path)) {
  std::ifstream(path, std::ios::binary).read(bytes_.data(), std::ssize(bytes_));
  file_ = checked(atlasbin::File::from_bytes(std::as_bytes(std::span(bytes_))));

  check(atlasbin::load_pages(file_, [this](const atlasbin::Band& band) { upload(band); }).status);
}

void Art::upload(const atlasbin::Band& band) {
  const atlasbin::Page& page = band.page;
  if (band.first_row == 0) {
    pages_.emplace_back(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32,
                                          SDL_TEXTUREACCESS_STATIC, page.width, page.height),
                        SDL_DestroyTexture);
    check_sdl(SDL_SetTextureBlendMode(pages_.back().get(), SDL_BLENDMODE_BLEND) == 0);
  }
  const SDL_Rect rows{0, band.first_row, page.width, band.rows};
  check_sdl(SDL_UpdateTexture(pages_.back().get(), &rows, band.pixels.data(), page.width * 4) == 0);
}

void Art::draw(const atlasbin::Patch& patch) const {
  const auto& [page, quad, uv, rect, flip] = patch;
  const SDL_Rect from{rect.x, rect.y, rect.width, rect.height};
  const SDL_FRect to{quad.x * zoom, quad.y * zoom, quad.width * zoom, quad.height * zoom};
  const int flags =
      (flip.horizontal ? SDL_FLIP_HORIZONTAL : 0) | (flip.vertical ? SDL_FLIP_VERTICAL : 0);
  SDL_RenderCopyExF(renderer_, pages_[page].get(), &from, &to, 0, nullptr,
                    static_cast<SDL_RendererFlip>(flags));
}

void Art::draw(atlasbin::SpriteId id, float x, float y) const {
  // Art that a reload has taken away is just not drawn.
  if (const auto sprite = file_.get(id)) draw(*file_.patch(*sprite, x, y));
}

void Art::play(atlasbin::AnimationId id, uint64_t milliseconds, float x, float y,
               atlasbin::Flip turn) const {
  if (const auto animation = file_.get(id)) {
    draw(*file_.patch(file_.frame_at(*animation, milliseconds)->frame, x, y, turn));
  }
}

void Art::fill(atlasbin::SpriteId id, atlasbin::Quad target) const {
  if (const auto sprite = file_.get(id)) {
    for (const atlasbin::Patch& part : *file_.nine_slice(*sprite, target)) draw(part);
  }
}

void Art::write(atlasbin::FaceId id, std::string_view text, float x, float y,
                const atlasbin::TextStyle& style) const {
  for (atlasbin::Patch glyph : file_.text(*file_.get(id), text, x, y, style)) {
    // Glyphs are sharpest on whole pixels. They are white, and so take any colour.
    glyph.quad.x = std::round(glyph.quad.x * zoom) / zoom;
    SDL_SetTextureColorMod(pages_[glyph.page].get(), 38, 28, 48);
    draw(glyph);
    SDL_SetTextureColorMod(pages_[glyph.page].get(), 255, 255, 255);
  }
}
