#!/usr/bin/env bash
# A compiler launcher for a game that builds atlasbin from source. It takes the build folder of these tests,
# and then the command. A source of atlasbin's must find its headers with the game's flags, but its object
# file is copied from that folder, which has just compiled the same code. All else is compiled as usual.
set -euo pipefail
folder=$1
shift

object=$(printf '%s\n' "$@" | sed -n '/^-o$/{n;p}')
if [[ $object =~ /((baker|runtime)/CMakeFiles/.*\.o)$ && -f $folder/${BASH_REMATCH[1]} ]]; then
  "$@" -E
  cp "$folder/${BASH_REMATCH[1]}" "$object"
else
  "$@"
fi
