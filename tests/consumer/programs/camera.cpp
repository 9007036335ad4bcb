// Films an SDL2 game that has no code for being tested. Loaded with LD_PRELOAD, it replaces two of
// SDL's functions, and takes its orders from the environment:
//
//   CAMERA_FRAMES   The game is asked to quit once it has shown this many different frames.
//   CAMERA_STEP     Its clock starts at 0, and moves on this many milliseconds with each of them.
//
// Each is saved as frame_0, frame_1 and so on, and then announced on standard output. A file is the
// width and the height as 32-bit numbers, and then RGBA8 rows from the top.
#include <GLES3/gl3.h>

#include <array>
#include <csignal>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>

namespace {

uint64_t frames_saved = 0;
std::string last_frame;

uint64_t order(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? std::stoull(value) : 0;
}

std::string read_frame() {
  std::array<GLint, 4> viewport{};
  glGetIntegerv(GL_VIEWPORT, viewport.data());
  const auto [left, bottom, width, height] = viewport;
  std::string frame(reinterpret_cast<const char*>(&viewport[2]), 2 * sizeof(GLint));
  std::string row(4 * static_cast<size_t>(width), 0);
  for (GLint y = height - 1; y >= 0; --y) {
    glReadPixels(left, bottom + y, width, 1, GL_RGBA, GL_UNSIGNED_BYTE, row.data());
    for (size_t alpha = 3; alpha < row.size(); alpha += 4) row[alpha] = '\xFF';  // As a window is.
    frame += row;
  }
  return frame;
}

}  // namespace

extern "C" uint64_t SDL_GetTicks64() { return frames_saved * order("CAMERA_STEP"); }

extern "C" void SDL_GL_SwapWindow(void* /*window*/) {
  std::string frame = read_frame();
  if (frame == last_frame) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    return;
  }
  last_frame = std::move(frame);
  const std::string name = "frame_" + std::to_string(frames_saved++);
  std::ofstream(name, std::ios::binary) << last_frame;
  std::cout << name << '\n' << std::flush;
  if (frames_saved == order("CAMERA_FRAMES")) std::raise(SIGINT);  // SDL makes an SDL_QUIT of it.
}
