// The fields follow one another from the lowest bit: the mode as that many zeros and a one, the
// partition or the lone channel, the ends channel by channel, their parities, then the indices.
// The first index of each subset, its *anchor*, has no top bit, which swapping the ends makes 0.
#include "texels/bc7_block.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace baker {
namespace {

/// For each partition into two, a bit for each texel of the second subset.
constexpr std::array<uint16_t, 64> two_subsets{
    0xCCCC, 0x8888, 0xEEEE, 0xECC8, 0xC880, 0xFEEC, 0xFEC8, 0xEC80, 0xC800, 0xFFEC, 0xFE80,
    0xE800, 0xFFE8, 0xFF00, 0xFFF0, 0xF000, 0xF710, 0x008E, 0x7100, 0x08CE, 0x008C, 0x7310,
    0x3100, 0x8CCE, 0x088C, 0x3110, 0x6666, 0x366C, 0x17E8, 0x0FF0, 0x718E, 0x399C, 0xAAAA,
    0xF0F0, 0x5A5A, 0x33CC, 0x3C3C, 0x55AA, 0x9696, 0xA55A, 0x73CE, 0x13C8, 0x324C, 0x3BDC,
    0x6996, 0xC33C, 0x9966, 0x0660, 0x0272, 0x04E4, 0x4E40, 0x2720, 0xC936, 0x936C, 0x39C6,
    0x639C, 0x9336, 0x9CC6, 0x817E, 0xE718, 0xCCF0, 0x0FCC, 0x7744, 0xEE22};

/// For each partition into three, two bits for each texel that give its subset.
constexpr std::array<uint32_t, 64> three_subsets{
    0xAA685050, 0x6A5A5040, 0x5A5A4200, 0x5450A0A8, 0xA5A50000, 0xA0A05050, 0x5555A0A0, 0x5A5A5050,
    0xAA550000, 0xAA555500, 0xAAAA5500, 0x90909090, 0x94949494, 0xA4A4A4A4, 0xA9A59450, 0x2A0A4250,
    0xA5945040, 0x0A425054, 0xA5A5A500, 0x55A0A0A0, 0xA8A85454, 0x6A6A4040, 0xA4A45000, 0x1A1A0500,
    0x0050A4A4, 0xAAA59090, 0x14696914, 0x69691400, 0xA08585A0, 0xAA821414, 0x50A4A450, 0x6A5A0200,
    0xA9A58000, 0x5090A0A8, 0xA8A09050, 0x24242424, 0x00AA5500, 0x24924924, 0x24499224, 0x50A50A50,
    0x500AA550, 0xAAAA4444, 0x66660000, 0xA5A0A5A0, 0x50A050A0, 0x69286928, 0x44AAAA44, 0x66666600,
    0xAA444444, 0x54A854A8, 0x95809580, 0x96969600, 0xA85454A8, 0x80959580, 0xAA141414, 0x96960000,
    0xAAAA1414, 0xA05050A0, 0xA0A5A5A0, 0x96000000, 0x40804080, 0xA9A8A9A8, 0xAAAAAA44, 0x2A4A5254};

/// A hexadecimal digit for each partition: the anchor of the second subset of two, then those of
/// the second and the third of three. The first subset's is texel 0.
constexpr std::array<std::string_view, 3> later_anchors{
    "FFFFFFFFFFFFFFFFF282288F28228822FF6828FF28222FF66268FF22FFFFF22F",
    "33FF83FF88666533338F336A588685FF8F356A8FF3F5FFFF3F55585A5A8DFC33",
    "F883FF38FFFFFFF8F8F3F8F83F6AFFA8F3FAA89A6F8F3668F3FFFFFFFFFF3FF8"};

struct Subsets {
  Indices of_texels = 0;
  std::array<uint32_t, 3> anchors{};

  constexpr uint32_t of(size_t texel) const { return of_texels >> 4 * texel & 3; }

  /// Of a run of `bits` for each texel, those below the top bit of the anchor that is `position`th
  /// in reading order.
  uint64_t below_anchor(uint32_t position, uint32_t count, uint32_t bits) const {
    const bool swapped = count == 3 && position != 0 && anchors[2] < anchors[1];
    return (uint64_t{1} << (bits * (anchors[swapped ? 3 - position : position] + 1) - 1)) - 1;
  }
};

/// By the number of subsets less one, and the partition.
constexpr auto all_subsets = [] {
  std::array<std::array<Subsets, 64>, 3> all{};
  for (size_t partition = 0; partition < 64; ++partition) {
    const auto anchor = [&](size_t list) {
      const char digit = later_anchors[list][partition];
      return static_cast<uint32_t>(digit <= '9' ? digit - '0' : digit - 'A' + 10);
    };
    Subsets& two = all[1][partition];
    Subsets& three = all[2][partition];
    two.anchors = {0, anchor(0), 0};
    three.anchors = {0, anchor(1), anchor(2)};
    for (size_t texel = 0; texel < tile_texels; ++texel) {
      two.of_texels |= (Indices{two_subsets[partition]} >> texel & 1) << 4 * texel;
      three.of_texels |= Indices{three_subsets[partition] >> 2 * texel & 3} << 4 * texel;
    }
  }
  return all;
}();

constexpr auto all_partitions = [] {
  std::array<std::array<Partition, 64>, 3> all{};
  for (size_t kind = 0; kind < all.size(); ++kind) {
    for (size_t partition = 0; partition < 64; ++partition) {
      for (size_t texel = 0; texel < tile_texels; ++texel) {
        all[kind][partition][all_subsets[kind][partition].of(texel)] |=
            static_cast<uint16_t>(1 << texel);
      }
    }
  }
  return all;
}();

constexpr Indices every_texel = 0x1111111111111111;

class BitWriter {
 public:
  void put(uint64_t value, uint32_t count) {
    words_[at_ / 64] |= value << at_ % 64;
    if (at_ < 64) words_[1] |= value >> 1 >> (63 - at_);
    at_ += count;
  }
  Bc7Bytes bytes() const { return std::bit_cast<Bc7Bytes>(words_); }

 private:
  std::array<uint64_t, 2> words_{};
  uint32_t at_ = 0;
};

class BitReader {
 public:
  explicit BitReader(std::span<const std::byte, 16> bytes) {
    std::memcpy(words_.data(), bytes.data(), bytes.size());
  }
  uint32_t take(uint32_t count) { return static_cast<uint32_t>(take_long(count)); }
  /// Up to 63 bits.
  uint64_t take_long(uint32_t count) {
    const uint64_t value = words_[0] & ((uint64_t{1} << count) - 1);
    words_ = {words_[0] >> count | words_[1] << 1 << (63 - count), words_[1] >> count};
    return value;
  }

 private:
  std::array<uint64_t, 2> words_{};
};

/// Where a channel's ends are stored: the lone channel changes places with alpha.
uint32_t stored_channel(uint32_t place, uint32_t lone_channel) {
  return place == alpha_channel ? lone_channel : place == lone_channel ? alpha_channel : place;
}

/// If the index of a subset's anchor has its top bit set, swaps the ends in those `channels` and
/// inverts the subset's indices. That draws the same, and clears the bit. It does not branch.
void clear_anchor(const Subsets& subsets, uint32_t subset, uint32_t bits, Pixel channels,
                  Ends& ends, Indices& indices) {
  const Indices is_set = indices >> (4 * subsets.anchors[subset] + bits - 1) & 1;
  const Pixel differing = (ends[0] ^ ends[1]) & channels * static_cast<Pixel>(is_set);
  ends = {ends[0] ^ differing, ends[1] ^ differing};
  const Indices others = subsets.of_texels ^ every_texel * subset;
  indices ^= (~(others | others >> 1) & every_texel) * ((is_set << bits) - is_set);
}

void put_indices(BitWriter& out, Indices indices, uint32_t bits, const Subsets& subsets,
                 uint32_t subset_count) {
  uint64_t run = 0;
  for (size_t texel = 0; texel < tile_texels; ++texel) {
    run |= (indices >> 4 * texel & 15) << bits * texel;
  }
  for (uint32_t position = subset_count; position-- > 0;) {
    const uint64_t below = subsets.below_anchor(position, subset_count, bits);
    run = (run & below) | (run >> 1 & ~below);
  }
  out.put(run, bits * uint32_t{tile_texels} - subset_count);
}

/// Returns `bits` for each texel, the first texel's lowest.
uint64_t take_indices(BitReader& in, uint32_t bits, const Subsets& subsets, uint32_t subset_count) {
  uint64_t run = in.take_long(bits * uint32_t{tile_texels} - subset_count);
  for (uint32_t position = 0; position < subset_count; ++position) {
    const uint64_t below = subsets.below_anchor(position, subset_count, bits);
    run = (run & below) | (run & ~below) << 1;
  }
  return run;
}

/// The colour of each index.
template <uint32_t IndexBits>
std::array<Pixel, 1U << IndexBits> colours_along(const Ends& line) {
  constexpr uint32_t last = (1U << IndexBits) - 1;
  std::array<Pixel, last + 1> colours;
  for (uint32_t index = 0; index <= last; ++index) {
    const uint32_t share = (index * 64 + last / 2) / last;
    const auto mix_two_channels = [&](Pixel a, Pixel b) {
      constexpr Pixel mask = 0x00FF00FF;
      return ((a & mask) * (64 - share) + (b & mask) * share + 0x00200020) >> 6 & mask;
    };
    colours[index] =
        mix_two_channels(line[0], line[1]) | mix_two_channels(line[0] >> 8, line[1] >> 8) << 8;
  }
  return colours;
}

template <uint32_t Number>
std::array<Ends, 3> take_ends(BitReader& in, uint32_t lone_channel) {
  constexpr Bc7Mode mode = bc7_modes[Number];
  std::array<std::array<uint32_t, 4>, 6> fields{};
  for (uint32_t place = 0; place < 4; ++place) {
    for (uint32_t end = 0; end < 2 * mode.subsets; ++end) {
      fields[end][place] = in.take(place == alpha_channel ? mode.alpha_bits : mode.colour_bits);
    }
  }
  std::array<Ends, 3> ends{};
  const uint32_t parity_bits = mode.parity == Parity::none ? 0 : 1;
  uint32_t parity = 0;
  for (uint32_t end = 0; end < 2 * mode.subsets; ++end) {
    if (mode.parity != Parity::each_line || end % 2 == 0) parity = in.take(parity_bits);
    for (uint32_t place = 0; place < 4; ++place) {
      const uint32_t bits = place == alpha_channel ? mode.alpha_bits : mode.colour_bits;
      const uint32_t value =
          bits == 0 ? 255 : widened(fields[end][place] << parity_bits | parity, bits + parity_bits);
      ends[end / 2][end % 2] |= value << 8 * stored_channel(place, lone_channel);
    }
  }
  return ends;
}

/// Knowing the mode while compiling fixes every field's place.
template <uint32_t Number>
Bc7Bytes write_in_mode(Bc7Block block) {
  constexpr Bc7Mode mode = bc7_modes[Number];
  const Subsets& subsets = all_subsets[mode.subsets - 1][block.partition];
  const Pixel lone = mode.has_lone_channel() ? Pixel{0xFF} << 8 * block.lone_channel : 0;
  const bool swaps = block.swaps_index_bits;
  for (uint32_t subset = 0; subset < mode.subsets; ++subset) {
    clear_anchor(subsets, subset, swaps ? mode.second_index_bits : mode.index_bits, ~lone,
                 block.ends[subset], block.indices);
  }
  BitWriter out;
  out.put(1U << Number, Number + 1);
  out.put(block.partition, mode.partition_bits);
  if (mode.has_lone_channel()) {
    clear_anchor(subsets, 0, swaps ? mode.index_bits : mode.second_index_bits, lone, block.ends[0],
                 block.lone_indices);
    out.put((block.lone_channel + 1U) % 4, 2);
    if (Number == 4) out.put(swaps ? 1 : 0, 1);
  }
  for (uint32_t place = 0; place < 4; ++place) {
    const uint32_t bits = place == alpha_channel ? mode.alpha_bits : mode.colour_bits;
    const uint32_t channel = stored_channel(place, block.lone_channel);
    for (uint32_t end = 0; end < 2 * mode.subsets; ++end) {
      out.put(channel_of(block.ends[end / 2][end % 2], channel) >> (8 - bits), bits);
    }
  }
  for (uint32_t end = 0; mode.parity != Parity::none && end < 2 * mode.subsets;
       end += mode.parity == Parity::each_line ? 2 : 1) {
    out.put(block.ends[end / 2][end % 2] >> (7 - mode.colour_bits) & 1, 1);
  }
  if (swaps) std::swap(block.indices, block.lone_indices);
  put_indices(out, block.indices, mode.index_bits, subsets, mode.subsets);
  if (mode.has_lone_channel()) {
    put_indices(out, block.lone_indices, mode.second_index_bits, subsets, 1);
  }
  return out.bytes();
}

template <uint32_t Number>
void decode_in_mode(BitReader in, std::span<Pixel, tile_texels> texels) {
  constexpr Bc7Mode mode = bc7_modes[Number];
  in.take(Number + 1);
  const Subsets& subsets = all_subsets[mode.subsets - 1][in.take(mode.partition_bits)];
  const uint32_t lone_channel = (in.take(mode.has_lone_channel() ? 2 : 0) + 3) % 4;
  const bool swaps_index_bits = Number == 4 && in.take(1) != 0;
  const std::array<Ends, 3> ends = take_ends<Number>(in, lone_channel);

  std::array<std::array<Pixel, 1U << mode.index_bits>, mode.subsets> colours;
  for (uint32_t subset = 0; subset < mode.subsets; ++subset) {
    colours[subset] = colours_along<mode.index_bits>(ends[subset]);
  }
  uint64_t run = take_indices(in, mode.index_bits, subsets, mode.subsets);
  for (size_t texel = 0; texel < tile_texels; ++texel, run >>= mode.index_bits) {
    texels[texel] = colours[mode.subsets == 1 ? 0 : subsets.of(texel)][run % colours[0].size()];
  }
  if constexpr (mode.has_lone_channel()) {
    const Pixel lone = Pixel{0xFF} << 8 * lone_channel;
    const Pixel by_second_index = swaps_index_bits ? ~lone : lone;
    const auto second = colours_along<mode.second_index_bits>(ends[0]);
    run = take_indices(in, mode.second_index_bits, subsets, 1);
    for (size_t texel = 0; texel < tile_texels; ++texel, run >>= mode.second_index_bits) {
      texels[texel] =
          (texels[texel] & ~by_second_index) | (second[run % second.size()] & by_second_index);
    }
  }
}

}  // namespace

std::span<const Partition> partitions_of(const Bc7Mode& mode) {
  return std::span(all_partitions[mode.subsets - 1]).first(size_t{1} << mode.partition_bits);
}

Bc7Bytes write_bc7(const Bc7Block& block) {
  constexpr std::array writers{write_in_mode<0>, write_in_mode<1>, write_in_mode<2>,
                               write_in_mode<3>, write_in_mode<4>, write_in_mode<5>,
                               write_in_mode<6>, write_in_mode<7>};
  return writers[block.mode](block);
}

void decode_bc7(std::span<const std::byte, 16> bytes, std::span<Pixel, tile_texels> texels) {
  constexpr std::array decoders{decode_in_mode<0>, decode_in_mode<1>, decode_in_mode<2>,
                                decode_in_mode<3>, decode_in_mode<4>, decode_in_mode<5>,
                                decode_in_mode<6>, decode_in_mode<7>};
  const auto mode = static_cast<size_t>(std::countr_zero(static_cast<uint8_t>(bytes[0])));
  if (mode < decoders.size()) return decoders[mode](BitReader(bytes), texels);
  std::ranges::fill(texels, 0);  // The reserved mode.
}

}  // namespace baker
