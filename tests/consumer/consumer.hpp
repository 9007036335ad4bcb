#pragma once

#include "support/project.hpp"

#define PROGRAMS_FOLDER SOURCE_FOLDER "/tests/consumer/programs"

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

  /// Installs the runtime alone, as a shared library, in the folder "shared". The tests that need
  /// it take turns with one build of it.
  static void install_shared_runtime() {
    const std::string library = "'" BUILD_FOLDER "/tests/shared-runtime'";
    must(
        "exec 9>" + library + ".lock && flock 9 && " +
        cmake(
            "-S '" SOURCE_FOLDER "' -B " + library +
            " -DBUILD_SHARED_LIBS=ON -DCMAKE_INSTALL_LIBDIR=lib -DATLASBIN_BAKER='" ATLASBIN_PROGRAM
            "'") +
        " && " + cmake("--build " + library + " -j2") + " && " +
        cmake("--install " + library + " --prefix shared"));
  }

  static Outcome try_build(const std::string& options = "") {
    return shell(cmake("--build 'my build' -j2 " + options));
  }
  static std::string build(const std::string& options = "") {
    return must(cmake("--build 'my build' -j2 " + options));
  }
};

}  // namespace support
