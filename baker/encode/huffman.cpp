// Builds Huffman's tree, cuts it off at the format's longest code, and mends the lengths so that
// the code is complete again. The codes are canonical, so only their lengths are stored.
#include "encode/huffman.hpp"

#include <algorithm>
#include <cstring>

#include "format.hpp"

namespace baker {
namespace {

using atlasbin::format::huffman::lanes;
using atlasbin::format::huffman::longest_code;

using LaneSizes = std::array<uint16_t, lanes>;
static_assert(atlasbin::format::max_block_pixels / lanes * longest_code / 8 <= UINT16_MAX);

/// How many codes have each length.
using LengthCounts = std::array<uint32_t, longest_code + 1>;

/// The depths of the leaves of Huffman's tree, cut off at the longest code. `weights` rise.
LengthCounts tree_depths(std::span<const uint32_t> weights) {
  // Leaves come first, then inner nodes, whose weights rise too.
  const size_t leaves = weights.size();
  std::array<uint32_t, 512> weight{};
  std::array<uint16_t, 512> parent{};
  std::ranges::copy(weights, weight.begin());
  const size_t root = 2 * leaves - 2;
  for (size_t node = leaves, leaf = 0, inner = leaves; node <= root; ++node) {
    for (int child = 0; child < 2; ++child) {
      const bool take_leaf = leaf < leaves && (inner == node || weight[leaf] <= weight[inner]);
      const size_t lightest = take_leaf ? leaf++ : inner++;
      weight[node] += weight[lightest];
      parent[lightest] = static_cast<uint16_t>(node);
    }
  }
  std::array<uint8_t, 512> depth{};
  LengthCounts counts{};
  for (size_t node = root; node-- > 0;) {
    depth[node] = static_cast<uint8_t>(std::min(depth[parent[node]] + size_t{1}, longest_code));
    if (node < leaves) ++counts[depth[node]];
  }
  return counts;
}

/// After the cut there are more codes than fit. Each step lengthens a shorter code by a bit, and
/// makes one of the longest its sibling.
void make_room(LengthCounts& counts) {
  size_t used = 0;
  for (size_t length = 1; length <= longest_code; ++length) {
    used += counts[length] << (longest_code - length);
  }
  for (; used > 1U << longest_code; --used) {
    size_t length = longest_code - 1;
    while (counts[length] == 0) --length;
    --counts[longest_code];
    --counts[length];
    counts[length + 1] += 2;
  }
}

/// Shorter codes come first, and those of one length go by their bytes.
std::array<uint16_t, 256> codes_of(const std::array<uint8_t, 256>& lengths) {
  std::array<uint32_t, longest_code + 2> next{};
  for (const uint8_t length : lengths) next[length + 1U] += length != 0 ? 2U : 0U;
  for (size_t length = 1; length < next.size(); ++length) next[length] += 2 * next[length - 1];
  std::array<uint16_t, 256> codes{};
  for (size_t byte = 0; byte < codes.size(); ++byte) {
    codes[byte] = static_cast<uint16_t>(next[lengths[byte]]++);
  }
  return codes;
}

}  // namespace

Histogram histogram_of(std::span<const uint8_t> stream) {
  // Equal neighbours would wait for each other in a single table.
  std::array<Histogram, 4> parts{};
  size_t i = 0;
  for (; i + 4 <= stream.size(); i += 4) {
    ++parts[0][stream[i]];
    ++parts[1][stream[i + 1]];
    ++parts[2][stream[i + 2]];
    ++parts[3][stream[i + 3]];
  }
  for (; i < stream.size(); ++i) ++parts[0][stream[i]];
  for (size_t byte = 0; byte < 256; ++byte) {
    parts[0][byte] += parts[1][byte] + parts[2][byte] + parts[3][byte];
  }
  return parts[0];
}

HuffmanCode::HuffmanCode(const Histogram& counts) {
  std::vector<uint32_t> rarest_first;  // Each is a count and then its byte.
  rarest_first.reserve(counts.size());
  for (uint32_t byte = 0; byte < counts.size(); ++byte) {
    if (counts[byte] != 0) rarest_first.push_back(counts[byte] << 8 | byte);
  }
  std::ranges::sort(rarest_first);
  std::vector<uint32_t> weights = rarest_first;
  for (uint32_t& weight : weights) weight >>= 8;
  LengthCounts left = tree_depths(weights);
  make_room(left);

  size_t bits = 0;
  size_t length = longest_code;
  for (const uint32_t entry : rarest_first) {
    while (left[length] == 0) --length;
    --left[length];
    lengths_[entry & 0xFF] = static_cast<uint8_t>(length);
    bits += (entry >> 8) * length;
  }
  coded_size_ = 1 + length_pairs() + sizeof(LaneSizes) + bits / 8 + lanes / 2;
}

size_t HuffmanCode::length_pairs() const {
  size_t last = lengths_.size() - 1;
  while (lengths_[last] == 0) --last;
  return last / 2 + 1;
}

void HuffmanCode::append(std::span<const uint8_t> stream, Bytes& out) const {
  const size_t pairs = length_pairs();
  out.push_back(static_cast<std::byte>(pairs));
  for (size_t pair = 0; pair < pairs; ++pair) {
    out.push_back(static_cast<std::byte>(lengths_[2 * pair] | lengths_[2 * pair + 1] << 4));
  }

  // All of it is written backwards, as it is read: the last lane first, each from its top bit.
  const std::array<uint16_t, 256> codes = codes_of(lengths_);
  Bytes coded(coded_size_ + lanes + sizeof(uint64_t));
  std::byte* const end = coded.data() + coded.size();
  std::byte* to = end;
  LaneSizes sizes{};
  for (size_t lane = lanes; lane-- > 0;) {
    const std::byte* lane_end = to;
    uint64_t bits = 0;
    size_t held = 0;
    for (ptrdiff_t at = std::ssize(stream) - 1 - static_cast<ptrdiff_t>(lane); at >= 0;) {
      for (int i = 0; i < 5 && at >= 0; ++i, at -= ptrdiff_t{lanes}) {
        const uint8_t byte = stream[static_cast<size_t>(at)];
        bits = bits << lengths_[byte] | codes[byte];
        held += lengths_[byte];
      }
      const uint64_t word = bits << (64 - held);
      std::memcpy(to - sizeof word, &word, sizeof word);
      to -= held / 8;
      held %= 8;
    }
    to -= held != 0 ? 1 : 0;
    sizes[lane] = static_cast<uint16_t>(lane_end - to);
  }
  const auto size_bytes = std::as_bytes(std::span(sizes));
  out.insert(out.end(), size_bytes.begin(), size_bytes.end());
  out.insert(out.end(), to, end);
}

}  // namespace baker
