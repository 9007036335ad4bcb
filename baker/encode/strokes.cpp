// Finds repeats among pixels, as LZ77 does among bytes. At each place it tries the background, the
// row above, the latest distance, a run of one colour, and earlier places that start with the same
// three pixels. It takes the repeat that saves the most bits, by the rough costs below.
#include "encode/strokes.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstring>
#include <utility>

namespace baker {
namespace {

// What a stroke costs in bits, with its time to load, by where it repeats from.
constexpr int32_t background_bits = 20;
constexpr int32_t above_bits = 30;
constexpr int32_t same_distance_bits = 34;
constexpr int32_t new_distance_bits = 44;
constexpr int32_t run_bits = 60;
constexpr int32_t pattern_bits = 100;

// The same for a fresh colour, in art that has few colours and in art that has many.
constexpr int32_t few_bits = 11;
constexpr int32_t many_bits = 15;

/// A repeat of this many pixels ends the search for a better one.
constexpr size_t long_enough = 32;

constexpr size_t largest_byte = 255;

/// Where the sample of that number lies, below `count`. Steps of the golden ratio spread evenly,
/// and never fall in with a sheet's grid.
size_t sample_place(uint64_t number, size_t count) {
  return static_cast<size_t>((number * 0x9E3779B9 & 0xFFFFFFFF) * count >> 32);
}

/// The colour that most often fills a stretch of pixels, going by a sample.
Pixel background_of(std::span<const Pixel> band) {
  constexpr size_t samples = 256;
  constexpr size_t stretch = 3;
  std::vector<Pixel> flat;
  for (size_t i = 0; i < samples && band.size() > stretch; ++i) {
    const size_t at = sample_place(i, band.size() - stretch);
    if (band[at] == band[at + stretch]) flat.push_back(band[at]);
  }
  std::ranges::sort(flat);
  Pixel commonest = band[0];
  ptrdiff_t most = 0;
  for (auto first = flat.begin(); first != flat.end();) {
    const auto last = std::upper_bound(first, flat.end(), *first);
    if (last - first > most) commonest = *first;
    most = std::max(most, last - first);
    first = last;
  }
  return commonest;
}

uint64_t pair_at(const Pixel* pixels) {
  uint64_t pair = 0;
  std::memcpy(&pair, pixels, sizeof pair);
  return pair;
}

/// Takes the repeat that saves most at each place, and remembers places in hash chains.
class StrokeFinder {
 public:
  StrokeFinder(std::span<const Pixel> band, size_t width, const Search& search)
      : band_(band),
        width_(width),
        search_(search),
        hash_bits_(std::clamp(static_cast<int>(std::bit_width(band.size())), 8, 16)),
        latest_(size_t{1} << hash_bits_),
        earlier_(std::make_unique_for_overwrite<uint32_t[]>(band.size())),
        last_distance_(width) {
    strokes_.background = background_of(band);
    strokes_.colours.reserve(band.size());
    earlier_[0] = 0;
  }

  Strokes find() && {
    for (size_t at = 0; (at = next_candidate(at)) + hashed_pixels <= band_.size();) {
      Repeat repeat = best_at(at);
      if (repeat.saving == 0) {
        ++at;
        continue;
      }
      if (search_.looks_ahead && repeat.distance != 0 && repeat.end - at < long_enough &&
          at + 1 + hashed_pixels <= band_.size()) {
        remember(++at);
        const Repeat later = best_at(at);
        if (later.saving > repeat.saving + search_.fresh_bits / 2) repeat = later;
      }
      add(repeat);
      // Only the tail of a long repeat is remembered. The rest can be found where it came from.
      const size_t tail = repeat.distance == 0 ? hashed_pixels - 1 : long_enough;
      at = std::max(at + 1, repeat.end - std::min(repeat.end, tail));
      for (; at < repeat.end && at + hashed_pixels <= band_.size(); ++at) remember(at);
      at = repeat.end;
    }
    add({band_.size(), band_.size(), 0, 0});
    return std::move(strokes_);
  }

 private:
  static constexpr size_t hashed_pixels = 3;

  struct Repeat {
    size_t start = 0;
    size_t end = 0;
    size_t distance = 0;
    int32_t saving = 0;  ///< In bits.
  };

  /// Returns the last place whose pixels had the same hash, or 0.
  size_t remember(size_t at) {
    using atlasbin::format::golden;
    const uint64_t hash = (pair_at(&band_[at]) * golden + band_[at + 2]) * golden;
    uint32_t& latest = latest_[hash >> (64 - hash_bits_)];
    if (latest != at) earlier_[at] = latest;
    // Of a run of one colour, only the start is worth finding again.
    const bool in_run = at != 0 && pair_at(&band_[at - 1]) == pair_at(&band_[at + 1]);
    latest = in_run ? latest : static_cast<uint32_t>(at);
    return earlier_[at];
  }

  /// Remembers places up to the first where a repeat may start. Noisy art spends its time here.
  size_t next_candidate(size_t at) {
    const uint64_t backgrounds = strokes_.background * uint64_t{0x100000001};
    for (; at + hashed_pixels <= band_.size(); ++at) {
      const size_t earlier = remember(at);
      const uint64_t pair = pair_at(&band_[at]);
      const auto two_repeat = [&](size_t distance) {
        return distance <= at && pair_at(&band_[at - distance]) == pair;
      };
      const auto three_repeat = [&](size_t distance) {
        return two_repeat(distance) && band_[at + 2 - distance] == band_[at + 2];
      };
      if (pair == backgrounds || three_repeat(at - earlier) || three_repeat(1) ||
          two_repeat(width_) || two_repeat(last_distance_)) {
        break;
      }
    }
    return at;
  }

  Repeat best_at(size_t at) const {
    Repeat best;
    if (band_[at] == strokes_.background) {
      const Pixel background = strokes_.background;
      size_t end = at + 1;
      while (end < band_.size() && band_[end] == background) ++end;
      keep_if_better(best, {at, end, 0}, background_bits);
    }
    try_distance(best, at, width_, above_bits);
    if (last_distance_ != width_) try_distance(best, at, last_distance_, same_distance_bits);
    try_distance(best, at, 1, run_bits);
    // Every stretch of background has the same hash, which says nothing of what follows it.
    const size_t enough = best.saving != 0 && best.distance == 0 ? hashed_pixels : long_enough;
    size_t earlier = earlier_[at];
    for (uint32_t tried = 0; tried < search_.depth && earlier != 0 && best.end < at + enough;
         ++tried) {
      try_distance(best, at, at - earlier, new_distance_bits);
      earlier = earlier_[earlier];
    }
    return best;
  }

  void try_distance(Repeat& best, size_t at, size_t distance, int32_t bits) const {
    if (distance > at) return;
    const Pixel* pixels = band_.data();
    // Only a repeat that reaches past the best so far is likely to beat it.
    const size_t shortest = bits < new_distance_bits ? 2 : hashed_pixels;
    const size_t probe = std::min(band_.size(), std::max(best.end + 1, at + shortest)) - 2;
    if (pair_at(pixels + probe) != pair_at(pixels + probe - distance)) return;
    size_t end = at;
    while (end + 2 <= band_.size() && pair_at(pixels + end) == pair_at(pixels + end - distance)) {
      end += 2;
    }
    if (end < band_.size() && pixels[end] == pixels[end - distance]) ++end;
    if (end == at) return;
    size_t start = at;
    while (start > std::max(painted_, distance) &&
           pixels[start - 1] == pixels[start - 1 - distance]) {
      --start;
    }
    // A repeat from less than a vector back overlaps itself, and is slower for the reader to copy.
    if (distance < 16) bits = distance == 1 ? run_bits : pattern_bits;
    keep_if_better(best, {start, end, distance}, bits);
  }

  void keep_if_better(Repeat& best, Repeat repeat, int32_t bits) const {
    repeat.saving = static_cast<int32_t>(repeat.end - repeat.start) * search_.fresh_bits - bits;
    if (repeat.saving > best.saving) best = repeat;
  }

  /// Splits counts that do not fit a byte over several strokes.
  void add(const Repeat& repeat) {
    strokes_.colours.insert(strokes_.colours.end(), band_.data() + painted_,
                            band_.data() + repeat.start);
    size_t fresh = repeat.start - painted_;
    size_t length = repeat.end - repeat.start;
    while (fresh + length != 0) {
      const size_t fresh_part = std::min(fresh, largest_byte);
      const size_t length_part = fresh_part == fresh ? std::min(length, largest_byte) : 0;
      strokes_.fresh_counts.push_back(static_cast<uint8_t>(fresh_part));
      strokes_.lengths.push_back(static_cast<uint8_t>(length_part));
      strokes_.distances.push_back(length_part != 0 ? static_cast<uint32_t>(repeat.distance) : 0);
      fresh -= fresh_part;
      length -= length_part;
    }
    painted_ = repeat.end;
    if (repeat.distance > 1 && repeat.distance != width_) last_distance_ = repeat.distance;
  }

  std::span<const Pixel> band_;
  size_t width_;
  Search search_;
  int hash_bits_;
  std::vector<uint32_t> latest_;         ///< By hash.
  std::unique_ptr<uint32_t[]> earlier_;  ///< For each place remembered, the one before it.
  size_t last_distance_;
  size_t painted_ = 0;  ///< How many pixels the strokes so far cover.
  Strokes strokes_;
};

}  // namespace

int32_t likely_fresh_bits(std::span<const Pixel> band) {
  std::bitset<1 << 14> seen;
  int32_t samples = 1;
  int32_t new_colours = 0;
  for (size_t i = 0; i < std::min<size_t>(band.size() - 1, 8192) && samples < 1024; ++i) {
    const size_t at = sample_place(i, band.size() - 1);
    if (band[at] == band[at + 1]) continue;
    const size_t hash = band[at] * 0x9E3779B1U >> 18;
    ++samples;
    new_colours += seen[hash] ? 0 : 1;
    seen[hash] = true;
  }
  return few_bits + (many_bits - few_bits) * new_colours / samples;
}

Strokes find_strokes(std::span<const Pixel> band, size_t width, const Search& search) {
  return StrokeFinder(band, width, search).find();
}

}  // namespace baker
