// HarfBuzz tells how far any pair is kerned, but not which pairs are, and 20,000 glyphs make 400
// million. So this reads just enough of the tables to list those worth asking about. It ignores
// scripts, features and the order of lookups, since HarfBuzz gives 0 for a pair too many.
#include "glyphs/listed_pairs.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <optional>
#include <ranges>
#include <set>

#include "model/diagnostics.hpp"
#include "model/limits.hpp"

namespace baker {
namespace {

/// Big-endian 16-bit words. As in HarfBuzz, what lies past the end is 0.
struct FontTable {
  std::string_view bytes;

  uint32_t operator[](size_t word) const {
    if (2 * word + 2 > bytes.size()) return 0;
    return uint32_t{static_cast<uint8_t>(bytes[2 * word])} << 8 |
           static_cast<uint8_t>(bytes[2 * word + 1]);
  }
  FontTable from(size_t offset) const { return {bytes.substr(std::min(offset, bytes.size()))}; }
  /// The table whose offset is that word.
  FontTable linked(size_t word) const {
    return (*this)[word] != 0 ? from((*this)[word]) : FontTable();
  }

  /// For a table that is a format, a count and sorted entries of `step` words: the position of the
  /// entry that covers `glyph`. An entry is one glyph, or a first, a last and a value.
  std::optional<size_t> entry_of(uint32_t glyph, size_t step) const {
    const auto entries = std::views::iota(size_t{0}, size_t{(*this)[1]});
    const auto found = std::ranges::partition_point(
        entries, [&](size_t entry) { return (*this)[2 + entry * step + step / 2] < glyph; });
    if (found == entries.end() || (*this)[2 + *found * step] > glyph) return std::nullopt;
    return 2 + *found * step;
  }
};

std::optional<size_t> coverage_index(FontTable coverage, uint32_t glyph) {
  const bool has_ranges = coverage[0] == 2;
  const std::optional<size_t> entry = coverage.entry_of(glyph, has_ranges ? 3 : 1);
  if (!entry) return std::nullopt;
  return has_ranges ? coverage[*entry + 2] + glyph - coverage[*entry] : *entry - 2;
}

uint32_t class_of(FontTable classes, uint32_t glyph) {
  if (classes[0] == 1) return glyph - classes[1] < classes[2] ? classes[3 + glyph - classes[1]] : 0;
  const std::optional<size_t> entry = classes.entry_of(glyph, 3);
  return entry ? classes[*entry + 2] : 0;
}

class PairLister {
 public:
  explicit PairLister(std::span<const uint32_t> glyphs) : glyphs_(glyphs) {}

  void add_gpos(FontTable gpos) {
    constexpr uint32_t pair_adjustment = 2;
    constexpr uint32_t extension = 9;
    const FontTable lookups = gpos.linked(4);
    std::set<const char*> seen;
    for (size_t number = 0; number < lookups[0]; ++number) {
      const FontTable lookup = lookups.linked(1 + number);
      spend(lookup[2]);
      for (size_t part = 0; part < lookup[2]; ++part) {
        FontTable table = lookup.linked(3 + part);
        const uint32_t type = lookup[0] == extension ? table[1] : lookup[0];
        if (lookup[0] == extension) table = table.from(table[2] << 16 | table[3]);
        if (type == pair_adjustment && seen.insert(table.bytes.data()).second)
          add_pair_table(table);
      }
    }
  }

  /// Microsoft's `kern` table has 16-bit fields in its headers, and Apple's 32-bit ones.
  void add_kern(FontTable kern) {
    const bool is_apples = kern[0] == 1;
    FontTable table = kern.from(is_apples ? 8 : 4);
    for (uint32_t left = kern[is_apples ? 3 : 1]; left > 0; --left) {
      const uint32_t format = is_apples ? table[2] & 255 : table[2] >> 8;
      const FontTable list = table.from(is_apples ? 8 : 6);
      for (size_t pair = 0; format == 0 && pair < list[0]; ++pair) {
        if (has(list[4 + 3 * pair])) add(list[4 + 3 * pair], list[5 + 3 * pair]);
        spend(1);
      }
      table = table.from(is_apples ? table[0] << 16 | table[1] : table[1]);
    }
  }

  std::vector<GlyphPair> finish() {
    std::ranges::sort(pairs_);
    pairs_.erase(std::unique(pairs_.begin(), pairs_.end()), pairs_.end());
    return std::move(pairs_);
  }

 private:
  /// OpenType's PairPos. Its words are a format, a coverage and two value formats. Format 1 goes on
  /// with a count and a list of second glyphs for each first one. Format 2 goes on with two class
  /// definitions, their two counts, and a matrix of values by class.
  void add_pair_table(FontTable table) {
    // Those of one pair's values: each bit of the value formats stands for one.
    const auto words = static_cast<size_t>(std::popcount(table[2] << 16 | table[3]));
    std::map<uint32_t, std::vector<uint32_t>> seconds_by_class;
    spend(glyphs_.size());
    if (table[0] == 2) {
      for (const uint32_t glyph : glyphs_) {
        seconds_by_class[class_of(table.linked(5), glyph)].push_back(glyph);
      }
    }
    for (const uint32_t first : glyphs_) {
      const std::optional<size_t> covered = coverage_index(table.linked(1), first);
      if (!covered) continue;
      const FontTable seconds = table[0] == 1 ? table.linked(5 + *covered) : FontTable();
      spend(seconds[0] + seconds_by_class.size());
      for (size_t pair = 0; pair < seconds[0]; ++pair) add(first, seconds[1 + pair * (1 + words)]);

      const size_t row = size_t{class_of(table.linked(4), first)} * table[7];
      for (const auto& [column, members] : seconds_by_class) {
        const auto values = table.from(2 * (8 + (row + column) * words)).bytes.substr(0, 2 * words);
        if (values.find_first_not_of('\0') == std::string_view::npos) continue;
        for (const uint32_t second : members) add(first, second);
      }
    }
  }

  bool has(uint32_t glyph) const { return std::ranges::binary_search(glyphs_, glyph); }

  void add(uint32_t first, uint32_t second) {
    if (has(second)) pairs_.emplace_back(first, second);
    if (pairs_.size() > limits::kerning_pairs) refuse_so_many_pairs();
  }

  /// Tables may overlap, so a small font could otherwise ask for any amount of work.
  void spend(size_t steps) {
    steps_ += steps;
    if (steps_ > 16 * limits::kerning_pairs) refuse_so_many_pairs();
  }

  std::span<const uint32_t> glyphs_;
  std::vector<GlyphPair> pairs_;
  size_t steps_ = 0;
};

}  // namespace

void refuse_so_many_pairs() {
  throw Error("the font's kerning is over the limit of {} pairs; bake fewer characters",
              limits::kerning_pairs);
}

std::vector<GlyphPair> listed_pairs(std::string_view gpos, std::string_view kern,
                                    std::span<const uint32_t> glyphs) {
  PairLister lister(glyphs);
  lister.add_gpos({gpos});
  lister.add_kern({kern});
  return lister.finish();
}

}  // namespace baker
