// FlatBuffers' own check. It visits one table, so this file is compiled for size.
#include "index/index.hpp"

namespace atlasbin::detail {

bool is_flatbuffer(std::span<const std::byte> bytes) {
  flatbuffers::Verifier verifier(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
  return fb::VerifyIndexBuffer(verifier);
}

}  // namespace atlasbin::detail
