// The runtime's calls, for a benchmark that throws on any failure.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "atlasbin/atlasbin.h"
#include "atlasbin/loader.hpp"

namespace bench {

void require(atlasbin::Status status);
void require(atlasbin_status status);

atlasbin::File open_baked(const std::filesystem::path& path);
std::shared_ptr<atlasbin_file> open_baked_in_c(const std::filesystem::path& path);

void load_on_this_thread(
    const atlasbin::File& file,
    const std::function<void(const atlasbin::Band&)>& use = [](const atlasbin::Band& /*band*/) {});

/// Of the pages alone, since the rivals have no index.
double stored_bytes(const atlasbin::File& file);

}  // namespace bench
