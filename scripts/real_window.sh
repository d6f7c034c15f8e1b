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

# Clicks points such as c1, in the window as it opens.
click_points() {
    for point in "$@"; do
        local file=$(($(printf %d "'${point:0:1}") - 99)) rank=$((${point:1:1} - 3))
        click $((304 + 114 * file)) $((350 - 114 * rank))
    done
}

press() {
    xdotool windowfocus "$window" key "$1" sleep 0.3
}
