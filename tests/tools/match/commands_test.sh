#!/usr/bin/env bash
# The commands that play games or train. Usage: commands_test.sh BIN_DIR TEST_NAME
set -euo pipefail

PATH=$1:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Takes a part of the message, then the arguments of dolmen. No file may change.
expect_refusal() {
  local before error
  before=$(cksum ./*)
  if error=$(dolmen "${@:2}" 2>&1) || [[ $error != *"$1"* || $(cksum ./*) != "$before" ]]; then
    echo "dolmen ${*:2}: expected '$1' and no change, but got: $error" >&2
    exit 1
  fi
}

dolmen selfplay --no-net --nodes 100 --games 3 --out a.games
echo h8i9 >book.txt
match=(match pbrain-dolmen pbrain-dolmen --nodes 50 --games 1 --draw-after 6)

outputs_replace_no_input_and_no_file_unasked() {
  dolmen train a.games --net --epochs 1 --out a.net
  ln -s a.games link
  local input="is also an input"
  expect_refusal "$input" train a.games --net --out a.games --overwrite
  expect_refusal "$input" train a.games --out link --overwrite
  expect_refusal "$input" train a.games --net --from a.net --out ./a.net --overwrite
  expect_refusal "$input" train a.games --net --out b.net --curve a.games --overwrite
  expect_refusal "$input" selfplay --weights a.net --out a.net --overwrite
  expect_refusal "$input" "${match[@]}" --openings book.txt --out book.txt --overwrite
  expect_refusal "$input" "${match[@]}" --openings book.txt --log book.txt
  expect_refusal "$input" "${match[@]}" "pbrain-dolmen --weights a.net" --out a.net --overwrite
  expect_refusal "name one file" train a.games --net --out b.net --curve ./b.net
  expect_refusal "name one file" "${match[@]}" --out new.sgf --log ./new.sgf
  expect_refusal --overwrite train a.games --out book.txt
  expect_refusal --overwrite train a.games --net --out b.net --curve book.txt
  expect_refusal --overwrite selfplay --out book.txt
  expect_refusal --overwrite openings --out book.txt
  expect_refusal --overwrite "${match[@]}" --out book.txt
}

replaced_files_keep_their_permissions() {
  local command
  chmod 600 book.txt
  for command in "train a.games --steps 1" "selfplay --no-net --nodes 100 --games 1" \
    "openings --count 1 --nodes 1000" "${match[*]}"; do
    echo old >book.txt
    xargs dolmen <<<"$command --out book.txt --overwrite"
    [[ $(head -c 3 book.txt) != old && -n $(find book.txt -perm 600) ]]
  done
}

numbers_must_be_numbers() {
  local number
  for number in nan inf -0.1 1.1 1x; do
    expect_refusal "from 0 to 1" train a.games --net --rate="$number" --out a.net
    expect_refusal "from 0 to 1" train a.games --score-share="$number" --out a.weights
  done
  expect_refusal "is not elo0,elo1" "${match[@]}" --sprt nan,20
  expect_refusal "is not elo0,elo1" "${match[@]}" --sprt 0,nan
  expect_refusal "is not a duration" "${match[@]}" --turn-time inf
  expect_refusal --max-memory "${match[@]}" --max-memory nan
}

engines_that_would_mislead_are_refused() {
  expect_refusal "false cannot play" match pbrain-dolmen false --nodes 200 --sprt 0,20
  expect_refusal "its stderr ends: pbrain-dolmen: no.net" "${match[@]}" "pbrain-dolmen --weights no.net"
  expect_refusal 'unknown key "lmr_base"' "${match[@]}" --info 1:lmr_base=90
  expect_refusal "INFO strength: the number 101" "${match[@]}" --info strength=101
}

engines_start_beside_their_files() {
  mkdir own
  cat >own/engine <<'END'
#!/bin/sh
cat "${1:-config}" >&2 && exec pbrain-dolmen
END
  chmod +x own/engine
  touch own/config
  dolmen "${match[@]}" own/engine "own/engine book.txt" --info folder=/
  [[ $(dolmen "${match[@]}" own/engine --set 3:folder=. 2>&1) == *"cannot play"*config* ]]
}

tuning_resumes_and_merges() {
  local tune=(tune --nodes 100 --draw-after 40 --openings book.txt --rate 0.5 --resume)
  dolmen "${tune[@]}" --games 8 --out whole --json >whole.json
  dolmen "${tune[@]}" --games 6 --out parts --plot a.svg
  head -c "$(($(wc -c <parts) - 9))" parts >torn
  dolmen "${tune[@]}" --games 8 --out torn --plot a.svg --json | cmp - whole.json
  cmp whole torn
  grep -q '<polyline' a.svg
  expect_refusal "another tuning" "${tune[@]}" --out whole --no-net
  expect_refusal "not a tuning file" "${tune[@]}" --out a.games
  expect_refusal --overwrite "${tune[@]}" --out whole --plot parts
  expect_refusal "without a clock" tune --param falling_score
  expect_refusal 'unknown key "lmr"' tune pbrain-dolmen --param lmr=1,0,9

  dolmen "${tune[@]}" --games 6 --shard 1/2 --out 1
  dolmen "${tune[@]}" --games 6 --shard 2/2 --out 2
  [[ $(dolmen tune-report 1 2) == "6 games"* ]]
  expect_refusal "the same pairs" tune-report 1 whole
}

# In the first pair, full strength meets a random mover.
tuning_finds_that_strength_wins() {
  [[ $(dolmen tune pbrain-dolmen --param strength=50,0,100,50 --rate 0.1 --nodes 300 --games 2) == *1:strength=60 ]]
}

searches_take_weights_and_parameters() {
  local command usual other ask=$'START 15\nINFO max_depth 6\nTURN 7,7'
  dolmen train a.games --steps 1 --out a.weights
  for command in "eval h8i9" "analyze h8i9 --depth 2" "review h8i9 --depth 2" "bench --depth 1"; do
    # shellcheck disable=SC2086
    usual=$(dolmen $command --json | grep -e eval -e weight)
    # shellcheck disable=SC2086
    other=$(dolmen $command --json --weights a.weights | grep -e eval -e weight)
    [[ $usual != "$other" ]]
  done
  for command in solve play openings tune; do
    expect_refusal "no file is for renju" "$command" --rule renju --weights a.weights
  done
  usual=$(pbrain-dolmen <<<"$ask" | grep -o 'nodes [0-9]*')
  other=$(pbrain-dolmen <<<"INFO quiet_move_cost 32"$'\n'"$ask" | grep -o 'nodes [0-9]*')
  [[ $usual != "$other" ]]
}

threads_that_cannot_start_are_named() {
  ulimit -v 100000
  expect_refusal "cannot start 1024 threads" selfplay --no-net --nodes 100 --games 4 \
    --threads 1024 --out a.games --resume
  expect_refusal "cannot start 1024 threads" "${match[@]}" --concurrency 1024
}

"$2"
