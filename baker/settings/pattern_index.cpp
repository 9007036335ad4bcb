#include "settings/pattern_index.hpp"

#include <algorithm>

namespace baker {

uint32_t PatternIndex::node_for(std::u32string_view run) {
  uint32_t node = 0;
  for (const char32_t next : run) {
    const auto [child, is_new] = children_.try_emplace(edge(node, next), filed_.size());
    if (is_new) filed_.emplace_back();
    node = child->second;
  }
  return node;
}

void PatternIndex::add(const Pattern& pattern, uint32_t id) {
  // The run that fewest patterns have taken tells this one apart best, and then the longest.
  std::vector<std::u32string> runs = pattern.literal_runs();
  std::ranges::stable_sort(runs, std::greater(), &std::u32string::size);
  std::vector<uint32_t> nodes(runs.size());
  std::ranges::transform(runs, nodes.begin(), [&](const auto& run) { return node_for(run); });
  filed_[std::ranges::min(nodes, {}, [&](uint32_t node) { return filed_[node].size(); })].push_back(
      id);
}

std::vector<uint32_t> PatternIndex::candidates_for(std::span<const std::u32string> path) const {
  std::u32string text = U"/";
  for (const std::u32string& name : path) text.append(name).push_back('/');
  std::vector<uint32_t> ids;
  for (size_t start = 0; start < text.size(); ++start) {
    uint32_t node = 0;
    for (const char32_t next : std::u32string_view(text).substr(start)) {
      const auto child = children_.find(edge(node, next));
      if (child == children_.end()) break;
      node = child->second;
      ids.insert(ids.end(), filed_[node].begin(), filed_[node].end());
    }
  }
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

}  // namespace baker
