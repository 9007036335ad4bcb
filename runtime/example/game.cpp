// game FILE                     plays until closed, and reloads FILE whenever it is baked again
// game FILE SHOT.bmp [LOADS]    saves the first frame after that many loads (default 1), and quits
#include <cstdio>
#include <string>

#include "scene.hpp"

namespace {

/// Keeps the art as new as the file. If a new file does not load, the old art stays.
class LiveArt {
 public:
  LiveArt(SDL_Renderer* renderer, const char* path)
      : renderer_(renderer), path_(path), seen_(last_write_time(path_)), art_(renderer, path_) {}

  const Art& latest() {
    std::error_code missing;
    const auto written = last_write_time(path_, missing);
    if (missing || std::exchange(seen_, written) == written) return art_;
    try {
      art_ = Art(renderer_, path_);
      ++loads_;
    } catch (const std::exception& problem) {
      std::fprintf(stderr, "cannot reload: %s\n", problem.what());
    }
    return art_;
  }

  int loads() const { return loads_; }

 private:
  SDL_Renderer* renderer_;
  std::filesystem::path path_;
  std::filesystem::file_time_type seen_;
  Art art_;
  int loads_ = 1;
};

bool save_frame(SDL_Renderer* renderer, const char* path) {
  SDL_Surface* frame = SDL_CreateRGBSurfaceWithFormat(0, scene_width * zoom, scene_height * zoom,
                                                      24, SDL_PIXELFORMAT_BGR24);
  const bool saved = frame != nullptr &&
                     SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_BGR24, frame->pixels,
                                          frame->pitch) == 0 &&
                     SDL_SaveBMP(frame, path) == 0;
  SDL_FreeSurface(frame);
  return saved;
}

bool play(SDL_Renderer* renderer, const char* path, const char* screenshot, int loads) {
  LiveArt art(renderer, path);
  std::printf("playing %s\n", path);
  std::fflush(stdout);
  for (SDL_Event event{}; event.type != SDL_QUIT;) {
    if (SDL_WaitEventTimeout(&event, 16) != 0) continue;
    draw_scene(renderer, art.latest(), screenshot != nullptr ? 0 : SDL_GetTicks64());
    if (screenshot != nullptr && art.loads() >= loads) return save_frame(renderer, screenshot);
    SDL_RenderPresent(renderer);
  }
  return true;
}

}  // namespace

int main(int argc, char** argv) try {
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(scene_width * zoom, scene_height * zoom, 0, &window, &renderer) !=
          0 ||
      !play(renderer, argc > 1 ? argv[1] : "assets.atlasbin", argc > 2 ? argv[2] : nullptr,
            argc > 3 ? std::stoi(argv[3]) : 1)) {
    throw std::runtime_error(SDL_GetError());
  }
  SDL_DestroyRenderer(renderer);
  SDL_DestroyWindow(window);
  SDL_Quit();
} catch (const std::exception& problem) {
  std::fprintf(stderr, "error: %s\n", problem.what());
  return 1;
}
