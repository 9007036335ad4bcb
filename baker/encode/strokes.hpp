#pragma once

#include "encode/stream_plan.hpp"
#include "model/pixel.hpp"

namespace baker {

/// A band as strokes. Each takes some fresh colours, then repeats earlier pixels or the background.
struct Strokes {
  Pixel background = 0;
  std::vector<Pixel> colours;
  Stream fresh_counts, lengths;
  std::vector<uint32_t> distances;
};

struct Search {
  uint32_t depth = 0;        ///< How many earlier places with the same pixels to try.
  bool looks_ahead = false;  ///< Whether to put off a short repeat for a better one just after it.
  int32_t fresh_bits = 0;    ///< What a fresh colour is taken to cost.
};

/// A guess at Search::fresh_bits, from how often a sample's colours recur.
int32_t likely_fresh_bits(std::span<const Pixel> band);

Strokes find_strokes(std::span<const Pixel> band, size_t width, const Search& search);

}  // namespace baker
