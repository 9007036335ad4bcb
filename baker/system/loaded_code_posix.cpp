#ifdef __APPLE__
#include <mach-o/dyld.h>
#else
#include <link.h>
#endif

#include "system/loaded_code.hpp"

namespace baker {

std::vector<std::filesystem::path> loaded_code_files() {
  std::vector<std::filesystem::path> files{program_file()};
#ifdef __APPLE__
  for (uint32_t i = 1; i < _dyld_image_count(); ++i) files.emplace_back(_dyld_get_image_name(i));
#else
  dl_iterate_phdr(
      [](dl_phdr_info* library, size_t /*size*/, void* list) {
        static_cast<decltype(files)*>(list)->emplace_back(library->dlpi_name);
        return 0;
      },
      &files);
#endif
  return files;
}

}  // namespace baker
