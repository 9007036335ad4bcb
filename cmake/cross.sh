#!/usr/bin/env bash
# Builds the runtime for another platform, into build-cross-<platform>/, on Debian. With it run the example's
# loader, and a survey of the fixtures in C++ and in C. Each must print what it prints on this machine.
#   aarch64   under qemu-user
#   web       with the Emscripten on the PATH, under Node, without threads
#   windows   as a DLL and as the drop-in file, with MinGW-w64, under Wine
set -euo pipefail
cd "$(dirname "$0")/.."

platform=${1:-}
build=$PWD/build-cross-$platform
sources=$build/sources
prefix=$build/installed
baker=${ATLASBIN_BAKER:-$PWD/build/atlasbin}
survey=tests/consumer/programs/survey
fresh_bake=$build/example/assets.atlasbin
files=(tests/fixtures/*.atlasbin "$fresh_bake")
# shellcheck source=cmake/debian_sources.sh
source cmake/debian_sources.sh

# Builds zstd. Takes the C compiler and the archiver. Headers are the same on every platform, so Debian's serve.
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
build_programs() {
  local project common=(-G Ninja -DATLASBIN_BAKER="$baker" -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH=/ --no-warn-unused-cli)
  "$@" -S . -B "$build/runtime" "${common[@]}" -DCMAKE_INSTALL_LIBDIR=lib
  cmake --build "$build/runtime" --parallel "$(nproc)"
  cmake --install "$build/runtime" --prefix "$prefix" >/dev/null
  for project in runtime/example "$survey"; do
    "$@" -S "$project" -B "$build/${project##*/}" "${common[@]}" -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
    cmake --build "$build/${project##*/}"
  done
}

# Compiles programs with the drop-in runtime. Takes a folder for them, a list of sources with a `main` each, and
# then the compiler with its options.
build_with_drop_in() {
  local source folder=$1 mains=$2 drop_in=$prefix/share/atlasbin/runtime
  shift 2
  mkdir -p "$folder"
  "$@" -std=c++20 -O2 -I "$drop_in/include" -c "$drop_in/atlasbin.cpp" -o "$folder/atlasbin.o"
  for source in $mains; do
    "$@" -std=c++20 -I "$drop_in/include" -I "$build/example" "$source" "$folder/atlasbin.o" -lzstd \
      -o "$folder/$(basename "$source" .cpp)"
  done
}

# Takes a file of expected output, and a command.
must_print() {
  "${@:2}" | tr -d '\r' | diff "$1" -
  echo "$(basename "$3") prints the same $(wc -l <"$1") lines as on this machine"
}

# Takes the command that runs a program of the platform, and the suffix of such a program's file.
check_programs() {
  build_with_drop_in "$build/native" "runtime/example/load.cpp $survey/survey.cpp" c++
  "$build/native/load" "$fresh_bake" >"$build/load.txt"
  "$build/native/survey" "${files[@]}" >"$build/survey.txt"
  must_print "$build/load.txt" "$1" "$build/example/load$2" "$fresh_bake"
  must_print "$build/survey.txt" "$1" "$build/survey/survey$2" "${files[@]}"
  must_print "$build/survey.txt" "$1" "$build/survey/survey_in_c$2" "${files[@]}"
}

# Takes the platform's Debian packages.
prepare() {
  cmake/setup.sh packages "$@"
  [[ -v ATLASBIN_BAKER ]] || { cmake -B build && cmake --build build --parallel "$(nproc)" --target atlasbin_baker; }
}

case "$*" in
  aarch64)
    prepare g++-aarch64-linux-gnu qemu-user
    build_libraries aarch64-linux-gnu-{gcc,ar}
    CC=aarch64-linux-gnu-gcc CXX=aarch64-linux-gnu-g++ \
      build_programs cmake -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_EXE_LINKER_FLAGS=-static
    check_programs qemu-aarch64 ""
    ;;
  web)
    command -v emcmake >/dev/null || {
      echo "Emscripten is not on the PATH; install version 4" >&2
      exit 1
    }
    prepare
    build_libraries emcc emar
    build_programs emcmake cmake -DCMAKE_EXE_LINKER_FLAGS="-sNODERAWFS -sALLOW_MEMORY_GROWTH"
    check_programs node .js
    ;;
  windows)
    prepare g++-mingw-w64-x86-64-posix wine wine64
    tools=x86_64-w64-mingw32
    export WINEPREFIX=$build/wine WINEDEBUG=-all WINEPATH=$prefix/bin LC_ALL=C.UTF-8
    build_libraries $tools-{gcc-posix,ar}
    build_programs cmake --toolchain "$PWD/cmake/mingw.cmake" -DBUILD_SHARED_LIBS=ON
    $tools-objdump -p "$prefix/bin/atlasbin.dll" | sed -n '/Name Pointer\] Table/,/^$/s/.*\[ *[0-9]*\] //p' | c++filt |
      tests/consumer/programs/check_exports.sh
    check_programs wine .exe
    build_with_drop_in "$build/drop-in" "$survey/survey.cpp tests/consumer/programs/open_paths.cpp" \
      $tools-g++-posix -static -I "$prefix/include" -L "$prefix/lib"
    must_print "$build/survey.txt" wine "$build/drop-in/survey.exe" "${files[@]}"
    (cd "$build/example" && wine ../drop-in/open_paths.exe)
    ;;
  *)
    echo "Usage: $0 aarch64|web|windows" >&2
    exit 2
    ;;
esac
