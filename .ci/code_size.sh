#!/usr/bin/env bash
# Holds the runtime's machine code to its limits. Takes the static library.
set -euo pipefail
library=$1
linked=$(mktemp)
trap 'rm -f "$linked"' EXIT

check() {
  local bytes
  bytes=$(size -A "$3" | awk '/^\.text/ { sum += $2 } END { print sum }')
  echo "$1: $bytes bytes, of at most $2"
  ((bytes > 0 && bytes <= $2))
}

# Links what the functions named on standard input need. Takes the linker's options.
link_for() {
  sed 's/^/--require-defined=/' | xargs ld -r "$@" "$library" -o "$linked"
}

check "The whole runtime" 80000 "$library"

nm -g --defined-only "$library" | awk '$2 == "T" { print $3 }' |
  grep -E '^_ZNK?8atlasbin(4File|6Loader|6Sprite|7Decoder|7message)' | grep -viE 'face|text' | link_for
check "Every C++ call but text's" 64000 "$linked"

printf 'atlasbin_%s\n' open close message find resolve_{sprite,animation,group} frame_at {sprite,frame}_patch \
  box_quad nine_slice group_page_ids load_pages loader_{create,poll,done,result,destroy} | link_for --gc-sections
check "A C game of sprites, with --gc-sections" 64000 "$linked"
