#pragma once

#include "encode/stream_plan.hpp"
#include "model/pixel.hpp"

namespace baker {

/// A sequence of colours or distances, as the streams that store it.
struct SequencePlan {
  atlasbin::format::SequenceHeader header{};
  bool alpha_steps = false;
  std::vector<StreamPlan> streams;
  size_t cost = 0;
};

/// Each puts the commonest values in a table if that is cheaper than listing them all.
SequencePlan plan_colours(std::span<const Pixel> colours, const Prices& prices);
SequencePlan plan_distances(std::span<const uint32_t> distances, const Prices& prices);

}  // namespace baker
