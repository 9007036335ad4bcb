// Opening and closing a file.
#include "index/index.hpp"
#include "platform/mapping.hpp"
#include "platform/memory.hpp"

namespace atlasbin {
namespace {

constexpr detail::Index empty_index{};

}  // namespace

Result<File> File::open(const detail::PathChar* path) {
  const auto mapping = detail::map_file(path);
  if (!mapping) return mapping.status();
  Result<File> file = from_bytes(*mapping);
  if (file) {
    const_cast<detail::Index*>(file->index_)->mapping = *mapping;
  } else {
    detail::unmap_file(*mapping);
  }
  return file;
}

Result<File> File::from_bytes(std::span<const std::byte> bytes) {
  detail::Index index;
  if (const Status status = detail::read_index(bytes, index); status != Status::ok) return status;

  const detail::Index* owned = detail::create<detail::Index>(index);
  if (owned == nullptr) return Status::out_of_memory;
  File file;
  file.index_ = owned;
  return file;
}

File::File() : index_(&empty_index) {}

File::File(File&& other) noexcept
    : index_(std::exchange(other.index_, &empty_index)), status_(other.status_) {}

File& File::operator=(File&& other) noexcept {
  File taken(std::move(other));
  std::swap(index_, taken.index_);
  status_ = taken.status_;
  return *this;
}

File::~File() {
  if (index_ == &empty_index) return;
  detail::unmap_file(index_->mapping);
  detail::destroy(index_);
}

uint32_t File::format_version() const { return index_->version; }

AlphaMode File::alpha_mode() const { return index_->alpha; }

}  // namespace atlasbin
