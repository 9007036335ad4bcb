#pragma once

#include "layout/layout.hpp"
#include "support/project.hpp"

namespace support {

/// Assets that go straight to the writer, so that a test can reach what no importer gives. Add
/// records in the order that Assets asks for. At first it has four blank pages of 64 by 32.
struct HandMade {
  struct Page {
    std::string name;
    Picture picture{64, 32};
    bool packed = false, data = false;
    std::vector<baker::Companion> companions = {};
  };

  baker::Assets assets;
  std::vector<baker::Placement> placements;
  std::vector<Page> pages{{"p0"}, {"p1"}, {"p2"}, {"p3"}};
  std::vector<std::vector<uint32_t>> pages_of_group;

  baker::Sprite& add_sprite(const std::string& atlas, const std::string& name,
                            baker::Placement placed = {0, {0, 0, 1, 1}, 0, 0, {1, 1}});
  /// It joins the atlas of its first frame.
  baker::Animation& add_animation(const std::string& name, std::vector<baker::Frame> frames,
                                  uint32_t passes = 0, std::optional<uint32_t> next = {});

  /// Returns the file's bytes.
  std::string write(const std::string& path = "hand.atlasbin") const;
  atlasbin::File open() const;
};

/// A little of every table that format 2 added.
///
/// Atlas "hero" has sprites a, b and c, and "ogre" has a. hero/a lies at 8, 4 on page 2, and is the
/// 4 by 2 pixels at 1, 3 of 8 by 8, with its origin at 2, 8, insets 2, 4, 4, 2 and the boxes "feet"
/// and "hit". The animations are hero/hit (c for 30 ms, then a flipped for 0; twice, then idle),
/// hero/idle (a, b, c; numbered) and ogre/idle (a for 50 ms; once).
HandMade hero_and_ogre();

/// Groups, companions and exact measures, which format 3 added.
///
/// Page p0 is kept, and p1 is packed, with the companions "_mask" on p3 and "_n" on p2. The group
/// "levels/sand" has p0, and "levels/snow" all four. Atlas "a" has "coin" on p0, which is 15 by 9
/// pixels at @2x and has a key. Atlas "b" has "panel" at 2, 2 of p1: 15 by 25 pixels at @2x reduced
/// to 6 by 10, with its origin at 5, 25, the insets 3, 5, 4, 7 and the box "hit" at 1, 2, 7, 9.
HandMade snow_and_sand();

}  // namespace support
