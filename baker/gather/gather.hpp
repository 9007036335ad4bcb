#pragma once

#include "gather/disk.hpp"
#include "model/assets.hpp"
#include "system/job.hpp"

namespace baker {

/// Finds, reads and names all that the inputs reach. What has errors is left out.
Assets gather(Disk& disk, const Job& job);

}  // namespace baker
