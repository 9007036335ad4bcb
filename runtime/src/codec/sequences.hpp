#pragma once

#include "codec/stream_reader.hpp"

namespace atlasbin::detail {

/// Whether a sequence of at most `most` values can have this header.
bool is_possible(const format::SequenceHeader& header, size_t most);

/// The most bytes that reading a sequence takes from a Scratch, even for a while.
size_t scratch_needed(const format::SequenceHeader& header);

// Each reads a sequence's streams, and gives null if its picks do not fit its list.
const Pixel* read_colours(const format::SequenceHeader& header, bool alpha_steps,
                          StreamReader& streams, Scratch& scratch);
const uint32_t* read_distances(const format::SequenceHeader& header, StreamReader& streams,
                               Scratch& scratch);

}  // namespace atlasbin::detail
