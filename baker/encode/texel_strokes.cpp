// Finds repeats among texel blocks, as LZ77 does. It tries the row above, the latest places that
// start with the same 16 bytes, and the latest with the same 8. Blocks that differ often share
// their ends or their indices, which is why a repeat need not be whole blocks.
#include "encode/texel_strokes.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "format.hpp"
#include "texel_transforms.hpp"

namespace baker {
namespace {

using atlasbin::format::TexelStroke;

/// A repeat of one unit would save no more than its stroke takes.
constexpr size_t shortest_texel_repeat = 2;

struct TexelRepeat {
  size_t at = 0, length = 0, distance = 0;
};

class TexelRepeatFinder {
 public:
  TexelRepeatFinder(std::span<const std::byte> band, size_t row_bytes, uint32_t depth)
      : count_(band.size() / sizeof(Unit)),
        row_(row_bytes / sizeof(Unit)),
        depth_(depth),
        hash_shift_(64 - std::min(15, static_cast<int>(std::bit_width(count_)))),
        units_(count_ + 4),
        latest_short_(size_t{1} << (64 - hash_shift_), nowhere),
        latest_long_(latest_short_),
        earlier_(count_) {
    std::memcpy(units_.data(), band.data(), band.size());
  }

  std::vector<TexelRepeat> find_all() {
    std::vector<TexelRepeat> repeats;
    for (size_t at = 0; at < count_;) {
      const TexelRepeat repeat = longest_at(at);
      // A short one gives way to a better one just after it.
      if (repeat.length < shortest_texel_repeat ||
          (repeat.length < 8 && longest_at(at + 1).length > repeat.length + 1)) {
        ++at;
      } else {
        repeats.push_back(repeat);
        at += repeat.length;
      }
    }
    return repeats;
  }

 private:
  using Unit = TexelStroke::Unit;
  static constexpr uint32_t nowhere = 0xFFFFFFFF;
  static constexpr uint64_t golden = atlasbin::format::golden;

  uint64_t pair_at(size_t at) const { return units_[at] | uint64_t{units_[at + 1]} << 32; }
  /// Distances are even, so odd places hash apart from even ones.
  uint64_t short_key(size_t at) const { return (pair_at(at) + at % 2) * golden; }
  size_t short_hash(size_t at) const { return static_cast<size_t>(short_key(at) >> hash_shift_); }
  size_t long_hash(size_t at) const {
    return static_cast<size_t>((short_key(at) + pair_at(at + 2)) * golden >> hash_shift_);
  }

  void remember_before(size_t end) {
    for (; remembered_ < end; ++remembered_) {
      const size_t at = remembered_;
      latest_short_[short_hash(at)] = static_cast<uint32_t>(at);
      // Of a run of equal blocks, the start offers all that the rest would.
      if (at >= 4 && pair_at(at) == pair_at(at - 4) && pair_at(at + 2) == pair_at(at - 2)) continue;
      earlier_[at] = std::exchange(latest_long_[long_hash(at)], static_cast<uint32_t>(at));
    }
  }

  TexelRepeat longest_at(size_t at) {
    remember_before(at);
    TexelRepeat best{at};
    const auto consider = [&](size_t distance) {
      if (distance > std::min(at, TexelStroke::max_distance) || distance % 2 != 0) return;
      const size_t most = std::min({distance, count_ - at, TexelStroke::max_length});
      const Unit* here = &units_[at];
      const Unit* there = here - distance;
      if (most <= best.length || here[best.length] != there[best.length]) return;
      const auto length = static_cast<size_t>(std::mismatch(here, here + most, there).first - here);
      if (length > best.length) best = {at, length, distance};
    };
    consider(row_);
    uint32_t place = latest_long_[long_hash(at)];
    for (uint32_t tries = 0; place != nowhere && tries < depth_; ++tries, place = earlier_[place]) {
      consider(at - place);
    }
    if (place = latest_short_[short_hash(at)]; place != nowhere) consider(at - place);
    return best;
  }

  size_t count_, row_;
  uint32_t depth_;
  int hash_shift_;
  std::vector<Unit> units_;  ///< With room to hash the last ones.
  std::vector<uint32_t> latest_short_, latest_long_;
  std::vector<uint32_t> earlier_;  ///< For each place, the one before it with the same long hash.
  size_t remembered_ = 0;
};

/// The shortest repeats take as long to load as any, and save the least. They stay only where they
/// add up to a fair share of the band.
void drop_slight_repeats(std::vector<TexelRepeat>& repeats, size_t units) {
  const auto is_slight = [](const TexelRepeat& repeat) {
    return repeat.length == shortest_texel_repeat;
  };
  for (const TexelRepeat& repeat : repeats) units -= repeat.length - 1;
  if (static_cast<size_t>(std::ranges::count_if(repeats, is_slight)) < units / 24) {
    std::erase_if(repeats, is_slight);
  }
}

}  // namespace

Bytes write_texel_strokes(std::span<const std::byte> band, size_t row_bytes, uint32_t depth) {
  constexpr size_t unit = sizeof(TexelStroke::Unit);
  std::vector<TexelRepeat> repeats = TexelRepeatFinder(band, row_bytes, depth).find_all();
  drop_slight_repeats(repeats, band.size() / unit);
  repeats.push_back({band.size() / unit});

  std::vector<uint32_t> words{0};  // The count, then the strokes.
  Bytes fresh;
  size_t at = 0;
  for (const TexelRepeat& repeat : repeats) {
    const auto before = band.subspan(at * unit, (repeat.at - at) * unit);
    fresh.insert(fresh.end(), before.begin(), before.end());
    for (; repeat.at - at > TexelStroke::max_fresh; at += TexelStroke::max_fresh) {
      words.push_back(TexelStroke::of(TexelStroke::max_fresh, 0, 0).bits);
    }
    words.push_back(TexelStroke::of(repeat.at - at, repeat.length, repeat.distance).bits);
    at = repeat.at + repeat.length;
  }
  words[0] = static_cast<uint32_t>(words.size() - 1);
  const auto strokes = std::as_bytes(std::span(words));
  fresh.insert(fresh.begin(), strokes.begin(), strokes.end());
  return fresh;
}

}  // namespace baker
