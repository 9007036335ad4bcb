// What reports say of a page, beyond its name and size.
#pragma once

#include "read/baked_file.hpp"
#include "read/json.hpp"

namespace baker {

inline std::string format_name(const atlasbin::Page& page) {
  return std::string(atlasbin::layout_of(page.format).name);
}

/// Its object in `inspect --json`.
Json page_json(const BakedFile& file, const atlasbin::Page& page);

/// For a person: `bc7, 3 levels, 1.3 MiB of video memory, group "snow", companion "_n"`.
std::string page_facts(const BakedFile& file, const atlasbin::Page& page);

/// Of all its pages.
uint64_t video_bytes_of(const atlasbin::File& file);

/// "512 bytes", "1.3 MiB".
std::string memory_text(uint64_t bytes);

}  // namespace baker
