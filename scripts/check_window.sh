#!/bin/bash
# Clicks moves in the real window and listens: sound, then silence on mute, then play with the device gone.
# It ends by copying the moves to the real clipboard.
set -euo pipefail
# shellcheck source=scripts/real_window.sh
source "$(dirname "$0")/real_window.sh"

export PULSE_SERVER=unix:$scratch/socket ALSA_CONFIG_PATH=$scratch/alsa.conf
echo 'pcm.!default { type pulse }' >"$ALSA_CONFIG_PATH"
HOME=$scratch XDG_RUNTIME_DIR=$scratch pulseaudio -n --daemonize=no --exit-idle-time=-1 --log-target=null \
    -L "module-native-protocol-unix socket=$scratch/socket auth-anonymous=1" \
    -L "module-null-sink sink_name=room norewinds=1" 2>/dev/null &
server=$!
started+=("$server")
for _ in $(seq 100); do
    pactl info >/dev/null 2>&1 && break
    sleep 0.1
done

# Prints the loudest sample, from 0 to 100, heard while a move is clicked.
loudest_during() {
    parec -d room.monitor --latency-msec=20 --format=s16le --channels=1 >"$scratch/heard" &
    local recorder=$!
    sleep 1
    click_move "$@"
    sleep 1.5
    kill "$recorder"
    [ "$(stat -c %s "$scratch/heard")" -gt 44100 ] || fail "nothing was recorded"
    od -An -v -td2 -w2 "$scratch/heard" | awk '$1 > most { most = $1 } END { print int((most + 327) / 328) }'
}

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

echo '(version: 1, content: (shiziqi: (opponent: person)))' >"$SHIZIQI_DATA_DIR/settings.ron"
open_app
loud=$(loudest_during c1 c2)
[ "$loud" -ge 20 ] || fail "a move peaked at only $loud%"

set_muted true
sleep 1
! has_white_stone 296 228 || fail "c4 is not empty at first"
muted=$(loudest_during c5 c4)
within 10 has_white_stone 296 228 || fail "the clicked move was not made"
[ "$muted" -eq 0 ] || fail "a muted move peaked at $muted%"

set_muted false
click_move a1 a2
kill "$server"
click_move e5 e4
within 10 has_white_stone 524 228 || fail "play stopped when the sound device went away"

press ctrl+c
within 10 clipboard_has "c1-c2 c5-c4 a1-a2 e5-e4" || fail "the moves were not copied"
echo "a move peaked at $loud%, a muted one at $muted%, and play went on without the device"
