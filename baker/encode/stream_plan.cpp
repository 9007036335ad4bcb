// Each coding's cost is its size plus a price for the time that it takes to load. All but zstd's
// can be worked out without coding the stream, so zstd is tried last, and only where it may pay.
#include "encode/stream_plan.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace baker {
namespace {

using atlasbin::format::packed_group;

constexpr uint64_t each_byte = 0x0101010101010101;

/// The bytes of a group, with 0, -1, 1, -2 turned into 0, 1, 2, 3. Zeros follow the stream's end.
uint64_t folded_group(const Stream& stream, size_t group) {
  const size_t first = group * packed_group;
  uint64_t bytes = 0;
  if (first + packed_group <= stream.size()) {
    std::memcpy(&bytes, &stream[first], sizeof bytes);
  } else if (first < stream.size()) {
    std::memcpy(&bytes, &stream[first], stream.size() - first);
  }
  return (bytes << 1 & ~each_byte) ^ (bytes >> 7 & each_byte) * 0xFF;
}

/// How many bits the group's largest byte needs.
uint32_t width_of(uint64_t group) {
  group |= group >> 32;
  group |= group >> 16;
  group |= group >> 8;
  return static_cast<uint32_t>(std::bit_width((group & 0xFF) << 1 | 1)) - 1;
}

void append_groups(const Stream& stream, Bytes& out) {
  const size_t start = out.size();
  out.resize(start + stream.size() + 2 * packed_group);
  std::byte* to = &out[start];
  for (size_t group = 0; group * packed_group < stream.size(); ++group) {
    const uint64_t values = folded_group(stream, group);
    const uint64_t rows = atlasbin::format::mirror_group(values);
    const uint32_t width = width_of(values);
    const uint64_t kept = rows >> ((64 - 8 * width) % 64);
    std::memcpy(to, &kept, sizeof kept);
    to += width;
  }
  out.resize(static_cast<size_t>(to - out.data()));
}

}  // namespace

StreamPlan::StreamPlan(Stream stream, StreamKind kind, const Prices& prices)
    : stream_(std::move(stream)), cost_(stream_.size()) {
  if (std::ranges::all_of(stream_, [&](uint8_t byte) { return byte == stream_[0]; })) {
    choose_if_cheaper(Coding::constant, 1);
    return;
  }
  if (kind == StreamKind::steps) weigh_packed(prices);
  if (kind == StreamKind::smooth) weigh_sums(prices);
  const size_t price = prices.huffman_table + stream_.size() * prices.huffman / 100;
  // Huffman coding needs a bit a byte, even for a smooth gradient.
  const size_t least_size = stream_.size() / 8;
  may_be_regular_ = true;
  if (price + least_size >= cost_) return;
  code_.emplace(histogram_of(stream_));
  choose_if_cheaper(Coding::huffman, code_->coded_size() + price);
  may_be_regular_ = code_->coded_size() < 2 * least_size;
}

bool StreamPlan::choose_if_cheaper(Coding coding, size_t cost) {
  if (cost >= cost_) return false;
  coding_ = coding;
  cost_ = cost;
  return true;
}

void StreamPlan::weigh_packed(const Prices& prices) {
  Stream width_pairs((stream_.size() - 1) / packed_group / 2 + 1);
  size_t size = 1;
  for (size_t pair = 0; pair < width_pairs.size(); ++pair) {
    const uint32_t first = width_of(folded_group(stream_, 2 * pair));
    const uint32_t second = width_of(folded_group(stream_, 2 * pair + 1));
    width_pairs[pair] = static_cast<uint8_t>(first | second << 4);
    size += first + second;
  }
  inner_ = std::make_unique<StreamPlan>(std::move(width_pairs), StreamKind::plain, prices);
  choose_if_cheaper(Coding::packed, size + inner_->cost() + stream_.size() * prices.packed / 100);
}

void StreamPlan::weigh_sums(const Prices& prices) {
  Stream steps(stream_.size());
  std::adjacent_difference(stream_.begin(), stream_.end(), steps.begin());
  inner_ = std::make_unique<StreamPlan>(std::move(steps), StreamKind::steps, prices);
  choose_if_cheaper(Coding::sums, 1 + inner_->cost() + stream_.size() * prices.sums / 100);
}

void StreamPlan::try_zstd(Compressor& compressor, bool thorough, const Prices& prices) {
  if (coding_ == Coding::packed || coding_ == Coding::sums) {
    cost_ -= inner_->cost();
    inner_->try_zstd(compressor, thorough, prices);
    cost_ += inner_->cost();
  }
  const size_t price = prices.zstd_frame + stream_.size() * prices.zstd / 100;
  if (coding_ == Coding::constant || price >= cost_ || !(thorough || may_be_regular_)) return;
  // Each match costs the reader more time than a few literals would.
  constexpr int long_matches = 7;
  const auto bytes = std::as_bytes(std::span(stream_));
  frame_ = thorough ? compressor.compress(bytes, 19) : compressor.compress(bytes, 1, long_matches);
  // Unless only size counts, a frame's bytes count double, as zstd is slow to read them.
  choose_if_cheaper(Coding::zstd, frame_.size() * (thorough ? 1 : 2) + price);
}

void StreamPlan::append_to(Bytes& out) const {
  if (stream_.empty()) return;
  out.push_back(static_cast<std::byte>(coding_));
  const auto append = [&](std::span<const std::byte> bytes) {
    out.insert(out.end(), bytes.begin(), bytes.end());
  };
  switch (coding_) {
    case Coding::raw:
      return append(std::as_bytes(std::span(stream_)));
    case Coding::constant:
      return out.push_back(std::byte{stream_[0]});
    case Coding::huffman:
      return code_->append(stream_, out);
    case Coding::zstd:
      return append(frame_);
    case Coding::packed:
      inner_->append_to(out);
      return append_groups(stream_, out);
    case Coding::sums:
      return inner_->append_to(out);
  }
}

}  // namespace baker
