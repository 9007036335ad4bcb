// What rules add to the sprites of one file. Each function throws a LocatedError at the rule's line
// for one that does not suit them.
#pragma once

#include "import/document.hpp"
#include "settings/rules.hpp"

namespace baker {

/// Sets the sprite's origin, nine-slice and boxes. `file` is for messages.
void apply_geometry_rules(const ResolvedSettings& settings, const std::filesystem::path& file,
                          DescribedSprite& sprite);

/// Replaces the density that a description gives. A drawn size that stretches the pixels stays.
void apply_density(double density, DescribedSprite& sprite);

/// Whether an index is enough to tell the document's sprites apart, and there are several.
bool has_indexed_sprites(const Document& document);

/// The animations that rules give a document which has_indexed_sprites(). A frame has the rule's
/// time, or else one that the document gives it.
std::vector<DescribedAnimation> ruled_animations(const ResolvedSettings& settings,
                                                 const std::filesystem::path& file,
                                                 Document& document);

uint32_t milliseconds_at(double fps);

}  // namespace baker
