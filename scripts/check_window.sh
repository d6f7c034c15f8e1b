#!/bin/bash
# Clicks moves in the real window and listens: sound, then silence on mute, then play with the device gone.
# It ends by copying the moves to the real clipboard.
set -euo pipefail
# shellcheck source=scripts/real_window.sh
source "$(dirname "$0")/real_window.sh"

start_sound_server

# A white stone stands out from both the ground and the lines by its blue.
has_white_stone() {
    [ "$(import -window "$window" -crop "1x1+$1+$2" -format '%[fx:int(100*b)]' info:)" -gt 70 ]
}

set_muted() {
    press m
    within 10 grep -q "muted: $1" "$SHIZIQI_DATA_DIR/settings.ron" || fail "M did not set mute to $1"
}

clipboard_has() {
    [[ $(timeout 5 xclip -out -selection clipboard 2>/dev/null) == *"$1" ]]
}

seat_two_people "$SHIZIQI_DATA_DIR"
open_app "$binary"
loud=$(loudest_during click_move c1 c2)
[ "$loud" -ge 20 ] || fail "a move peaked at only $loud%"

set_muted true
sleep 1
! has_white_stone 296 228 || fail "c4 is not empty at first"
muted=$(loudest_during click_move c5 c4)
within 10 has_white_stone 296 228 || fail "the clicked move was not made"
[ "$muted" -eq 0 ] || fail "a muted move peaked at $muted%"

set_muted false
click_move a1 a2
kill "$sound_server"
click_move e5 e4
within 10 has_white_stone 524 228 || fail "play stopped when the sound device went away"

press ctrl+c
within 10 clipboard_has "c1-c2 c5-c4 a1-a2 e5-e4" || fail "the moves were not copied"
echo "a move peaked at $loud%, a muted one at $muted%, and play went on without the device"
