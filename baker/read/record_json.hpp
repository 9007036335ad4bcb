// Records as `inspect --json` has them, for the other reports that show them too.
#pragma once

#include "read/baked_file.hpp"
#include "read/json.hpp"
#include "read/named_frames.hpp"

namespace baker {

Json page_json(const BakedFile& file, const atlasbin::Page& page);
Json font_json(const atlasbin::Font& font);
Json face_json(const atlasbin::File& file, const atlasbin::Face& face);
Json frame_json(const NamedFrame& frame);

}  // namespace baker
