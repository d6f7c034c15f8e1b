#!/bin/bash
# Two real windows, each in a network namespace of its own, find each other and play a game by clicks, through a cut
# cable and a restart of each. As root:
#   xvfb-run -a -s '-noreset -screen 0 1900x700x24' scripts/check_lan.sh target/debug/shiziqi
set -euo pipefail
# shellcheck source=scripts/real_window.sh
source "$(dirname "$0")/real_window.sh"

trap 'clean_up; ip netns delete "host-$$"; ip netns delete "guest-$$"' EXIT
ip netns add "host-$$"
ip netns add "guest-$$"
ip link add cable netns "host-$$" type veth peer name cable netns "guest-$$"
declare -A number=([host]=1 [guest]=2) windows apps
for side in host guest; do
    ip -n "$side-$$" address add "192.168.77.${number[$side]}/24" dev cable
    ip -n "$side-$$" link set cable up
    ip -n "$side-$$" link set lo up
done

start() {
    open_app ip netns exec "$1-$$" env LANG=en_US.UTF-8 LC_ALL= "SHIZIQI_DATA_DIR=$scratch/$1" "$binary"
    xdotool windowmove "$window" $((number[$1] * 940 - 940)) 0 sleep 1
    windows[$1]=$window apps[$1]=$app
}

at() {
    window=${windows[$1]} app=${apps[$1]}
}

# The text in a part of the window, by default the blue panel's middle. It is read three times, since one may be wrong.
read_text() {
    import -window "$window" -crop "${1:-300x265+615+170}" -colorspace gray "$scratch/part.png"
    for size in 150 200 300; do
        convert "$scratch/part.png" -resize "$size%" -negate png:- |
            OMP_THREAD_LIMIT=1 tesseract - - --psm 6 2>/dev/null | tr '\n' ' '
    done
}

shows() {
    grep -qiF "$1" <<<"$(read_text "${2:-}")"
}

expect() {
    at "$1"
    within 30 shows "$2" "${3:-}" || fail "the $1 does not show '$2', but: $(read_text "${3:-}")"
}

type_in() {
    xdotool windowfocus "$window" sleep 0.3 type --delay 80 "$1"
    sleep 0.3
}

has_no_socket() {
    [ -z "$(ip netns exec "$1-$$" ss -Hltun)" ]
}

made=0
# Each side has its own stones at the bottom.
play() {
    local move point turn
    for move in "$@"; do
        turn=$((made % 2 ? -1 : 1))
        at "$([ $turn = 1 ] && echo host || echo guest)"
        sleep 0.5
        for point in "${move%-*}" "${move#*-}"; do
            click $((304 + 95 * turn * ($(printf %d "'${point:0:1}") - 99))) $((293 - 95 * turn * (${point:1:1} - 3)))
        done
        made=$((made + 1))
        for side in host guest; do
            at $side
            within 20 title_ends_with "move $made" || fail "the $side did not get $move"
        done
    done
}

start host
start guest
has_no_socket host || fail "it listens before Host is chosen"
at host
click 405 20
click 440 62
expect host "Your name" 400x70+20+185
type_in Anna
press Return
expect host "Room code"
code=$(read_text | grep -oP 'Room code \K\d{4}' | sort | uniq -c | sort -rn | awk 'NR == 1 { print $2 }')

at guest
click 405 20
click 440 98
expect guest "s room" 240x50+88+172
type_in "$code"
press Tab
type_in Max
press Return
expect guest "Opponent: Anna"
expect host "Opponent: Max"
play c1-c2 d5-d4 e1-e2

ip -n "guest-$$" link set cable down
expect host Connecting
expect guest Connecting
ip -n "guest-$$" link set cable up
expect guest Click
play d4-d3 e2-d2

kill_app
start guest
expect guest captured
play c5-c4

# The host comes back at another address, where only its announcement leads.
at host
kill_app
ip -n "host-$$" address flush dev cable
ip -n "host-$$" address add 192.168.77.3/24 dev cable
start host
expect host Click
play d2-d3 a5-a4 d3-c3 a4-a3 c2-b2 b5-b4 b2-b3 e5-e4 b1-b2
expect host "You win"
expect guest "Anna won"

records=$(grep -oh 'start:.*result:[^,]*' "$scratch"/{host,guest}/history.ron)
[ "$(wc -l <<<"$records") $(uniq <<<"$records" | wc -l)" = "2 1" ] || fail "the records differ: $records"
click 845 460
expect host "Max has left"
for side in host guest; do
    within 10 has_no_socket $side || fail "the $side still listens after the room has closed"
done
echo "two windows played a game across two namespaces"
