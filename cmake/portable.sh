#!/usr/bin/env bash
# Builds a baker that needs no library where it runs, on Debian, and packs it with the runtime:
#   linux         into build-linux/, as a .tar.gz
#   windows       into build-windows/, as a .zip, with MinGW-w64
#   windows test  and then runs the tests of atlasbin.exe under Wine
# With ATLASBIN_ASTC=OFF in the environment, the baker goes without ASTC pages.
set -euo pipefail
cd "$(dirname "$0")/.."

platform=${1:-}
build=$PWD/build-$platform
sources=$build/libraries/sources
prefix=$build/libraries/installed
astc=${ATLASBIN_ASTC:-ON}
export CMAKE_GENERATOR=Ninja CMAKE_BUILD_TYPE=Release

# shellcheck source=cmake/debian_sources.sh
source cmake/debian_sources.sh

build_libraries() {
  fetch fmtlib libfmt-dev
  fetch freetype libfreetype-dev
  fetch harfbuzz libharfbuzz-dev
  fetch lodepng liblodepng-dev
  [[ $astc == OFF ]] || fetch astc-encoder libastcenc-dev
  cmake -S cmake/libraries -B "$build/libraries/build" -DSOURCES="$sources" -DCMAKE_INSTALL_PREFIX="$prefix" \
    -DATLASBIN_ASTC="$astc" -DCMAKE_C_FLAGS= -DCMAKE_CXX_FLAGS= "$@"
  cmake --build "$build/libraries/build" --parallel "$(nproc)"
  cmake --install "$build/libraries/build" >/dev/null
}

build_and_pack() {
  cmake -B "$build" -DATLASBIN_PORTABLE=ON -DATLASBIN_ASTC="$astc" "$@"
  cmake --build "$build" --parallel "$(nproc)"
  cpack --config "$build/CPackConfig.cmake" -B "$build"
}

case "$*" in
  linux)
    cmake/setup.sh packages
    list_sources
    build_libraries
    build_and_pack -DCMAKE_PREFIX_PATH="$prefix" -DBoost_USE_STATIC_LIBS=ON -DCMAKE_EXE_LINKER_FLAGS=-static
    ;;
  windows | "windows test")
    cmake/setup.sh packages g++-mingw-w64-x86-64-posix nasm ${2:+wine wine64}
    list_sources
    fetch boost libboost-program-options1.74-dev libs/program_options/src
    fetch giflib libgif-dev
    fetch libdeflate libdeflate-dev
    fetch libjpeg-turbo libjpeg-dev
    fetch libwebp libwebp-dev
    fetch libzstd libzstd-dev
    fetch utf8proc libutf8proc-dev
    build_libraries --toolchain "$PWD/cmake/mingw.cmake"
    build_and_pack --toolchain "$PWD/cmake/mingw.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH=/
    (($# == 2)) || exit 0
    unset CMAKE_GENERATOR
    # Later runs of the tests must not compare with a stale exe.
    trap 'cmake -B build -UATLASBIN_WINDOWS_BAKER >/dev/null' EXIT
    cmake -B build -DATLASBIN_BUILD_TESTS=ON -DATLASBIN_WINDOWS_BAKER="$build/atlasbin.exe"
    cmake --build build --parallel "$(nproc)" --target atlasbin_tests
    ctest --test-dir build --label-regex windows --output-on-failure
    ;;
  *)
    echo "Usage: $0 linux|windows [test]" >&2
    exit 2
    ;;
esac
