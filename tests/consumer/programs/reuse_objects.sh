#!/usr/bin/env bash
# A compiler launcher for a game that builds atlasbin from source. It takes the build folder of these tests,
# and then the command. A source of atlasbin's is checked with the game's flags, but its machine code, which
# would take most of the time, is copied from that folder. All else is compiled as usual.
set -euo pipefail
folder=$1
shift

object=$(printf '%s\n' "$@" | sed -n '/^-o$/{n;p}')
if [[ $object =~ /((baker|runtime)/CMakeFiles/.*\.o)$ && -f $folder/${BASH_REMATCH[1]} ]]; then
  "$@" -fsyntax-only
  cp "$folder/${BASH_REMATCH[1]}" "$object"
else
  "$@"
fi
