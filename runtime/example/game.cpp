// `game FILE` plays until its window is closed, and reloads FILE whenever it is baked again.
#include <SDL.h>

#include <cstdio>
#include <stdexcept>

#include "art.hpp"
#include "scene.hpp"

namespace {

/// Its OpenGL ES 3 context is left current.
SDL_Window* open_window() {
  if (SDL_Init(SDL_INIT_VIDEO) != 0) throw std::runtime_error(SDL_GetError());
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_Window* window = SDL_CreateWindow("atlasbin", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                        scene_width * zoom, scene_height * zoom, SDL_WINDOW_OPENGL);
  if (window == nullptr || SDL_GL_CreateContext(window) == nullptr) {
    throw std::runtime_error(SDL_GetError());
  }
  SDL_GL_SetSwapInterval(1);
  return window;
}

void play(SDL_Window* window, const char* path) {
  Art art(path);
  gles::Batch batch;
  for (SDL_Event event{}; event.type != SDL_QUIT;) {
    if (SDL_PollEvent(&event) != 0) continue;
    draw_scene(batch, art.latest(), SDL_GetTicks64());
    SDL_GL_SwapWindow(window);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  play(open_window(), argc > 1 ? argv[1] : "assets.atlasbin");
  SDL_Quit();
} catch (const std::exception& problem) {
  std::fprintf(stderr, "error: %s\n", problem.what());
  return 1;
}
