#!/bin/bash
# Plays Stone Wall and Guan Yu with real keys under each renderer: a held key, a kill, a lost focus, and no work during a pause.
set -euo pipefail
# shellcheck source=scripts/real_window.sh
source "$(dirname "$0")/real_window.sh"

drops_saved() {
    [ "$(grep -so '[0-9]:d' "$saved" | wc -l)" -eq "$1" ]
}

# In hundredths of a second.
processor_time() {
    awk '{ print $14 + $15 }' "/proc/$app/stat"
}

is_at_rest() {
    local before
    before=$(processor_time)
    sleep 1.5
    [ "$(processor_time)" -eq "$before" ]
}

# A running game is saved each second.
go_on() {
    local before
    before=$(cat "$saved")
    press p
    within 20 differs_from "$before" || fail "$renderer: P did not end the pause"
}

differs_from() {
    [ "$(cat "$saved")" != "$1" ]
}

# Takes a game and its options, and sets $saved.
open_paused() {
    saved=$SHIZIQI_DATA_DIR/solo/$1-guest-current.ron
    echo "(version: 1, content: (game: \"$1\", muted: true))" >"$SHIZIQI_DATA_DIR/settings.ron"
    echo "(version: 1, content: (record: (options: ($2), seed: 1, ticks: 0, inputs: \"$3\")))" >"$saved"
    open_app "$binary"
}

mkdir "$SHIZIQI_DATA_DIR/solo"
for renderer in opengl software; do
    export SHIZIQI_RENDERER=$renderer
    open_paused blocks "mode: slow" ""
    within 20 is_at_rest || fail "$renderer: a paused game is at work"
    go_on
    # The X server repeats a key that is held for this long.
    xdotool keydown space sleep 1.2 keyup space
    within 20 drops_saved 1 || fail "$renderer: a held Space did not drop exactly one stone"

    kill_app
    open_app "$binary"
    within 20 is_at_rest || fail "$renderer: the game did not come back paused"
    go_on
    press space
    within 20 drops_saved 2 || fail "$renderer: the game did not go on after the kill"
    xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
    within 20 is_at_rest || fail "$renderer: losing the focus did not pause the game"
    kill_app

    open_paused guan-yu "pass: 1" 0:go
    go_on
    xdotool keydown Right sleep 1.2 keyup Right key z
    within 20 grep -qE '0:go [0-9]+:r [0-9]+:-r [0-9]+:z [0-9]+:-z"' "$saved" || fail "$renderer: Guan Yu got other keys"
    press p
    within 20 is_at_rest || fail "$renderer: Guan Yu's pause is at work"
    kill_app
done
echo "Stone Wall and Guan Yu took real keys and paused without work, and Stone Wall survived a kill, under both renderers"
