#!/usr/bin/env bash
# Teaches, labels, distils and gates at a tiny size, twice. Needs PyTorch and the teacher preset.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../../../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$root/eval/gomoku/weights" nets
cp "$root/tools/training/teacher/teacher.pt" .

fail() { echo "$1" >&2 && exit 1; }
run() {
  DOLMEN=$root/build-teacher/bin/dolmen "$root/tools/train_nets" --teach 2 --games 1 --nets nets \
    --teacher teacher.pt work 2 2 | grep ' against .*: won [0-9]\+, lost [0-9]\+$'
}
made() { stat -c '%n %Y' work/*.{pt,labels,net}; }

first=$(run)
echo "$first"
[[ $(wc -l <<<"$first") == 5 ]] || fail "not the teacher and all four nets were gated"
before=$(made)
[[ $(run) == "$first" ]] || fail "the second run came to other results"
[[ $(made) == "$before" ]] || fail "the second run did the work again"
