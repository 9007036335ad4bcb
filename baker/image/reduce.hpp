#pragma once

#include <vector>

#include "image/image.hpp"

namespace baker {

/// Where each pixel of a smaller image starts along one axis of its source, and where the last
/// ends. Each edge lies at least one source pixel after the one before.
using PixelEdges = std::vector<double>;

/// Adds the edges of `count` equal pixels that cover the next `length` of the source.
void append_pixels(PixelEdges& edges, int32_t length, int32_t count);

/// Each pixel is the mean of the area of `source` between its edges, so a flat colour stays exact
/// and nothing moves. Colour is weighted by alpha and averaged in linear light; data is averaged as
/// it is. A fully transparent result under straight alpha has no useful colour: see bleed_edges().
Image reduce(const Image& source, const PixelEdges& across, const PixelEdges& down,
             Channels channels);

/// The same for all of `source`, evenly.
Image reduce(const Image& source, Size size, Channels channels);

}  // namespace baker
