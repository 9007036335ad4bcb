#include "tools/forge.hpp"

namespace support {

namespace format = atlasbin::format;

void reseal(std::string& file) {
  if (file.size() < sizeof(format::FileHeader)) return;
  format::FileHeader& header = header_of(file);
  header.file_size = file.size();
  if (header.index_size < sizeof header || header.index_size > file.size()) return;
  const auto index = std::as_bytes(std::span(file)).first(header.index_size);
  const auto payload = std::as_bytes(std::span(file)).subspan(header.index_size);

  flatbuffers::Verifier verifier(reinterpret_cast<const uint8_t*>(index.data()), index.size());
  if (atlasbin::fb::VerifyIndexBuffer(verifier)) {
    // Each record is copied out, since a damaged index may have them at any alignment.
    const uint8_t* first = index_of(file).blocks()->Data();
    for (uint32_t i = 0, count = index_of(file).blocks()->size(); i < count; ++i) {
      atlasbin::fb::Block block;
      std::memcpy(&block, first + i * sizeof block, sizeof block);
      if (block.offset() > payload.size() || block.size() > payload.size() - block.offset()) {
        continue;
      }
      constexpr size_t checksum_offset = 8;
      overwrite(first + i * sizeof block, checksum_offset,
                format::checksum(payload.subspan(block.offset(), block.size())));
    }
  }
  header.index_checksum = format::index_checksum(index);
}

}  // namespace support
