#!/usr/bin/env bash
# Installs what is missing on Debian or Ubuntu, builds into build/, and then:
#   example    bakes the example's art and loads it through the runtime
#   test       runs the tests
#   packages   does only the first step, for everything the tests need and any packages named after it
set -euo pipefail
cd "$(dirname "$0")/.."

build_packages=(
  cmake make g++ flatbuffers-compiler libflatbuffers-dev libxxhash-dev libzstd-dev
  libboost-dev libboost-program-options-dev libdeflate-dev libfmt-dev liblodepng-dev
  libjpeg-dev libutf8proc-dev nlohmann-json3-dev libgif-dev libwebp-dev libstb-dev libastcenc-dev
  libfreetype-dev libharfbuzz-dev
)
test_packages=(
  dpkg-dev file fonts-dejavu-core git libboost-test-dev liblz4-dev libqoi-dev libsdl2-dev
  libegl-dev libgles-dev libegl-mesa0 libgl1-mesa-dri mono-mcs ninja-build pkg-config time
)

install_missing() {
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

build() {
  cmake -S "$1" -B "$2" "${@:3}"
  cmake --build "$2" --parallel "$(nproc)"
}

case "${1:-}" in
  example)
    install_missing "${build_packages[@]}"
    build . build
    cmake --install build --prefix build/installed >/dev/null
    build runtime/example build/example -DCMAKE_PREFIX_PATH="$PWD/build/installed"
    build/example/load build/example/assets.atlasbin
    ;;
  test)
    install_missing "${build_packages[@]}" "${test_packages[@]}"
    build . build -DATLASBIN_BUILD_TESTS=ON
    ctest --test-dir build --parallel "$(nproc)" --output-on-failure
    ;;
  packages)
    install_missing "${build_packages[@]}" "${test_packages[@]}" "${@:2}"
    ;;
  *)
    echo "Usage: $0 example|test|packages" >&2
    exit 2
    ;;
esac
