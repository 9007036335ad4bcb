// Fits a line to texels. The first guess runs along the axis on which they spread the most. Each
// texel then takes its nearest index, and least squares moves the ends to suit those indices. Last,
// the ends are rounded to what the mode can hold, and the texels choose again.
#include "texels/line_fit.hpp"

#include <algorithm>
#include <limits>

#include "texels/lanes.hpp"

namespace baker {
namespace {

/// Alpha's weight under straight alpha, where its error changes the colour drawn as well.
constexpr float straight_alpha_weight = 2;
/// A value's *pull* is its weight in least squares, capped at this: a pinned value's true weight
/// would drown the others' in a float's rounding.
constexpr float pinned_pull = 256;
/// Keeps a division by nothing finite.
constexpr float tiny = 1.0F / 1024;

/// Where the ends begin, along the first guess. Refining finds only the nearest good line, so a
/// thorough fit tries them all.
constexpr std::array<std::array<float, 2>, 5> starts{
    {{0, 1}, {-0.25F, 1}, {0, 1.25F}, {0.17F, 1}, {0, 0.83F}}};

/// `L` is a kind of Lanes, and `N` the number of channels.
template <class L, size_t N>
class LineFitter {
 public:
  /// Takes a fit for each lane, or fewer.
  LANES_INLINE LineFitter(std::span<const LineFit> fits, const LineRule& rule, Channels channels)
      : rule_(rule), last_index_(static_cast<float>((1U << rule.index_bits) - 1)) {
    std::array<Ints, tile_texels> pixels;
    for (size_t lane = 0; lane < L::count; ++lane) {
      const LineFit& fit = fits[std::min(lane, fits.size() - 1)];
      set_lane(members_, lane, fit.members);
      for (size_t i = 0; i < tile_texels; ++i) set_lane(pixels[i], lane, fit.tile[i]);
    }
    for (size_t i = 0; i < tile_texels; ++i) load_texel(i, pixels[i], channels);
    for (size_t c = 0; c < N; ++c) mean_[c] /= total_pull_[c];
  }

  LANES_INLINE void fit(std::span<LineFit> fits) {
    const Line guess = first_guess();
    const Colour along = direction(guess);
    Outcome best{Floats{} + std::numeric_limits<float>::max()};
    for (const auto& [from, to] : std::span(starts).first(rule_.is_thorough ? starts.size() : 1)) {
      Line line;
      for (size_t c = 0; c < N; ++c) {
        line[0][c] = guess[0][c] + along[c] * from;
        line[1][c] = guess[0][c] + along[c] * to;
      }
      pin(line);
      for (int turn = 0; turn < (rule_.is_thorough ? 2 : 1); ++turn) {
        refine(line);
        pin(line);
      }
      const Outcome outcome = outcome_of(storable(line));
      for (size_t k = 0; k < 2; ++k) {
        best.ends[k] = outcome.error < best.error ? outcome.ends[k] : best.ends[k];
        best.indices[k] = outcome.error < best.error ? outcome.indices[k] : best.indices[k];
      }
      best.error = lesser(outcome.error, best.error);
    }
    const auto& [error, ends, indices] = best;
    for (size_t lane = 0; lane < fits.size(); ++lane) {
      fits[lane].error = lane_of<float>(error, lane);
      fits[lane].ends = {lane_of<Pixel>(ends[0], lane), lane_of<Pixel>(ends[1], lane)};
      fits[lane].indices =
          lane_of<uint32_t>(indices[0], lane) | Indices{lane_of<uint32_t>(indices[1], lane)} << 32;
    }
  }

 private:
  using Floats = L::Floats;
  using Ints = L::Ints;
  using Colour = std::array<Floats, N>;
  using Line = std::array<Colour, 2>;

  struct Outcome {
    Floats error{};
    std::array<Ints, 2> ends{}, indices{};  ///< Packed as in a LineFit.
  };

  LANES_INLINE int shift(size_t c) const { return static_cast<int>(8 * rule_.channels[c]); }
  LANES_INLINE Ints is_member(size_t i) const { return members_ >> static_cast<int>(i) & 1; }
  LANES_INLINE Floats pull(size_t i, size_t c) const {
    return lesser(weights_[i][c], Floats{} + pinned_pull);
  }

  LANES_INLINE static Colour direction(const Line& line) {
    Colour along;
    for (size_t c = 0; c < N; ++c) along[c] = line[1][c] - line[0][c];
    return along;
  }

  LANES_INLINE void load_texel(size_t i, const Ints& pixel, Channels channels) {
    const Floats member = L::floats(is_member(i));
    const Floats if_pinned = member * pinned_weight;
    const Floats alpha = L::floats(pixel >> 24 & 0xFF);
    Floats of_colour = member;
    Floats of_alpha = member;
    if (channels == Channels::straight) {
      of_colour *= hidden_colour_weight + alpha * alpha * weight_by_alpha_squared;
      of_alpha *= straight_alpha_weight;
    } else if (channels == Channels::premultiplied) {
      of_colour = pixel == 0 ? if_pinned : member;
    }
    of_alpha = alpha * (255 - alpha) == 0 ? if_pinned : of_alpha;

    for (size_t c = 0; c < N; ++c) {
      const Floats value = L::floats(pixel >> shift(c) & 0xFF);
      const Floats weight = c == N - 1 && rule_.channels[c] == alpha_channel ? of_alpha : of_colour;
      values_[i][c] = value;
      weights_[i][c] = weight;
      total_pull_[c] += pull(i, c);
      mean_[c] += pull(i, c) * value;
      pins_[0][c] = greater(pins_[0][c], weight * (1 - value));
      pins_[1][c] = greater(pins_[1][c], weight * (value - 254));
    }
  }

  /// Near enough the eigenvector of the largest eigenvalue: the matrix times its widest column.
  LANES_INLINE static Colour principal_axis(const std::array<Colour, N>& spread) {
    Colour axis = spread[0];
    Floats widest = spread[0][0];
    for (size_t c = 1; c < N; ++c) {
      for (size_t k = 0; k < N; ++k) axis[k] = spread[c][c] > widest ? spread[c][k] : axis[k];
      widest = greater(widest, spread[c][c]);
    }
    const Floats scale = 1 / widest;
    Colour product{};
    for (size_t c = 0; c < N; ++c) {
      for (size_t k = 0; k < N; ++k) product[c] += spread[c][k] * axis[k];
      product[c] *= scale;
    }
    return product;
  }

  LANES_INLINE Line first_guess() const {
    std::array<Floats, tile_texels> weights;
    Floats total{};
    Colour centre{};
    for (size_t i = 0; i < tile_texels; ++i) {
      weights[i] = lesser(weights_[i][0], Floats{} + 1);
      total += weights[i];
      for (size_t c = 0; c < N; ++c) centre[c] += weights[i] * values_[i][c];
    }
    std::array<Colour, N> spread{};
    for (size_t c = 0; c < N; ++c) {
      centre[c] /= total;
      spread[c][c] += tiny;
    }
    for (size_t i = 0; N > 1 && i < tile_texels; ++i) {
      for (size_t c = 0; c < N; ++c) {
        const Floats weighted = weights[i] * (values_[i][c] - centre[c]);
        for (size_t k = 0; k <= c; ++k) spread[c][k] += weighted * (values_[i][k] - centre[k]);
      }
    }
    for (size_t c = 0; c < N; ++c) {
      for (size_t k = 0; k < c; ++k) spread[k][c] = spread[c][k];
    }
    return spanning(centre, principal_axis(spread));
  }

  /// The part of the axis that the texels cover. Its first end is the one for pins at 0.
  LANES_INLINE Line spanning(const Colour& centre, const Colour& either_way) const {
    Colour axis = either_way;
    Floats rise{};
    Floats length_squared{};
    for (size_t c = 0; c < N; ++c) {
      rise += greater(pins_[0][c], pins_[1][c]) >= pinned_weight ? axis[c] : Floats{};
      length_squared += axis[c] * axis[c];
    }
    for (size_t c = 0; c < N; ++c) axis[c] = rise < 0 ? -axis[c] : axis[c];
    Floats least{};
    Floats most{};
    for (size_t i = 0; i < tile_texels; ++i) {
      Floats place{};
      for (size_t c = 0; c < N; ++c) place += (values_[i][c] - centre[c]) * axis[c];
      // A texel that hardly shows does not get to stretch the line all the way.
      place *= lesser(weights_[i][N - 1] * 8, Floats{} + 1);
      least = lesser(least, place);
      most = greater(most, place);
    }
    least /= length_squared;
    most /= length_squared;
    Line line;
    for (size_t c = 0; c < N; ++c) {
      line[0][c] = centre[c] + axis[c] * least;
      line[1][c] = centre[c] + axis[c] * most;
    }
    return line;
  }

  LANES_INLINE void pin(Line& line) const {
    for (size_t c = 0; c < N; ++c) {
      line[0][c] = pins_[0][c] >= pinned_weight ? Floats{} : clamped(line[0][c], 255);
      line[1][c] = pins_[1][c] >= pinned_weight ? Floats{} + 255 : clamped(line[1][c], 255);
    }
  }

  LANES_INLINE Floats nearest_index(size_t i, const Colour& start, const Colour& along) const {
    Floats reached{};
    Floats whole = Floats{} + tiny;
    for (size_t c = 0; c < N; ++c) {
      const Floats weighted = weights_[i][c] * along[c];
      reached += weighted * (values_[i][c] - start[c]);
      whole += weighted * along[c];
    }
    return rounded(clamped(reached / whole, 1) * last_index_);
  }

  /// Regresses each channel on the indices. Where those hardly differ, the old slope stays.
  LANES_INLINE void refine(Line& line) const {
    const Colour along = direction(line);
    Colour sum{};
    Colour squares{};
    Colour products{};
    for (size_t i = 0; i < tile_texels; ++i) {
      const Floats share = nearest_index(i, line[0], along) * (1 / last_index_);
      for (size_t c = 0; c < N; ++c) {
        const Floats weighted = pull(i, c) * share;
        sum[c] += weighted;
        squares[c] += weighted * share;
        products[c] += weighted * (values_[i][c] - mean_[c]);
      }
    }
    for (size_t c = 0; c < N; ++c) {
      const Floats mean_share = sum[c] / total_pull_[c];
      const Floats variance = greater(squares[c] - sum[c] * mean_share, Floats{});
      const Floats slope = (products[c] + tiny * along[c]) / (variance + tiny);
      line[0][c] = mean_[c] - slope * mean_share;
      line[1][c] = line[0][c] + slope;
    }
  }

  /// The nearest end whose lowest bit is `parity`, if it has such a bit. Adds to `error`.
  LANES_INLINE Colour storable(const Colour& end, float parity, Floats& error) const {
    const float step = rule_.parity == Parity::none ? 1 : 2;
    const auto fields = static_cast<float>(1U << rule_.end_bits);
    const float levels = fields * step;
    Colour stored;
    for (size_t c = 0; c < N; ++c) {
      const Floats field = (end[c] * ((levels - 1) / 255) - parity) * (1 / step);
      const Floats level = rounded(clamped(field, fields - 1)) * step + parity;
      // As widened() does.
      stored[c] = L::floats(L::ints(level * ((levels + 1) * 256 / (levels * levels))));
      error += total_pull_[c] * (stored[c] - end[c]) * (stored[c] - end[c]);
    }
    return stored;
  }

  LANES_INLINE Line storable(const Line& line) const {
    std::array<Floats, 2> odd_gain{};
    Line even;
    for (size_t end = 0; end < 2; ++end) even[end] = storable(line[end], 0, odd_gain[end]);
    if (rule_.parity == Parity::none) return even;
    Line odd;
    for (size_t end = 0; end < 2; ++end) {
      Floats error{};
      odd[end] = storable(line[end], 1, error);
      odd_gain[end] -= error;
    }
    if (rule_.parity == Parity::each_line) odd_gain[0] = odd_gain[1] += odd_gain[0];
    for (size_t end = 0; end < 2; ++end) {
      for (size_t c = 0; c < N; ++c) even[end][c] = odd_gain[end] > 0 ? odd[end][c] : even[end][c];
    }
    return even;
  }

  LANES_INLINE Outcome outcome_of(const Line& line) const {
    Outcome outcome;
    const Colour along = direction(line);
    for (size_t i = 0; i < tile_texels; ++i) {
      const Floats index = nearest_index(i, line[0], along);
      const Floats share = rounded(index * (64 / last_index_)) * (1.0F / 64);
      for (size_t c = 0; c < N; ++c) {
        // The GPU rounds halves up.
        const Floats miss = rounded(line[0][c] + 1.0F / 128 + along[c] * share) - values_[i][c];
        outcome.error += weights_[i][c] * miss * miss;
      }
      outcome.indices[i / 8] |= (L::ints(index) & -is_member(i)) << static_cast<int>(4 * (i % 8));
    }
    for (size_t c = 0; c < N; ++c) {
      for (size_t end = 0; end < 2; ++end) outcome.ends[end] |= L::ints(line[end][c]) << shift(c);
    }
    return outcome;
  }

  const LineRule& rule_;
  float last_index_;
  Ints members_;
  std::array<Colour, tile_texels> values_, weights_;
  Colour total_pull_{}, mean_{};
  Line pins_{};  ///< At least pinned_weight where a texel is pinned to 0, and to 255.
};

template <size_t N>
void fit_in_lanes(std::span<LineFit> fits, const LineRule& rule, Channels channels,
                  size_t vector_size) {
  atlasbin::detail::with_vectors(vector_size, [&]<class Vector>(Vector /*vector*/) {
    using L = Lanes<Vector::size>;
    for (size_t first = 0; first < fits.size(); first += L::count) {
      const std::span<LineFit> some = fits.subspan(first, std::min(L::count, fits.size() - first));
      LineFitter<L, N>(some, rule, channels).fit(some);
    }
  });
}

}  // namespace

void fit_lines(std::span<LineFit> fits, const LineRule& rule, Channels channels,
               size_t vector_size) {
  const auto fit = rule.channel_count == 1   ? fit_in_lanes<1>
                   : rule.channel_count == 3 ? fit_in_lanes<3>
                                             : fit_in_lanes<4>;
  fit(fits, rule, channels, vector_size);
}

}  // namespace baker
