// The arrays of a file's index, as schema/atlasbin.fbs describes them.
#pragma once

#include <memory_resource>
#include <unordered_map>

#include "atlasbin_generated.h"
#include "layout/layout.hpp"

namespace baker {

namespace fb = atlasbin::fb;

inline uint16_t u16(int32_t value) { return static_cast<uint16_t>(value); }
inline uint32_t count_of(const auto& items) { return static_cast<uint32_t>(items.size()); }

/// Stores each distinct name once. It keeps views of the names it is given.
class NamePool {
 public:
  explicit NamePool(size_t expected_names) : offsets_(expected_names, &memory_) {}

  fb::Name add(std::string_view name) {
    const auto [entry, is_new] = offsets_.try_emplace(name, count_of(text_));
    if (is_new) text_.append(name).push_back('\0');
    return {entry->second, count_of(name)};
  }

  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<std::string_view, uint32_t> offsets_;
};

struct SpriteTables {
  std::vector<fb::Atlas> atlases;
  std::vector<fb::Style> styles;
  std::vector<fb::Sprite> sprites;
  std::vector<fb::Trim> trims;
  std::vector<fb::Slice> slices;
  std::vector<fb::Box> boxes;
  std::vector<fb::SizeRemainder> size_remainders;
  std::vector<fb::ExactSlice> exact_slices;
  std::vector<fb::ExactBox> exact_boxes;
};
SpriteTables sprite_tables(const Assets& assets, const Layout& layout, NamePool& names);

/// What the index says of pages, apart from where their blocks are.
struct PageTables {
  std::vector<fb::PageSpec> specs;
  std::vector<fb::Group> groups;
  std::vector<uint32_t> group_pages;
  std::vector<fb::Companion> companions;
};
PageTables page_tables(const Assets& assets, const Layout& layout, NamePool& names);

struct FaceTables {
  std::vector<fb::Face> faces;
  std::vector<fb::Glyph> glyphs;
  std::vector<fb::Kerning> kerning;
};
FaceTables face_tables(const Assets& assets, const Layout& layout, NamePool& names);

struct AnimationTables {
  std::vector<fb::Animation> animations;
  std::vector<uint32_t> by_name;
  std::vector<fb::Playback> playbacks;
  std::vector<uint32_t> frames;
  std::vector<fb::Timing> timings;
};
AnimationTables animation_tables(const Assets& assets, NamePool& names);

}  // namespace baker
