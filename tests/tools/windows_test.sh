#!/usr/bin/env bash
# Runs the Windows executables under Wine, as unpacked from their ZIP into a folder with a
# non-ASCII name. Usage: windows_test.sh WINDOWS_BUILD_DIR UNIT_TESTS
set -euo pipefail

build=$(realpath "$1")
unit_tests=$(realpath "$2")
samples=$(realpath "$(dirname "$0")/../protocol/gomoku/formats/samples")
export WINEPREFIX=$build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
scratch=$(mktemp -d)
trap 'cd /; rm -rf "$scratch"; wineserver --kill' EXIT

fail() {
  echo "$*" >&2
  exit 1
}

# Wine's own services would otherwise inherit a test's pipes, and hold them open.
mkdir -p "$WINEPREFIX"
{ wineserver --persistent && wine wineboot; } </dev/null >/dev/null 2>&1

mkdir "$scratch/piškvorky 五目" && cd "$scratch/piškvorky 五目"
archives=("$build"/dolmen-*.zip)
(($(wc -c <"${archives[-1]}") < 8000000)) || fail "the ZIP is too large"
cmake -E tar xf "${archives[-1]}"

DOLMEN_ENGINE="timeout 60 wine pbrain-dolmen.exe" "$unit_tests" --gtest_filter='PipedTranscripts.*'

cp pbrain-dolmen.exe soupeř.exe
match=(wine dolmen.exe match pbrain-dolmen.exe soupeř.exe --nodes 500 --info thread_num=2
  --concurrency 2 --freeze --max-memory 64MB --resume --out 棋譜.sgf --games)
"${match[@]}" 2 >/dev/null
"${match[@]}" 4 | grep -x '4 games' || fail "the resumed match miscounted"
(($(grep -cE 'DOLMEN\[.* (five|draw) ' 棋譜.sgf) == 4)) || fail "a game was forfeited: $(cat 棋譜.sgf)"
(($(wine dolmen.exe convert 棋譜.sgf --to pos | wc -l) == 4)) || fail "the games were not read back"
[[ $(wine dolmen.exe bulls auto --secret 0982) == *$'\nsuccess: answer = 0982, 6 tries' ]] ||
  fail "the secret was not found"

# Windows has a converter of its own. Takes the expected text, then the arguments of `convert`.
expect_decoded() {
  [[ $(wine dolmen.exe convert - --to sgf "${@:2}") == *"$1"* ]] || fail "$1 was not decoded"
}
expect_decoded 'PB[黑方]' <"$samples/gb2312-names.sgf"
expect_decoded 'C[発表]' <"$samples/shift-jis-backslash.sgf"
expect_decoded 'PB[Aleš]' --encoding CP1252 <"$samples/cp1252.sgf"
printf '(;CA[GB2312]C[\272];B[hh])' | expect_decoded 'C[%BA];B[hh]'
printf '(;PB[é💮])' | iconv -f UTF-8 -t UTF-16 | expect_decoded 'PB[é💮]'
