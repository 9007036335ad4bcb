// Runs a game without a display, and reads the frames that programs/camera.cpp saves of it.
#pragma once

#include <fmt/format.h>

#include <cstring>

#include "image/decode.hpp"

#include "support/project.hpp"

namespace support {

/// The shell command that runs `game` until it has shown that many different frames. Its clock
/// moves on `step` milliseconds with each.
inline std::string filmed(const std::string& game, int frames, int step = 0) {
  return fmt::format(
      "timeout -s KILL 60 env SDL_VIDEODRIVER=offscreen LIBGL_ALWAYS_SOFTWARE=1 "
      "MESA_SHADER_CACHE_DISABLE=true LD_LIBRARY_PATH='{}/tests' LD_PRELOAD=libatlasbin_camera.so "
      "CAMERA_FRAMES={} CAMERA_STEP={} {}",
      BUILD_FOLDER, frames, step, game);
}

/// It also removes the file, so that no later run can pass on an old frame.
inline Picture filmed_frame(int number) {
  const std::string name = fmt::format("frame_{}", number);
  const std::string bytes = Project::read(name);
  fs::remove(name);
  std::array<int32_t, 2> size{};
  BOOST_TEST_REQUIRE(bytes.size() > sizeof size);
  std::memcpy(size.data(), bytes.data(), sizeof size);
  Picture frame(size[0], size[1]);
  BOOST_TEST_REQUIRE(bytes.size() == sizeof size + 4 * frame.pixels.size());
  std::memcpy(frame.pixels.data(), &bytes[sizeof size], 4 * frame.pixels.size());
  return frame;
}

inline Picture read_picture(const fs::path& path) {
  const baker::Image image = baker::read_image(path).image;
  Picture picture(image.width(), image.height());
  picture.pixels.assign(image.pixels().begin(), image.pixels().end());
  return picture;
}

}  // namespace support
