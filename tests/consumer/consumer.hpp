#pragma once

#include "support/project.hpp"

namespace support {

/// A game's project, outside the checkout, with atlasbin installed in a prefix that has been moved.
struct Consumer : Project {
  Consumer() {
    must("'" CMAKE_PROGRAM "' --install '" BUILD_FOLDER
         "' --prefix first && mv first 'moved prefix'");
  }

  static std::string cmake(const std::string& arguments) {
    return "'" CMAKE_PROGRAM "' " + arguments;
  }

  /// Into the folder "my build".
  std::string configure(const std::string& source, const std::string& options = "") const {
    return must(cmake("-S '" + source + "' -B 'my build' -DCMAKE_PREFIX_PATH='" +
                      folder().string() + "/moved prefix' " + options));
  }

  static Outcome try_build(const std::string& options = "") {
    return shell(cmake("--build 'my build' -j2 " + options));
  }
  static std::string build(const std::string& options = "") {
    return must(cmake("--build 'my build' -j2 " + options));
  }
};

}  // namespace support
