// The old and new pixels of many sprites, with only a few pages in memory at a time.
#pragma once

#include "diff/diff.hpp"

namespace baker {

using PairVisitor = std::function<void(size_t position, Image before, Image after)>;

/// Calls `visit` on the workers with each sprite's untrimmed pixels, which are empty where a file
/// has none. Of sprites that lie alike in both files, it visits one. Returns, for each sprite, the
/// position of the one that was visited.
std::vector<size_t> visit_image_pairs(const Sides& sides, std::span<const Match> sprites,
                                      const PairVisitor& visit);

/// What `compute`, called like a PairVisitor, gives for each sprite.
template <class Compute>
auto map_image_pairs(const Sides& sides, std::span<const Match> sprites, Compute compute) {
  std::vector<std::invoke_result_t<Compute, size_t, Image, Image>> results(sprites.size());
  const std::vector<size_t> visited =
      visit_image_pairs(sides, sprites, [&](size_t i, Image before, Image after) {
        results[i] = compute(i, std::move(before), std::move(after));
      });
  for (size_t i = 0; i < results.size(); ++i) results[i] = results[visited[i]];
  return results;
}

}  // namespace baker
