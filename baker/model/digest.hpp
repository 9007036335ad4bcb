#pragma once

#include <compare>

#include "format.hpp"

namespace baker {

/// A hash wide enough to stand for the content itself.
struct Digest {
  uint64_t high = 0, low = 0;
  auto operator<=>(const Digest&) const = default;
};

/// `seed` carries what the bytes alone do not say, such as an image's width.
template <class T>
Digest digest_of(std::span<T> items, uint64_t seed = 0) {
  const XXH128_hash_t hash = XXH3_128bits_withSeed(items.data(), items.size_bytes(), seed);
  return {hash.high64, hash.low64};
}

}  // namespace baker
