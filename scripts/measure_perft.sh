#!/bin/bash
# Times Xiangqi's perft beside Fairy-Stockfish's, from the start and from a middle game:
#   scripts/measure_perft.sh target/release/shiziqi-cli /usr/games/fairy-stockfish
set -euo pipefail

ours() {
    "$1" perft --game xiangqi --position "$fen" 5
}

theirs() {
    printf 'ucci\nposition fen %s\ngo perft 5\nquit\n' "$fen" | "$1" | awk '/^Nodes searched/ { print $3 }'
}

# Sets $leaves and $milliseconds.
timed() {
    local began
    began=$(date +%s%3N)
    leaves=$("$@")
    milliseconds=$(($(date +%s%3N) - began))
}

for fen in 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1' \
    'r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w - - 0 1'; do
    timed theirs "${2:?the path of fairy-stockfish}"
    their_leaves=$leaves their_milliseconds=$milliseconds
    timed ours "$1"
    [ "$leaves" = "$their_leaves" ] || { echo "FAILED: $leaves leaves against $their_leaves" >&2 && exit 1; }
    echo "$leaves leaves: $milliseconds ms against $their_milliseconds ms"
done
