// From an image to the levels that a page stores for it, whether it is a cell or a whole sheet.
#pragma once

#include <vector>

#include "image/image.hpp"
#include "model/options.hpp"
#include "model/page_spec.hpp"

namespace baker {

/// An image of `size` with `image` at `at`, and its edge pixels repeated all around that.
Image with_repeated_edges(Image image, Size size, const Rect& at);

/// `image` and then its mips, as many as `spec` has levels. Unless they are premultiplied or data,
/// the mips get hidden colours that show no fringe, and so does `image` if it is
/// packed with mips, or in a format that is lossy anyway.
std::vector<Image> levels_of(Image image, const PageSpec& spec, AlphaTreatment alpha);

/// Gives hidden pixels that no source has chosen a colour for one that shows no fringe.
void choose_hidden_colours(Image& image, const PageSpec& spec, AlphaTreatment alpha);

bool is_opaque(const Image& image);

}  // namespace baker
