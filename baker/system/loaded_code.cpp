#include "system/loaded_code.hpp"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

#include "model/diagnostics.hpp"

namespace baker {

std::filesystem::path program_file() {
  std::error_code problem;
  std::filesystem::path file = boost::dll::program_location(problem);
  if (problem) {
    throw Error(
        "cannot find the baker's own file, which a stamp or a cache depends on: {}; on Linux, "
        "mount /proc",
        problem.message());
  }
  return file;
}

}  // namespace baker
