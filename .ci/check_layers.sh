#!/usr/bin/env bash
# Fails if a layer includes one above it, if one game includes the other, or if code below
# protocol/ can print.
set -euo pipefail
cd "$(dirname "$0")/.."

status=0

# Takes the complaint, a pattern, and the folders in which nothing may match it.
forbid() {
  if grep -rnE --include='*.h' --include='*.cpp' "$2" "${@:3}"; then
    echo "^ $1" >&2
    status=1
  fi
}

above='tests|bench'
for layer in tools protocol search eval engine; do
  forbid "$layer/ includes a layer above it" "#include \"($above)/" "$layer"
  above+="|$layer"
done

for layer in engine eval search protocol; do
  forbid "code shared by the games includes one of them" '#include "[a-z]+/(gomoku|bulls)/' \
    --exclude-dir=gomoku --exclude-dir=bulls "$layer"
  forbid "gomoku includes Bulls & Cows" '#include "[a-z]+/bulls/' "$layer/gomoku"
  forbid "Bulls & Cows includes gomoku" '#include "[a-z]+/gomoku/' "$layer/bulls"
done

forbid "only protocol/ and tools/ may print" '#include <(iostream|cstdio|stdio.h)>' engine eval search

forbid "a file's name is a FileName, which stays UTF-8 on Windows" '(filesystem|fs)::path' \
  --exclude=file_name.h --exclude-dir=platform protocol tools

exit "$status"
