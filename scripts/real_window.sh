# shellcheck shell=bash
# Sourced by the scripts that drive the real binary. They run under xvfb-run, and take the binary's path.

binary=${1:?the path of the shiziqi binary}
scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
export SHIZIQI_DATA_DIR=$scratch/data
mkdir "$SHIZIQI_DATA_DIR"

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# Sets $app and $window. The window is not shown until its first frame is drawn.
open_app() {
    "$binary" 2>"$scratch/errors" &
    app=$!
    started+=("$app")
    for _ in $(seq 1500); do
        window=$(xdotool search --onlyvisible --pid "$app") && return
        sleep 0.02
    done
    fail "no window opened: $(cat "$scratch/errors")"
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" sleep 0.2 click 1 sleep 0.3
}

press() {
    xdotool windowfocus "$window" key "$1" sleep 0.3
}

# Runs a command until it succeeds, for about so many seconds.
within() {
    local deadline=$((SECONDS + $1))
    until "${@:2}"; do
        [ "$SECONDS" -lt "$deadline" ] || return 1
        sleep 0.1
    done
}

# The title counts the moves.
title_differs_from() {
    [ "$(xdotool getwindowname "$window")" != "$1" ]
}

# Clicks two points such as c1 c2, in the window as it opens. A slow machine may need a second try.
click_move() {
    sleep 1
    local before point
    before=$(xdotool getwindowname "$window")
    for _ in 1 2 3 4 5; do
        for point in "$@"; do
            local file=$(($(printf %d "'${point:0:1}") - 99)) rank=$((${point:1:1} - 3))
            click $((304 + 114 * file)) $((350 - 114 * rank))
        done
        within 4 title_differs_from "$before" && return
        press Escape
    done
    fail "the move $* was not made"
}
