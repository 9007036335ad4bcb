#include "art.hpp"

#include <cstdio>
#include <fstream>
#include <utility>

namespace {

std::vector<char> read_file(const std::filesystem::path& path) {
  std::vector<char> bytes(file_size(path));
  std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes));
  return bytes;
}

}  // namespace

/// One version of the file. It is read into memory, as Windows will not replace a mapped file.
struct Art::Bake {
  Bake(const std::filesystem::path& path, const Bake* older)
      : bytes(read_file(path)),
        file(*atlasbin::File::from_bytes(std::as_bytes(std::span(bytes)))),
        textures(older != nullptr ? gles::Textures(file, older->textures) : gles::Textures(file)) {}

  std::vector<char> bytes;
  atlasbin::File file;
  gles::Textures textures;
};

Art::Art(std::filesystem::path path)
    : path_(std::move(path)),
      written_(last_write_time(path_)),
      bake_(std::make_unique<Bake>(path_, nullptr)) {}

Art::~Art() = default;

const gles::Textures& Art::latest() {
  std::error_code missing;
  const auto written = last_write_time(path_, missing);
  if (!missing && std::exchange(written_, written) != written) {
    try {
      bake_ = std::make_unique<Bake>(path_, bake_.get());
    } catch (const std::exception& problem) {
      std::fprintf(stderr, "cannot reload: %s\n", problem.what());
    }
  }
  return bake_->textures;
}
