#pragma once

#include "layout/layout.hpp"
#include "support/project.hpp"

namespace support {

/// Assets that go straight to the writer, so that a test can reach what no importer gives. Add
/// records in the order that Assets asks for. The file has four blank pages of 64 by 32.
struct HandMade {
  baker::Assets assets;
  std::vector<baker::Placement> placements;

  baker::Sprite& add_sprite(const std::string& atlas, const std::string& name,
                            baker::Placement placed = {0, {0, 0, 1, 1}, 0, 0, {1, 1}});
  /// It joins the atlas of its first frame.
  baker::Animation& add_animation(const std::string& name, std::vector<baker::Frame> frames,
                                  uint32_t passes = 0, std::optional<uint32_t> next = {});

  /// Writes hand.atlasbin, and returns its bytes.
  std::string write() const;
  atlasbin::File open() const;
};

/// A little of every table that format 2 added.
///
/// Atlas "hero" has sprites a, b and c, and "ogre" has a. hero/a lies at 8, 4 on page 2, and is the
/// 4 by 2 pixels at 1, 3 of 8 by 8, with its origin at 2, 8, insets 2, 4, 4, 2 and the boxes "feet"
/// and "hit". The animations are hero/hit (c for 30 ms, then a flipped for 0; twice, then idle),
/// hero/idle (a, b, c; numbered) and ogre/idle (a for 50 ms; once).
HandMade hero_and_ogre();

}  // namespace support
