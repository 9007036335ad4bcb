// Chooses each tile's BC7 mode. A *trial* fits one mode's lines to all the tiles whose error so far
// is large enough to be worth it, and each tile keeps its best. Going trial by trial, not tile by
// tile, fills the processor's vectors with tiles that all need the same work.
#include "texels/bc7.hpp"

#include <algorithm>
#include <limits>

#include "codec/wide.hpp"
#include "texels/bc7_trials.hpp"
#include "texels/line_fit.hpp"
#include "texels/partitions.hpp"

namespace baker {
namespace {

/// For the line through every channel but the lone one.
LineRule main_rule(const Trial& trial, bool is_thorough) {
  const Bc7Mode& mode = bc7_modes[trial.mode];
  LineRule rule{{0, 1, 2, 3},
                3,
                mode.colour_bits,
                mode.parity,
                trial.swaps_index_bits ? mode.second_index_bits : mode.index_bits,
                is_thorough};
  for (size_t c = trial.lone_channel; c < 3; ++c) ++rule.channels[c];
  if (mode.alpha_bits != 0 && !mode.has_lone_channel()) rule.channel_count = 4;
  return rule;
}

LineRule lone_rule(const Trial& trial, bool is_thorough) {
  const Bc7Mode& mode = bc7_modes[trial.mode];
  return {{trial.lone_channel},
          1,
          mode.alpha_bits,
          mode.parity,
          trial.swaps_index_bits ? mode.index_bits : mode.second_index_bits,
          is_thorough};
}

/// Mode 5 holds any one colour exactly, a third of the way between the right ends.
Bc7Block solid_block(Pixel colour) {
  static constexpr auto ends_for = [] {
    std::array<std::array<uint8_t, 2>, 256> ends{};
    for (uint32_t from = 0; from < 128; ++from) {
      for (uint32_t to = std::max(from, 1U) - 1; to <= std::min(from + 1, 127U); ++to) {
        ends[(43 * widened(from, 7) + 21 * widened(to, 7) + 32) / 64] = {
            static_cast<uint8_t>(widened(from, 7)), static_cast<uint8_t>(widened(to, 7))};
      }
    }
    return ends;
  }();
  Bc7Block block{.mode = 5, .indices = 0x1111111111111111};
  for (size_t end = 0; end < 2; ++end) {
    block.ends[0][end] = make_pixel(ends_for[red(colour)][end], ends_for[green(colour)][end],
                                    ends_for[blue(colour)][end], alpha(colour));
  }
  return block;
}

/// Tiles that are all opaque, or all not, on their way through the trials.
class ModeSearch {
 public:
  ModeSearch(bool opaque, const TexelEncoding& encoding)
      : opaque_(opaque),
        channels_(encoding.channels),
        effort_(effort_for(encoding.effort)),
        vector_size_(std::min(encoding.vector_size, atlasbin::detail::widest_vector_size())) {}

  /// The block is written by the next finish() at the latest.
  void add(Tile tile, std::byte* block) {
    constexpr size_t most_in_cache = 1024;
    entries_.push_back({.ranking = {tile.data()}, .out = block});
    if (entries_.size() == most_in_cache) finish();
  }

  void finish() {
    const Bc7Mode* ranked = &bc7_modes[6];  // Whose partitions are ranked. Mode 6 has none.
    const std::vector<Trial>& trials = opaque_ ? effort_.opaque : effort_.translucent;
    for (const Trial& trial : trials) {
      const Bc7Mode& mode = bc7_modes[trial.mode];
      if (mode.subsets > 1 &&
          (mode.subsets != ranked->subsets || mode.partition_bits != ranked->partition_bits)) {
        rank(trial);
        ranked = &mode;
      }
      run(trial);
    }
    for (const Trial& trial : trials) polish(trial);
    for (const Entry& entry : entries_) std::ranges::copy(write_bc7(entry.block), entry.out);
    entries_.clear();
  }

 private:
  struct Entry {
    float error = std::numeric_limits<float>::max();
    PartitionRanking ranking;
    const Trial* best_trial = nullptr;
    Bc7Block block = {};
    std::byte* out = nullptr;
  };

  /// A block in the making, with the error of the lines that it has so far.
  struct Candidate {
    Entry* entry = nullptr;
    Bc7Block block;
    float error = 0;
  };

  void rank(const Trial& trial) {
    rankings_.clear();
    for (const Entry& entry : entries_) {
      if (entry.error >= trial.least_error) rankings_.push_back(entry.ranking);
    }
    rank_partitions(rankings_, bc7_modes[trial.mode], channels_, vector_size_);
    auto next = rankings_.begin();
    for (Entry& entry : entries_) {
      if (entry.error >= trial.least_error) entry.ranking = *next++;
    }
  }

  void run(const Trial& trial) {
    const Bc7Mode& mode = bc7_modes[trial.mode];
    for (Entry& entry : entries_) {
      if (entry.error < trial.least_error) continue;
      uint8_t partition = 0;
      if (mode.subsets > 1) {
        // The ranking's error is only a guess, but one this far behind will not win.
        if (entry.ranking.errors[trial.rank] >= 2 * entry.error) continue;
        partition = entry.ranking.partitions[trial.rank];
      }
      add_candidate(entry, trial, partition);
    }
    fit_candidates(trial, false);
  }

  /// Fits again, thoroughly, the tiles that this trial suited best and that are still far off.
  void polish(const Trial& trial) {
    for (Entry& entry : entries_) {
      if (entry.best_trial == &trial && entry.error >= effort_.least_error_to_polish) {
        add_candidate(entry, trial, entry.block.partition);
      }
    }
    fit_candidates(trial, true);
  }

  void add_candidate(Entry& entry, const Trial& trial, uint8_t partition) {
    candidates_.push_back(
        {&entry, {trial.mode, partition, trial.lone_channel, trial.swaps_index_bits}});
  }

  void fit_candidates(const Trial& trial, bool is_thorough) {
    const Bc7Mode& mode = bc7_modes[trial.mode];
    for (size_t subset = 0; subset < mode.subsets; ++subset) {
      add_line(main_rule(trial, is_thorough), mode, subset, &Bc7Block::indices);
    }
    if (mode.has_lone_channel()) {
      add_line(lone_rule(trial, is_thorough), mode, 0, &Bc7Block::lone_indices);
    }
    for (const Candidate& winner : candidates_) {
      winner.entry->error = winner.error;
      winner.entry->best_trial = &trial;
      winner.entry->block = winner.block;
    }
    candidates_.clear();
  }

  /// Keeps only the candidates that are still better than their tile's best.
  void add_line(const LineRule& rule, const Bc7Mode& mode, size_t subset,
                Indices Bc7Block::*indices) {
    const std::span<const Partition> partitions = partitions_of(mode);
    fits_.resize(candidates_.size());
    for (size_t i = 0; i < fits_.size(); ++i) {
      fits_[i].tile = candidates_[i].entry->ranking.tile;
      fits_[i].members = partitions[candidates_[i].block.partition][subset];
    }
    fit_lines(fits_, rule, channels_, vector_size_);
    size_t kept = 0;
    for (size_t i = 0; i < fits_.size(); ++i) {
      Candidate& candidate = candidates_[kept] = candidates_[i];
      candidate.error += fits_[i].error;
      for (size_t end = 0; end < 2; ++end) candidate.block.ends[subset][end] |= fits_[i].ends[end];
      candidate.block.*indices |= fits_[i].indices;
      kept += candidate.error < candidate.entry->error ? 1 : 0;
    }
    candidates_.resize(kept);
  }

  bool opaque_;
  Channels channels_;
  const Effort& effort_;
  size_t vector_size_;
  std::vector<Entry> entries_;
  std::vector<PartitionRanking> rankings_;
  std::vector<Candidate> candidates_;
  std::vector<LineFit> fits_;
};

}  // namespace

void encode_bc7(std::span<const Pixel> tiles, const TexelEncoding& encoding,
                std::span<std::byte> blocks) {
  ModeSearch opaque_tiles(true, encoding);
  ModeSearch other_tiles(false, encoding);
  for (size_t number = 0; number < tiles.size() / tile_texels; ++number) {
    const Tile tile = tile_at(tiles, number);
    std::byte* block = &blocks[number * sizeof(Bc7Bytes)];
    Pixel in_all = tile[0];
    Pixel in_any = tile[0];
    for (const Pixel pixel : tile) {
      in_all &= pixel;
      in_any |= pixel;
    }
    if (in_all == in_any) {
      std::ranges::copy(write_bc7(solid_block(tile[0])), block);
    } else {
      (alpha(in_all) == 255 ? opaque_tiles : other_tiles).add(tile, block);
    }
  }
  opaque_tiles.finish();
  other_tiles.finish();
}

}  // namespace baker
