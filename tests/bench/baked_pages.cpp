#include "baked_pages.hpp"

namespace bench {

void require(atlasbin::Status status) {
  if (status != atlasbin::Status::ok) throw std::runtime_error(atlasbin::message(status));
}

void require(atlasbin_status status) { require(static_cast<atlasbin::Status>(status)); }

atlasbin::File open_baked(const std::filesystem::path& path) {
  auto file = atlasbin::File::open(path);
  require(file.status());
  return *std::move(file);
}

std::shared_ptr<atlasbin_file> open_baked_in_c(const std::filesystem::path& path) {
  atlasbin_file* file = nullptr;
  require(atlasbin_open(path.c_str(), &file));
  return {file, atlasbin_close};
}

void load_on_this_thread(const atlasbin::File& file,
                         const std::function<void(const atlasbin::Band&)>& use) {
  require(atlasbin::load_pages(file, use, 1).status);
}

double stored_bytes(const atlasbin::File& file) {
  size_t bytes = 0;
  for (const atlasbin::Page& page : file.pages()) {
    for (uint32_t block = 0; block < page.block_count; ++block) {
      bytes += file.block(page.id, block)->stored.size();
    }
  }
  return static_cast<double>(bytes);
}

}  // namespace bench
