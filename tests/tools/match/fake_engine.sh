#!/usr/bin/env bash
# An engine for tests. Usage: fake_engine.sh BEHAVIOUR [REPLY...]
# It answers requests with the given replies, and after those with the next point of the top row.
behaviour=$1
shift
# The behaviour "objects" first takes the start of each INFO that it answers with an error.
unwelcome=
[[ $behaviour == objects ]] && unwelcome=$1 && shift
replies=("$@")
column=0

answer() {
  local reply="$((column++)),0"
  if ((${#replies[@]} > 0)); then
    reply=${replies[0]}
    replies=("${replies[@]:1}")
    column=0
  fi
  case $behaviour in
    crashes) seq 100000 >&2 && echo "out of [luck]" >&2 && kill -SEGV $$ ;;
    hangs) sleep 1000 ;;
    leaves_a_child) sleep 1000 & echo $! >"$reply" && exit 3 ;;
    hangs_with_a_child) sleep 1000 & echo "$$ $!" >"$reply" && wait ;;
    floods) yes "MESSAGE still thinking" ;;
    floods_one_line) tr '\0' 7 </dev/zero ;;
    # Moves only once its rival, the runner's other child, is frozen.
    awaits_frost) until pgrep --parent $PPID --runstates T >/dev/null; do sleep 0.01; done && echo "$reply" ;;
    hoards) printf -v _ '%*s' 30000000 '' && echo "$reply" ;;
    suggests) echo "SUGGEST $reply" ;;
    # In one write, so that the stray move is there before the next request.
    chatters) env printf 'UNKNOWN key\r\nERROR key\n\nthinking\rDEBUG 1,1\n %s \r\n9,9\n' "$reply" ;;
    *) echo "$reply" ;;
  esac
}

[[ $behaviour == never_starts ]] && sleep 1000
[[ $behaviour == chatters ]] && echo "A banner, unasked"
while read -r line; do
  # Like an engine that has met no other manager than Piskvork.
  [[ $line == *$'\r' ]] || exit 4
  read -r command argument <<<"${line%$'\r'}"
  case $command in
    INFO) [[ -n $unwelcome && $argument == "$unwelcome"* ]] && echo "ERROR I cannot" ;;
    START | RECTSTART) if [[ $behaviour == refuses ]]; then echo "ERROR no [such] size"; else echo OK; fi ;;
    BEGIN | TURN | DONE) answer ;;
    PLAY) echo "$argument" ;;
    END) if [[ $behaviour == ignores_end ]]; then sleep 1000; else exit; fi ;;
  esac
done
