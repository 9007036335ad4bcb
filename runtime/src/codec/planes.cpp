// Joins values whose bytes were stored apart, in planes, because like bytes compress better.
#include "codec/planes.hpp"

#include <algorithm>

namespace atlasbin::detail {
namespace {

/// Writes how each channel of a batch of colours differs from the colour before.
void interleave(const uint8_t* __restrict green, const uint8_t* __restrict red,
                const uint8_t* __restrict blue, const uint8_t* __restrict alpha,
                uint8_t earlier_alpha_mask, uint8_t* __restrict steps) {
  for (size_t i = 0; i < batch; ++i) {
    steps[4 * i] = static_cast<uint8_t>(red[i] + green[i]);
    steps[4 * i + 1] = green[i];
    steps[4 * i + 2] = static_cast<uint8_t>(blue[i] + green[i]);
    steps[4 * i + 3] = static_cast<uint8_t>(alpha[i] - ((alpha - 1)[i] & earlier_alpha_mask));
  }
}

/// A running sum of pixels, four at a time so that it vectorises: a pixel is the one four places
/// back plus the last four steps.
void accumulate(const uint8_t* __restrict steps, size_t batches, uint8_t* __restrict colours) {
  for (size_t i = 0; i < batches * batch * sizeof(Pixel); ++i) {
    colours[i] = static_cast<uint8_t>((colours - 16)[i] + steps[i] + (steps - 4)[i] +
                                      (steps - 8)[i] + (steps - 12)[i]);
  }
}

void join_bytes(const uint8_t* __restrict low, const uint8_t* __restrict middle,
                const uint8_t* __restrict high, uint32_t* __restrict values) {
  for (size_t i = 0; i < batch; ++i) {
    values[i] = static_cast<uint16_t>(low[i] | middle[i] << 8) | uint32_t{high[i]} << 16;
  }
}

}  // namespace

void merge_colours(const std::array<const uint8_t*, 4>& planes, bool alpha_steps,
                   std::span<Pixel> colours, size_t vector_size) {
  with_vectors<32>(vector_size, [=](auto /*vector*/) {
    constexpr size_t stretch = 16 * batch;  // Short enough to stay in the nearest cache.
    constexpr size_t history = 16;
    alignas(64) std::array<Pixel, history + stretch> steps;
    std::fill_n(steps.begin(), history, 0);
    std::fill_n(colours.data() - history, history, 0);
    auto* step_bytes = reinterpret_cast<uint8_t*>(&steps[history]);
    for (size_t first = 0; first < colours.size(); first += stretch) {
      const size_t batches = (std::min(stretch, colours.size() - first) + batch - 1) / batch;
      for (size_t i = 0; i < batches * batch; i += batch) {
        const size_t at = first + i;
        interleave(planes[0] + at, planes[1] + at, planes[2] + at, planes[3] + at,
                   alpha_steps ? 0 : 0xFF, step_bytes + i * sizeof(Pixel));
      }
      if (first == 0) step_bytes[3] = planes[3][0];  // The first colour has none before it.
      accumulate(step_bytes, batches, reinterpret_cast<uint8_t*>(&colours[first]));
      std::copy_n(&steps[batches * batch], history, steps.begin());
    }
  });
}

void merge_distances(const std::array<const uint8_t*, 3>& planes, std::span<uint32_t> distances,
                     size_t vector_size) {
  with_vectors<32>(vector_size, [=](auto /*vector*/) {
    for (size_t at = 0; at < distances.size(); at += batch) {
      join_bytes(planes[0] + at, planes[1] + at, planes[2] + at, &distances[at]);
    }
  });
}

}  // namespace atlasbin::detail
