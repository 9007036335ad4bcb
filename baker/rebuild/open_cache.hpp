#pragma once

#include <memory>

#include "cache/cache.hpp"
#include "model/options.hpp"

namespace baker {

/// The cache of this output, in a hidden folder of its own under `options.cache`, where no search
/// for art goes. Null if the options ask for none.
std::unique_ptr<Cache> open_cache(const BakeOptions& options, Cache::Start start);

}  // namespace baker
