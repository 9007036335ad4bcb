#include "index/index.hpp"

#include <algorithm>

#include "format.hpp"

namespace atlasbin::detail {
namespace {

Status read_header(std::span<const std::byte> file, format::FileHeader& header) {
  if (file.size() < offsetof(format::FileHeader, index_checksum) ||
      !fb::IndexBufferHasIdentifier(file.data())) {
    return Status::not_atlasbin;
  }
  if (file.size() < sizeof header) return Status::truncated;
  std::memcpy(&header, file.data(), sizeof header);

  if (header.version > format::version) return Status::newer_format;
  if (header.file_size > file.size()) return Status::truncated;
  if (header.version == 0 || header.file_size != file.size() || header.index_size < sizeof header ||
      header.index_size > file.size() || header.index_size > format::max_index_bytes ||
      header.index_size % format::payload_alignment != 0) {
    return Status::malformed;
  }
  const bool intact =
      format::index_checksum(file.first(header.index_size)) == header.index_checksum;
  return intact ? Status::ok : Status::bad_checksum;
}

}  // namespace

Status Index::check(const fb::Block& block) const {
  return format::checksum(stored(block)) == block.checksum() ? Status::ok : Status::bad_checksum;
}

Status read_index(std::span<const std::byte> file, Index& index) {
  if (reinterpret_cast<uintptr_t>(file.data()) % format::index_alignment != 0) {
    return Status::misaligned;
  }
  format::FileHeader header{};
  if (const Status status = read_header(file, header); status != Status::ok) return status;

  if (!find_arrays(file.first(header.index_size), index)) return Status::malformed;
  const fb::Index& root = *fb::GetIndex(file.data());

  if (root.alpha() > fb::AlphaMode::MAX) return Status::unsupported;
  for (const fb::Block& block : index.blocks) {
    if (block.transform() > fb::Transform::MAX) return Status::unsupported;
  }
  for (const fb::PageSpec& spec : index.page_specs) {
    if (spec.format() > fb::PageFormat::MAX) return Status::unsupported;
  }
  index.version = header.version;
  index.alpha = static_cast<AlphaMode>(root.alpha());
  index.fingerprint = root.fingerprint();
  index.animation_fingerprint = root.animation_fingerprint();
  index.styles_are_ordered = std::ranges::is_sorted(index.styles, {}, atlas_and_page_of);
  index.payload = file.subspan(header.index_size);
  return is_consistent(index) ? Status::ok : Status::malformed;
}

}  // namespace atlasbin::detail
