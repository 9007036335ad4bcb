// Ranks BC7's partitions without fitting any. What a line cannot express is the variance of its
// texels off their main axis, and that follows from sums of their channels and of the products of
// those. Such sums add up, so a table of them for each part of each row serves all 64 partitions.
#include "texels/partitions.hpp"

#include <algorithm>

#include "texels/lanes.hpp"

namespace baker {
namespace {

/// `L` is a kind of Lanes, and `N` the number of channels.
template <class L, size_t N>
class PartitionRanker {
 public:
  /// Takes a ranking for each lane, or fewer.
  LANES_INLINE PartitionRanker(std::span<const PartitionRanking> rankings, Channels channels) {
    std::array<Ints, tile_texels> pixels;
    for (size_t lane = 0; lane < L::count; ++lane) {
      const Pixel* tile = rankings[std::min(lane, rankings.size() - 1)].tile;
      for (size_t i = 0; i < tile_texels; ++i) set_lane(pixels[i], lane, tile[i]);
    }
    const Colour origin = as_drawn(pixels[5], channels);  // Small numbers keep their digits.
    for (size_t row = 0; row < 4; ++row) {
      rows_[row][0] = {};
      for (size_t x = 0; x < 4; ++x) {
        const Sums texel = sums_of(as_drawn(pixels[4 * row + x], channels), origin);
        for (size_t earlier = 0; earlier < size_t{1} << x; ++earlier) {
          Sums& sums = rows_[row][earlier | size_t{1} << x];
          for (size_t k = 0; k < sums.size(); ++k) sums[k] = rows_[row][earlier][k] + texel[k];
        }
      }
    }
  }

  LANES_INLINE void rank(std::span<PartitionRanking> rankings, const Bc7Mode& mode) const {
    // A float that is not negative sorts as its bits do. The lowest six give way to the partition.
    std::array<Floats, PartitionRanking::size> best;
    best.fill(Floats{} + 1e30F);
    const std::span<const Partition> partitions = partitions_of(mode);
    for (size_t partition = 0; partition < partitions.size(); ++partition) {
      Floats error{};
      for (size_t subset = 0; subset < mode.subsets; ++subset) {
        error += likely_error(partitions[partition][subset]);
      }
      const Ints bits = same_bits<Ints>(greater(error, Floats{} + 1));
      auto entry = same_bits<Floats>((bits & ~63) | static_cast<int32_t>(partition));
      for (Floats& place : best) {
        const Floats worse = greater(place, entry);
        place = lesser(place, entry);
        entry = worse;
      }
    }
    for (size_t lane = 0; lane < rankings.size(); ++lane) {
      for (size_t place = 0; place < best.size(); ++place) {
        rankings[lane].partitions[place] = lane_of<uint32_t>(best[place], lane) & 63;
        rankings[lane].errors[place] = lane_of<float>(best[place], lane);
      }
    }
  }

 private:
  using Floats = L::Floats;
  using Ints = L::Ints;
  using Colour = std::array<Floats, N>;
  /// Of each channel, then of the product of each pair.
  using Sums = std::array<Floats, N + N*(N + 1) / 2>;

  static constexpr size_t pair(size_t c, size_t k) { return N + c * (c + 1) / 2 + k; }

  /// Straight colour fades with alpha, so that distances are the errors that show.
  LANES_INLINE static Colour as_drawn(const Ints& pixel, Channels channels) {
    Colour colour;
    for (size_t c = 0; c < N; ++c) colour[c] = L::floats(pixel >> static_cast<int>(8 * c) & 0xFF);
    if (N == 4 && channels == Channels::straight) {
      for (size_t c = 0; c < 3; ++c) colour[c] *= colour[N - 1] * (1.0F / 255);
    }
    return colour;
  }

  LANES_INLINE static Sums sums_of(const Colour& colour, const Colour& origin) {
    Sums sums;
    for (size_t c = 0; c < N; ++c) {
      sums[c] = colour[c] - origin[c];
      for (size_t k = 0; k <= c; ++k) sums[pair(c, k)] = sums[c] * sums[k];
    }
    return sums;
  }

  LANES_INLINE Sums sums_of(uint32_t members) const {
    Sums sums;
    for (size_t k = 0; k < sums.size(); ++k) {
      sums[k] = (rows_[0][members & 15][k] + rows_[1][members >> 4 & 15][k]) +
                (rows_[2][members >> 8 & 15][k] + rows_[3][members >> 12][k]);
    }
    return sums;
  }

  /// The covariances' eigenvalues add up to the trace, and their squares to the sum of the squared
  /// entries. That gives the sum of their products in pairs, which over the trace is close to the
  /// sum of all but the largest. The steps between indices lose a little of the trace as well.
  LANES_INLINE Floats likely_error(uint32_t members) const {
    const Sums sums = sums_of(members);
    const auto count = static_cast<float>(std::popcount(members));
    Floats trace = Floats{} + 1.0F / 16;
    Floats products{};
    for (size_t c = 0; c < N; ++c) {
      const Floats mean = sums[c] * (1 / count);
      const Floats variance = sums[pair(c, c)] - mean * sums[c];
      if (c > 0) products += trace * variance;
      trace += variance;
      for (size_t k = 0; k < c; ++k) {
        const Floats covariance = sums[pair(c, k)] - mean * sums[k];
        products -= covariance * covariance;
      }
    }
    return products / greater(trace, Floats{} + 1) + trace * (1.0F / 128);
  }

  std::array<std::array<Sums, 16>, 4> rows_;  ///< By row, and a bit for each of its texels.
};

template <size_t N>
void rank_in_lanes(std::span<PartitionRanking> rankings, const Bc7Mode& mode, Channels channels,
                   size_t vector_size) {
  atlasbin::detail::with_vectors(vector_size, [&]<class Vector>(Vector /*vector*/) {
    using L = Lanes<Vector::size>;
    for (size_t first = 0; first < rankings.size(); first += L::count) {
      const auto some = rankings.subspan(first, std::min(L::count, rankings.size() - first));
      PartitionRanker<L, N>(some, channels).rank(some, mode);
    }
  });
}

}  // namespace

void rank_partitions(std::span<PartitionRanking> rankings, const Bc7Mode& mode, Channels channels,
                     size_t vector_size) {
  (mode.alpha_bits == 0 ? rank_in_lanes<3> : rank_in_lanes<4>)(rankings, mode, channels,
                                                               vector_size);
}

}  // namespace baker
