#!/usr/bin/env bash
# Compares the demangled symbols on standard input with the functions that the public headers declare.
set -euo pipefail
cd "$(dirname "$0")/../../../runtime/include/atlasbin"

# The members of a class that are declared without a body, each overload once. The pattern first
# skips anything in braces, where a call would look like a declaration.
members() {
  sed -n "/^class ATLASBIN_API $1 /,/^};/p" "$2" | sed -E '1d; s|//.*||; /^#ifdef _WIN32/,/^#endif/d' | tr -d '\n' |
    grep -oP '(\{([^{}]|(?1))*\})(*SKIP)(*FAIL)|(operator=|~?\w+)(?=\([^()]*\)( const| noexcept)?;)' |
    sed "s/^/atlasbin::$1::/"
}

declared() {
  cat c/*.h | tr '\n' ' ' | grep -oP 'atlasbin_\w+(?=\([^)])'
  members File file.hpp
  members Decoder decoder.hpp
  members Loader loader.hpp
  printf 'atlasbin::%s\n' default_load_threads message set_allocator Sprite::quad \
    AtlasPages::Iterator::{Iterator,operator\*} Text::Iterator::operator++
}

# Constructors and destructors come in pairs of one signature, and on Windows `open` has two overloads.
diff <(declared | sort) <(grep -v 'open(wchar_t' | sort -u | sed 's/(.*//' | sort)
