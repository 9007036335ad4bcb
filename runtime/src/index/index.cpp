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

/// False when the elements are misaligned, which the FlatBuffers verifier does not check.
template <class T, class Vector>
bool point_at(const Vector* vector, std::span<const T>& elements) {
  if (vector == nullptr || vector->size() == 0) return true;
  if (reinterpret_cast<uintptr_t>(vector->Data()) % alignof(T) != 0) return false;
  elements = {reinterpret_cast<const T*>(vector->Data()), vector->size()};
  return true;
}

bool point_at_arrays(const fb::Index& root, Index& index) {
  return point_at(root.names(), index.names) && point_at(root.atlases(), index.atlases) &&
         point_at(root.styles(), index.styles) && point_at(root.sprites(), index.sprites) &&
         point_at(root.trims(), index.trims) && point_at(root.pilots(), index.pilots) &&
         point_at(root.slots(), index.slots) && point_at(root.pages(), index.pages) &&
         point_at(root.fonts(), index.fonts) && point_at(root.blocks(), index.blocks) &&
         point_at(root.animations(), index.animations) &&
         point_at(root.animations_by_name(), index.animations_by_name) &&
         point_at(root.playbacks(), index.playbacks) && point_at(root.frames(), index.frames) &&
         point_at(root.timings(), index.timings) && point_at(root.slices(), index.slices) &&
         point_at(root.boxes(), index.boxes) && point_at(root.page_specs(), index.page_specs) &&
         point_at(root.groups(), index.groups) && point_at(root.group_pages(), index.group_pages) &&
         point_at(root.companions(), index.companions) &&
         point_at(root.size_remainders(), index.size_remainders) &&
         point_at(root.exact_slices(), index.exact_slices) &&
         point_at(root.exact_boxes(), index.exact_boxes);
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

  if (!is_flatbuffer(file.first(header.index_size))) return Status::malformed;
  const fb::Index& root = *fb::GetIndex(file.data());
  if (!point_at_arrays(root, index)) return Status::malformed;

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
  index.styles_are_ordered = std::ranges::is_sorted(index.styles, {}, place_of);
  index.payload = file.subspan(header.index_size);
  return is_consistent(index) ? Status::ok : Status::malformed;
}

}  // namespace atlasbin::detail
