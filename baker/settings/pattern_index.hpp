#pragma once

#include <unordered_map>

#include "settings/pattern.hpp"

namespace baker {

/// Tells which of many patterns are worth trying on a path, in a time that does not grow with their
/// number. Each pattern is filed in a trie under one of its literal runs: `hero_*.png` under
/// "/hero_". A path then needs only the patterns whose run it holds.
class PatternIndex {
 public:
  void add(const Pattern& pattern, uint32_t id);

  /// In order, and among them every pattern that matches the path or a folder that it lies in.
  std::vector<uint32_t> candidates_for(std::span<const std::u32string> path) const;

 private:
  static uint64_t edge(uint32_t node, char32_t next) { return uint64_t{node} << 32 | next; }
  uint32_t node_for(std::u32string_view run);

  std::unordered_map<uint64_t, uint32_t> children_;
  std::vector<std::vector<uint32_t>> filed_{{}};  ///< By node. The first is the root.
};

}  // namespace baker
