#!/usr/bin/env bash
# Runs the built programs as a user would. Usage: programs_test.sh BIN_DIR TEST_NAME
set -euo pipefail

engine=$1/pbrain-dolmen
dolmen=$1/dolmen
fake_engine=$(dirname "$0")/match/fake_engine.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "$*" >&2
  exit 1
}

expect_exit_code() {
  local expected=$1 actual=0
  shift
  "$@" </dev/null >/dev/null 2>&1 || actual=$?
  ((actual == expected)) || fail "'$*' exited with $actual, not $expected"
}

engine_says_only_what_is_asked() {
  local output
  output=$("$engine" --force-utf8 </dev/null 2>&1)
  [[ -z $output ]] || fail "unasked output: $output"
  output=$(printf 'START 15\r\nBEGIN' | "$engine" 2>&1)
  [[ $output == $'OK\nMESSAGE depth '*$' pv h8\n7,7' ]] || fail "unexpected output: $output"
}

exit_codes_tell_wrong_usage() {
  expect_exit_code 0 "$engine" --version
  expect_exit_code 2 "$engine" --no-such-flag
  expect_exit_code 0 "$dolmen" bench --help
  expect_exit_code 2 "$dolmen"
  expect_exit_code 2 "$dolmen" no-such-command
  expect_exit_code 2 "$dolmen" bench --depth 0
  expect_exit_code 2 "$dolmen" bulls auto --secret 0988
  expect_exit_code 2 "$dolmen" match "$engine"
  expect_exit_code 2 "$dolmen" match "$engine" "$engine" --turn-time 5
  expect_exit_code 1 "$dolmen" match "$engine" ./no-such-engine
  expect_exit_code 1 "$dolmen" convert h8h8 --to sgf
  expect_exit_code 2 "$dolmen" solve --connect 7
  expect_exit_code 2 "$dolmen" solve --connect 4 --size 3
  expect_exit_code 2 "$dolmen" play --connect 4 --rule renju
  expect_exit_code 0 "$dolmen" solve --nodes 100
  expect_exit_code 1 "$dolmen" verify no-such-file
}

bench_signature_repeats() {
  local signature
  signature=$("$dolmen" bench --depth 5 | sed -n 's/^signature //p')
  [[ $("$dolmen" bench --depth 5 --json) == *"\"signature\": $signature,"* ]] ||
    fail "the signature $signature did not repeat"
}

# Every rule's tables, several threads, a table that is filled, and a flood of input.
engine_stays_under_max_memory() {
  local limit_kb=32768 line peak_kb
  coproc "$engine"
  local pid=$COPROC_PID to=${COPROC[1]} from=${COPROC[0]}
  {
    printf 'INFO max_memory %d\nINFO hash_size 1000000\n' $((limit_kb * 1024))
    printf 'INFO thread_num 8\nINFO max_node 200000\n'
    printf 'INFO rule %d\nSTART 26\nTURN 13,13\n' 0 1 4 8 9
    head -c 50000000 /dev/zero
    printf '\nABOUT\n'
  } >&"$to"
  while read -r line <&"$from" && [[ $line != name=* ]]; do :; done
  peak_kb=$(awk '/^VmHWM/ { print $2 }' "/proc/$pid/status")
  echo END >&"$to"
  wait "$pid"
  ((peak_kb > limit_kb / 2 && peak_kb < limit_kb)) || fail "the peak was $peak_kb KB"
}

# In 60 MB there is no room for the table that is asked for, nor for the stacks of many threads.
engine_plays_on_when_memory_is_short() {
  local output
  output=$(
    ulimit -v 60000
    printf 'INFO hash_size 1000000\nINFO thread_num 64\nINFO max_node 5000\nSTART 15\nTURN 7,7\n' |
      "$engine"
  )
  [[ $output =~ [0-9]+,[0-9]+$ ]] || fail "no move: $output"
  output=$(ulimit -v 30000 && "$dolmen" bulls optimal --length 5 --symbols 8 2>&1) && fail "it fitted"
  [[ $output == *"dolmen: out of memory" ]] || fail "unexpected output: $output"
}

engine_does_not_grow() {
  coproc "$engine"
  local pid=$COPROC_PID to=${COPROC[1]} from=${COPROC[0]} round line sizes=()
  for round in 1 2 3; do
    {
      printf 'INFO max_node 300\nINFO hash_size 1024\nINFO thread_num 2\n'
      for _ in {1..20}; do printf 'INFO rule %d\nSTART 15\nTURN 7,7\nTURN 0,0\n' 0 1 4 8 9; done
      echo ABOUT
    } >&"$to"
    while read -r line <&"$from" && [[ $line != name=* ]]; do :; done
    sizes[round]=$(awk '/^VmRSS/ { print $2 }' "/proc/$pid/status")
  done
  echo END >&"$to"
  ((sizes[3] - sizes[1] < 3000)) || fail "it grew: ${sizes[*]} KB"
}

closed_output_ends_in_a_message() {
  { yes ABOUT || true; } | { "$engine" 2>"$scratch/error" || echo $? >"$scratch/code"; } |
    head -n 1 >/dev/null
  [[ $(cat "$scratch"/{error,code}) == $'pbrain-dolmen: cannot write to standard output\n1' ]] ||
    fail "unexpected end: $(cat "$scratch"/{error,code})"
  [[ $("$dolmen" convert h8 --to svg 2>&1 >&-) == "dolmen: cannot write to standard output" ]] ||
    fail "dolmen did not notice"
}

# A limit on the size of files stands in for the disk.
full_disk_leaves_no_half_written_file() {
  local error match=("$dolmen" match "$engine" "$engine" --nodes 50 --games 20 --draw-after 20
    --resume --out "$scratch/games.sgf")
  error=$(ulimit -f 1 && "${match[@]}" 2>&1 >/dev/null) && fail "the match fitted"
  [[ $error == *games.sgf*"too large"* ]] || fail "unexpected error: $error"
  [[ $(tail -c 2 "$scratch/games.sgf") == ")" ]] || fail "half a game was left"
  "${match[@]}" | grep -qx '20 games' || fail "the resumed match miscounted"

  echo precious >"$scratch/tree.json"
  error=$(ulimit -f 1 && "$dolmen" bulls optimal --length 3 --symbols 6 --overwrite \
    --tree "$scratch/tree.json" 2>&1) && fail "the tree fitted"
  [[ $error == *tree.json*"too large"* ]] || fail "unexpected error: $error"
  [[ $(cat "$scratch"/tree*) == precious ]] || fail "the old file was harmed, or a part was left"
}

a_tree_replaces_a_file_only_when_asked() {
  local error optimal=("$dolmen" bulls optimal --length 2 --symbols 4 --tree notes.txt)
  cd "$scratch"
  echo precious >notes.txt
  error=$("${optimal[@]}" 2>&1) && fail "the file was replaced"
  [[ $error == "dolmen: notes.txt"*--overwrite* ]] || fail "unexpected error: $error"
  [[ $(<notes.txt) == precious ]] || fail "the file was harmed"
  "${optimal[@]}" --overwrite >/dev/null
  [[ $("$dolmen" bulls verify notes.txt --json) == *'"total": 30,'* ]] || fail "no tree"
}

a_large_alphabet_gets_enough_tries() {
  "$dolmen" bulls auto --length 3 --alphabet abcdefghijklmnopqrstuvwxyz --strategy first \
    --secret zyx | grep -q '^success' || fail "it ran out of tries"
}

shards_merge_into_the_same_tree() {
  local shard optimal=("$dolmen" bulls optimal --symbols 5 --repeats)
  cd "$scratch"
  for shard in 1 2 3; do "${optimal[@]}" --shard $shard/3 --checkpoint $shard.jsonl; done
  "${optimal[@]}" --merge ./*.jsonl --tree merged.json
  "${optimal[@]}" --tree whole.json
  cmp merged.json whole.json
}

trained_weights_are_played_with() {
  local error ask=$'START 15\nINFO max_node 500\nTURN 7,7\n'
  cd "$scratch"
  "$dolmen" selfplay --nodes 200 --games 20 --out a.games | grep -q '^20 games' || fail "no games"
  "$dolmen" train a.games a.games --steps 5 --out a.weights | grep '20 seen before' ||
    fail "the games were counted twice"
  [[ $("$engine" --weights a.weights <<<"$ask" | grep -o 'eval [^ ]*') != \
    $("$engine" <<<"$ask" | grep -o 'eval [^ ]*') ]] || fail "the weights were not used"
  error=$("$engine" --weights a.games 2>&1 </dev/null) && fail "games passed for weights"
  [[ $error == *"a.games: not a weight file"* ]] || fail "unexpected error: $error"
  error=$("$dolmen" train a.weights --out b.weights 2>&1) && fail "weights passed for games"
  [[ $error == *"a.weights: not a self-play file"* ]] || fail "unexpected error: $error"
}

trained_net_is_played_with() {
  local error ask=$'START 15\nINFO max_node 500\nTURN 7,7\n'
  cd "$scratch"
  "$dolmen" selfplay --no-net --nodes 100 --games 10 --out a.games >/dev/null
  "$dolmen" train a.games --net --epochs 2 --out a.net --curve a.svg | grep 'held out, epoch 2' ||
    fail "no report"
  grep -q '<polyline' a.svg || fail "no curve"
  "$dolmen" train a.games --net --from a.net --epochs 1 --out b.net --json | grep -q '"epochs"' ||
    fail "no JSON"
  [[ $(echo *) == "a.games a.net a.svg b.net" ]] || fail "checkpoints were left: $(echo *)"
  [[ $(for option in --weights=b.net --no-net --game=gomoku; do
    "$engine" "$option" <<<"$ask" | grep -o 'eval [^ ]*' | xargs
  done | sort -u | wc -l) == 3 ]] || fail "the net, the tables and the built-in net are not all used"
  "$dolmen" selfplay --weights b.net --nodes 100 --games 2 --out b.games | grep -q '^2 games' ||
    fail "no games with the net"
  "$dolmen" label --weights b.net --nodes 100 --games 2 --out b.labels | grep -q '^2 games' ||
    fail "no labels"
  "$dolmen" train b.labels b.games --net --epochs 1 --out d.net | grep '^4 games' ||
    fail "labels and games were not both read"
  error=$("$dolmen" train a.games --epochs 2 --out c.net 2>&1) && fail "--epochs passed for tables"
  [[ $error == *"requires --net"* ]] || fail "unexpected error: $error"
}

proofs_are_written_and_checked() {
  local error solve=("$dolmen" solve --size 4 --connect 3 --proof win.sgf)
  cd "$scratch"
  [[ $("${solve[@]}" --json) == *'"result": "win"'* ]] || fail "no win"
  [[ $("$dolmen" verify win.sgf) == "The proof holds: Black, to move, wins"* ]] || fail "no proof"
  error=$("${solve[@]}" 2>&1) && fail "the proof was replaced"
  [[ $error == *--overwrite* ]] || fail "unexpected error: $error"

  echo '(;SZ[9]PROOF[1 B]RE[B+]AB[cc][dc][ec]PL[B];B[fc];W[];B[gc])' >gap.sgf
  error=$("$dolmen" verify gap.sgf 2>&1) && fail "a gap passed"
  [[ $error == *"after f3, the defence g3 is not in the tree"* ]] || fail "unexpected error: $error"
  [[ $("$dolmen" verify gap.sgf --json 2>&1) == *'"valid": false'* ]] || fail "no JSON"
}

analysis_destroys_no_file() {
  local command error aside
  cd "$scratch"
  echo h8i9 >game.txt
  for command in "review --out" "solve --proof" "analyze --svg"; do
    # shellcheck disable=SC2086
    error=$("$dolmen" $command ./game.txt game.txt --overwrite --nodes 10 2>&1) && fail "it ran"
    [[ $error == *"also an input"* && $(<game.txt) == h8i9 ]] || fail "unexpected error: $error"
  done

  for aside in win.sgf.old win.sgf.old2; do
    "$dolmen" solve --size 4 --connect 3 --proof win.sgf >/dev/null
    error=$("$dolmen" solve h8i9 --nodes 100 --proof win.sgf --overwrite 2>&1)
    [[ $error == *"is now $aside"* ]] || fail "unexpected output: $error"
    expect_exit_code 1 "$dolmen" verify win.sgf
    expect_exit_code 0 "$dolmen" verify "$aside"
  done
}

a_stream_answers_each_line_at_once() {
  local reply
  cd "$scratch"
  coproc "$dolmen" analyze --stream --rule renju --nodes 500 --db kept.dolmen
  printf '\xef\xbb\xbf{"id": "a", "position": "h8"}\r\n\r\n' >&"${COPROC[1]}"
  read -r reply <&"${COPROC[0]}"
  [[ $reply == '{"id":"a","rule":"renju",'*'"nodes":500,'* ]] || fail "unexpected reply: $reply"
  echo nonsense >&"${COPROC[1]}"
  read -r reply <&"${COPROC[0]}"
  [[ $reply == '{"id":null,"error":"not JSON'* ]] || fail "unexpected reply: $reply"
  echo '{"ask": "db.query", "position": "h8"}' >&"${COPROC[1]}"
  read -r reply <&"${COPROC[0]}"
  [[ $reply == *'"best_move":'* ]] || fail "the analysis was not kept: $reply"
  expect_exit_code 2 "$dolmen" analyze h8 --stream
}

every_game_of_a_file_is_done() {
  cd "$scratch"
  printf '%s\n' h8a1i8o1j8a15 h8a1i8a2j8a3k8a4l8 h8a1i8o1j8a15k8 >games.txt
  "$dolmen" solve games.txt --all --json >solved.txt 2>errors.txt && fail "the second is over"
  grep -q 'game 2: the game is over' errors.txt || fail "unexpected errors: $(<errors.txt)"
  [[ $(cut -c1-22 solved.txt | tr '\n' ' ') == \
    '{"game":1,"result":"wi {"game":2,"error":"the {"game":3,"result":"lo ' ]] ||
    fail "unexpected results: $(<solved.txt)"
  (($("$dolmen" analyze games.txt --all --after 4 --nodes 200 | grep -c '^Game [123]$') == 3)) ||
    fail "not every game was analysed"
  "$dolmen" review games.txt --all --nodes 200 --out reviews.sgf
  [[ $("$dolmen" convert reviews.sgf --to pos 2>/dev/null) == $(<games.txt) ]] ||
    fail "not every game was reviewed"
  expect_exit_code 1 "$dolmen" review games.txt --all --out reviews.html
  expect_exit_code 2 "$dolmen" solve games.txt --all --proof proof.sgf
}

games_are_played_reviewed_and_drawn() {
  cd "$scratch"
  "$dolmen" play --side none --level 2 --seed 1 --nodes 500 <<<"save game.sgf" >game.txt
  grep -qE '(wins|a draw)\.$' game.txt || fail "the game did not end"
  ! grep -q $'\e' game.txt || fail "colour in a file"
  "$dolmen" review game.sgf --nodes 200 --out game.html
  grep -qi '^<!doctype html>' game.html || fail "no page"
  "$dolmen" analyze game.sgf --after 2 --depth 2 --svg heat.svg >/dev/null
  grep -q '</svg>' heat.svg || fail "no heat map"
}

tic_tac_toe_matches_are_drawn() {
  [[ $("$dolmen" match "$engine" "$engine" --size 3 --connect 3 --depth 9 --games 6 \
    --out "$scratch/games.sgf") == *": 0-0-6,"* ]] || fail "a game was decided"
  [[ $("$dolmen" solve "$scratch/games.sgf" --game 1 --after 2) == draw* ]] ||
    fail "the record lost its rule"
}

installed_programs_play_both_games() {
  cmake --install "$(dirname "$engine")/.." --prefix "$scratch" >/dev/null
  cd "$scratch"
  ls share/man/man6/{pbrain-,}dolmen.6 >/dev/null
  [[ ! -e include && ! -e lib ]] || fail "more than the programs was installed"
  PATH=$scratch/bin:$PATH bin/dolmen match pbrain-dolmen pbrain-dolmen --nodes 50 --games 2 \
    --openings share/dolmen/openings/freestyle15.txt | grep -qx '2 games' || fail "no gomoku"
  [[ $(printf 'START\nHOST 0982\nGUESS 0123\n' | bin/pbrain-dolmen --game=bulls) == *1B1C ]] ||
    fail "no Bulls & Cows"
}

# The test's own time limit ends a wait that is never over.
wait_until() { until "$@"; do sleep 0.01; done; }

has_games() { [[ -f $1 ]] && (($(wc -l <"$1") >= $2)); }

is_dead() { [[ $(ps -o stat= -p "$1") != [^Z]* ]]; }

# The runs that are killed have more games than they could finish, so each signal comes in mid-match.
killed_match_resumes_to_the_same_games() {
  local match=("$dolmen" match "$engine" "$engine" --set "2:nodes=100" --nodes 200
    --draw-after 30 --concurrency 2 --resume)
  local signal code games=0
  local -A code_after=([KILL]=137 [INT]=1)
  for signal in KILL INT KILL; do
    "${match[@]}" --games 1000 --out "$scratch/parts.sgf" >/dev/null &
    wait_until has_games "$scratch/parts.sgf" $((games + 3))
    kill "-$signal" $!
    code=0
    wait $! || code=$?
    ((code == code_after[$signal])) || fail "after $signal the match exited with $code"
    games=$(wc -l <"$scratch/parts.sgf")
  done
  match+=(--games $(((games / 2 + 3) * 2)))
  "${match[@]}" --out "$scratch/whole.sgf" >/dev/null
  "${match[@]}" --out "$scratch/parts.sgf" | grep -qx "${match[-1]} games" ||
    fail "the resumed match miscounted"
  "$dolmen" convert "$scratch/whole.sgf" --to pos | sort >"$scratch/whole.txt"
  has_games "$scratch/whole.txt" "${match[-1]}" || fail "the games were not read back"
  "$dolmen" convert - --to pos <"$scratch/parts.sgf" | sort | diff "$scratch/whole.txt" -
}

no_process_outlives_a_killed_match() {
  local signal pids pid
  for signal in KILL INT; do
    "$dolmen" match "'$fake_engine' hangs_with_a_child '$scratch/$signal'" "$engine" \
      --turn-time 1h --openings h8i9 &
    wait_until test -s "$scratch/$signal"
    kill "-$signal" $!
    read -ra pids <"$scratch/$signal"
    ((${#pids[@]} == 2)) || fail "the engine did not name its processes"
    for pid in "${pids[@]}"; do wait_until is_dead "$pid"; done
  done
}

"$2"
