# shellcheck shell=bash
# Sourced by the scripts that drive the real binary. They run under xvfb-run, and take the path of what they check.

# shellcheck disable=SC2034
binary=${1:?the path of what to check}
scratch=$(mktemp -d)
# Only what is still running is ended: the number of a dead process may be another's by now.
clean_up() {
    local running
    mapfile -t running < <(jobs -pr)
    kill "${running[@]}" 2>/dev/null || true
    wait
    rm -rf --one-file-system "$scratch"
}
trap clean_up EXIT
export SHIZIQI_DATA_DIR=$scratch/data
mkdir "$SHIZIQI_DATA_DIR"

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# Sets $app. Its arguments are the command to run.
launch() {
    "$@" 2>"$scratch/errors" &
    app=$!
}

# Also sets $window. The window is not shown until its first frame is drawn.
open_app() {
    launch "$@"
    for _ in $(seq 1500); do
        window=$(xdotool search --onlyvisible --pid "$app") && return
        sleep 0.02
    done
    fail "no window opened: $(cat "$scratch/errors")"
}

kill_app() {
    kill -KILL "$app"
    wait "$app" 2>/dev/null || true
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

title_ends_with() {
    [[ $(xdotool getwindowname "$window") == *"$1" ]]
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

# Starts a sound server whose only speaker can be recorded. Sets $sound_server.
start_sound_server() {
    export PULSE_SERVER=unix:$scratch/socket ALSA_CONFIG_PATH=$scratch/alsa.conf
    echo 'pcm.!default { type pulse }' >"$ALSA_CONFIG_PATH"
    HOME=$scratch XDG_RUNTIME_DIR=$scratch pulseaudio -n --daemonize=no --exit-idle-time=-1 --log-target=null \
        -L "module-native-protocol-unix socket=$scratch/socket auth-anonymous=1" \
        -L "module-null-sink sink_name=room norewinds=1" 2>/dev/null &
    sound_server=$!
    within 10 pactl info >/dev/null 2>&1 || fail "the sound server did not start"
}

# Prints the loudest sample, from 0 to 100, heard while a command runs.
loudest_during() {
    parec -d room.monitor --latency-msec=20 --format=s16le --channels=1 >"$scratch/heard" &
    local recorder=$!
    sleep 1
    "$@"
    sleep 1.5
    kill "$recorder"
    [ "$(stat -c %s "$scratch/heard")" -gt 44100 ] || fail "nothing was recorded"
    od -An -v -td2 -w2 "$scratch/heard" | awk '$1 > most { most = $1 } END { print int((most + 327) / 328) }'
}

# Whether the yellow board and the blue panel are on the screen.
is_painted() {
    local sums='%[fx:p{250,170}.r > 0.85 && p{250,170}.b < 0.6 && p{615,300}.b > 0.5 && p{615,300}.r < 0.2]'
    [ "$(import -window "$window" -format "$sums" info:)" = 1 ]
}

# Writes settings for two people into a folder.
seat_two_people() {
    mkdir -p "$1"
    echo '(version: 1, content: (shiziqi: (opponent: person)))' >"$1/settings.ron"
}

# Each takes a command that starts an engine as other programs do, with no arguments.
speaks_gomocup() {
    [[ $(printf 'START 15\r\nEND\r\n' | "$@") == OK* ]]
}

speaks_ucci() {
    [[ $(printf 'ucci\r\nquit\r\n' | "$@") == *ucciok* ]]
}
