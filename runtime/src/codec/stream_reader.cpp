#include "codec/stream_reader.hpp"

#include "codec/huffman.hpp"
#include "codec/packed.hpp"

namespace atlasbin::detail {
namespace {

/// Returns the size of the one zstd frame that `stored` starts with.
std::optional<size_t> decode_frame(const Workspace& workspace, Stream stored,
                                   std::span<uint8_t> out) {
  const size_t size = ZSTD_findFrameCompressedSize(stored.data(), stored.size());
  if (ZSTD_isError(size) != 0 ||
      !workspace.decompress(stored.first(size), std::as_writable_bytes(out))) {
    return std::nullopt;
  }
  return size;
}

/// Turns each step into the sum of those up to it.
void add_up(std::span<uint8_t> steps) {
  constexpr size_t together = 8;
  uint8_t sum = 0;
  for (size_t at = 0; at < steps.size(); at += together) {
    uint8_t* step = &steps[at];
    repeat<together>([&](size_t i) { step[i] = sum = static_cast<uint8_t>(sum + step[i]); });
  }
}

}  // namespace

Stream StreamReader::next(size_t size, Scratch& scratch) {
  const auto out = scratch.take<uint8_t>(size);
  read(out, scratch, format::Coding::sums);
  return out;
}

void StreamReader::read(std::span<uint8_t> out, Scratch scratch, format::Coding last_allowed) {
  if (!out.empty()) {
    std::optional<size_t> used;
    if (!rest_.empty() && format::Coding{rest_[0]} <= last_allowed) {
      const format::Coding coding{rest_[0]};
      rest_ = rest_.subspan(1);
      used = decode(coding, out, scratch);
    }
    rest_ = rest_.subspan(used.value_or(rest_.size()));
    if (!used) std::memset(out.data(), 0, out.size());
    sound_ = sound_ && used;
  }
  std::memset(out.data() + out.size(), 0, batch);
}

std::optional<size_t> StreamReader::decode(format::Coding coding, std::span<uint8_t> out,
                                           Scratch scratch) {
  switch (coding) {
    case format::Coding::raw:
      if (rest_.size() < out.size()) break;
      std::memcpy(out.data(), rest_.data(), out.size());
      return out.size();
    case format::Coding::constant:
      if (rest_.empty()) break;
      std::memset(out.data(), rest_[0], out.size());
      return 1;
    case format::Coding::huffman:
      return decode_huffman(rest_, out, vector_size());
    case format::Coding::zstd:
      return decode_frame(workspace_, rest_, out);
    case format::Coding::packed: {
      const auto widths = scratch.take<uint8_t>((out.size() - 1) / format::packed_group / 2 + 1);
      read(widths, scratch, format::Coding::zstd);
      return unpack_groups(widths, rest_, out, vector_size());
    }
    case format::Coding::sums:
      read(out, scratch, format::Coding::packed);
      add_up(out);
      return 0;
  }
  return std::nullopt;
}

}  // namespace atlasbin::detail
