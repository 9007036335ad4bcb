// From an image to the levels that a page stores for it, whether it is a cell or a whole sheet.
#pragma once

#include <vector>

#include "image/image.hpp"
#include "model/options.hpp"
#include "model/page_spec.hpp"

namespace baker {

/// Fills `area` of `target` with the nearest pixels of `source`, which lies at `at`. That may reach
/// above or below the area, but not to its left or right.
void paste_with_repeated_edges(const Image& source, const Rect& at, const Rect& area,
                               Image& target);

/// An image of `size` with `image` at `at`, and its edge pixels repeated all around that.
Image with_repeated_edges(Image image, Size size, const Rect& at);

/// `image` and then its mips, as many as `spec` has levels. Unless they are premultiplied or data,
/// the mips get hidden colours that show no fringe, and so does `image` if it is
/// packed with mips, or in a format that is lossy anyway.
std::vector<Image> levels_of(Image image, const PageSpec& spec, AlphaTreatment alpha);

/// Under straight alpha a filter mixes in the colours of transparent pixels, which shows as a
/// fringe unless they match their visible neighbours. This makes them match.
void choose_hidden_colours(Image& image, const PageSpec& spec, AlphaTreatment alpha);

bool is_opaque(const Image& image);

}  // namespace baker
