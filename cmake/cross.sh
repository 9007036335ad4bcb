#!/usr/bin/env bash
# Builds the runtime and the example's loader for another platform, into build-cross-<platform>/, on Debian.
# Then it runs the loader, which must print what it prints on this machine.
#   aarch64   under qemu-user
#   web       with the Emscripten on the PATH, under Node
#   windows   as a DLL and as the drop-in file, with MinGW-w64, under Wine
set -euo pipefail
cd "$(dirname "$0")/.."

platform=${1:-}
build=$PWD/build-cross-$platform
sources=$build/sources
prefix=$build/installed
baker=${ATLASBIN_BAKER:-$PWD/build/atlasbin}
# shellcheck source=cmake/debian_sources.sh
source cmake/debian_sources.sh

# Takes the C compiler and the archiver. Headers are the same on every platform, so Debian's serve.
build_libraries() (
  [[ ! -f $prefix/lib/libzstd.a ]] || return 0
  list_sources
  fetch libzstd libzstd-dev
  mkdir -p "$prefix"/{include,lib} "$build/zstd" && cd "$build/zstd"
  ln -sf /usr/include/{flatbuffers,xxhash.h,zstd.h,zstd_errors.h} "$prefix/include"
  "$1" -O2 -DZSTD_DISABLE_ASM -c "$sources"/libzstd/lib/{common,decompress}/*.c
  "$2" rcs "$prefix/lib/libzstd.a" ./*.o
)

# Takes the command that configures for the platform.
build_loader() {
  local common=(-G Ninja -DATLASBIN_BAKER="$baker" -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH=/ --no-warn-unused-cli)
  "$@" -S . -B "$build/runtime" "${common[@]}" -DCMAKE_INSTALL_LIBDIR=lib
  cmake --build "$build/runtime" --parallel "$(nproc)"
  cmake --install "$build/runtime" --prefix "$prefix" >/dev/null
  "$@" -S runtime/example -B "$build/example" "${common[@]}" -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
  cmake --build "$build/example"
}

# Compiles a program with the drop-in runtime. Takes the compiler and its other arguments.
with_drop_in() {
  local drop_in=$prefix/share/atlasbin/runtime
  "$@" -std=c++20 -I "$drop_in/include" -I "$build/example" "$drop_in/atlasbin.cpp" -lzstd
}

# Takes the command that runs the loader.
check_loader() (
  [[ $build/native -nt $build/example/assets.h && $build/native -nt $build/runtime/drop-in ]] ||
    with_drop_in c++ runtime/example/load.cpp -o "$build/native"
  cd "$build/example"
  "$build/native" >expected.txt
  "$@" | tr -d '\r' | tee printed.txt
  cmp expected.txt printed.txt
)

prepare() {
  cmake/setup.sh packages "$@"
  [[ -v ATLASBIN_BAKER ]] || { cmake -B build && cmake --build build --parallel "$(nproc)" --target atlasbin_baker; }
}

case "$*" in
  aarch64)
    prepare g++-aarch64-linux-gnu qemu-user
    build_libraries aarch64-linux-gnu-{gcc,ar}
    build_loader cmake -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_EXE_LINKER_FLAGS=-static
    check_loader qemu-aarch64 load
    ;;
  web)
    command -v emcmake >/dev/null || {
      echo "Emscripten is not on the PATH; install version 4" >&2
      exit 1
    }
    prepare
    build_libraries emcc emar
    build_loader emcmake cmake -DCMAKE_EXE_LINKER_FLAGS="-sNODERAWFS -sALLOW_MEMORY_GROWTH"
    check_loader node load.js
    ;;
  windows)
    prepare g++-mingw-w64-x86-64-posix wine wine64
    tools=x86_64-w64-mingw32
    export WINEPREFIX=$build/wine WINEDEBUG=-all WINEPATH=$prefix/bin LC_ALL=C.UTF-8
    build_libraries $tools-{gcc-posix,ar}
    build_loader cmake --toolchain "$PWD/cmake/mingw.cmake" -DBUILD_SHARED_LIBS=ON
    $tools-objdump -p "$prefix/bin/atlasbin.dll" | sed -n '/Name Pointer\] Table/,/^$/s/.*\[ *[0-9]*\] //p' | c++filt |
      tests/consumer/programs/check_exports.sh
    check_loader wine load.exe
    with_drop_in $tools-g++-posix tests/consumer/programs/open_paths.cpp -static -I "$prefix/include" -L "$prefix/lib" \
      -o "$build/example/open_paths.exe"
    (cd "$build/example" && wine open_paths.exe)
    ;;
  *)
    echo "Usage: $0 aarch64|web|windows" >&2
    exit 2
    ;;
esac
