#pragma once

#include <filesystem>
#include <memory>

#include "renderer.hpp"

/// A baked file and its textures, which follow the file as it is baked again.
class Art {
 public:
  /// Throws if the file does not load.
  explicit Art(std::filesystem::path path);
  ~Art();

  /// Reloads first if the file has changed. If the new one does not load, the old art stays.
  const gles::Textures& latest();

 private:
  struct Bake;

  std::filesystem::path path_;
  std::filesystem::file_time_type written_;
  std::unique_ptr<Bake> bake_;
};
