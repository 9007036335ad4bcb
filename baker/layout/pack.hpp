#pragma once

#include <span>
#include <vector>

#include "layout/cell.hpp"

namespace baker {

struct PageRules {
  int32_t max_size = 0;
  /// Between cells, not counting their rims. It must be at least 2 if any has one.
  int32_t padding = 0;
  bool power_of_two = false;
};

/// Positions in a Packer's cells, without repeats.
using CellIds = std::vector<uint32_t>;

struct PlacedCell {
  uint32_t cell = 0;
  int32_t x = 0, y = 0;
};

/// Places cells on a page, unrotated. The order in which they are given never matters.
class Packer {
 public:
  /// No cell may be empty, nor too large for a page unless it needs its own.
  Packer(std::span<const Cell> cells, const PageRules& rules) : cells_(cells), rules_(rules) {}

  size_t cell_count() const { return cells_.size(); }
  uint64_t height_of(uint32_t cell) const;
  /// With padding. The cells of one page never add up to more than capacity().
  uint64_t area_of(uint32_t cell) const;
  uint64_t capacity() const;
  Size page_size_for(std::span<const PlacedCell> placed) const;

  /// A quick test. If it holds, smallest_page() succeeds.
  bool fits(std::span<const uint32_t> cells) const;
  /// A place for every cell, or nothing if no way was found to put them on one page.
  std::vector<PlacedCell> smallest_page(std::span<const uint32_t> cells) const;
  /// Divides cells into few parts, for each of which smallest_page() succeeds.
  std::vector<CellIds> split(const CellIds& cells) const;

 private:
  std::span<const Cell> cells_;
  PageRules rules_;
};

}  // namespace baker
