#!/bin/bash
# What a player sees when things go wrong: no OpenGL, no window at all, a panic, and a monitor that has gone.
# Usage: check_start.sh BINARY PANICKING_EXAMPLE
set -euo pipefail
# shellcheck source=scripts/real_window.sh
source "$(dirname "$0")/real_window.sh"
log=$SHIZIQI_DATA_DIR/shiziqi.log
export LANG=C.UTF-8

# Waits for the system's dialog, checks that it holds each argument, and dismisses it.
expect_message() {
    local dialog text
    within 60 xdotool search --onlyvisible --class zenity >"$scratch/dialog" || fail "no message was shown"
    dialog=$(tail -n 1 "$scratch/dialog")
    for text in "$@"; do
        grep -qF "$text" "/proc/$(xdotool getwindowpid "$dialog")/cmdline" || fail "the message does not say: $text"
    done
    ! xdotool search --onlyvisible --pid "$app" >/dev/null || fail "a dead window stayed open behind the message"
    window=$dialog press Escape 2>/dev/null || true
    ! wait "$app" || fail "a failure was reported as a success"
}

place() {
    xwininfo -id "$window" | awk '/Absolute|Width|Height/ { printf "%s ", $NF }'
}

is_at() {
    [ "$(place)" = "$1" ]
}

seat_two_people "$SHIZIQI_DATA_DIR"
open_app env __GLX_VENDOR_LIBRARY_NAME=none __EGL_VENDOR_LIBRARY_FILENAMES=none LIBGL_DRIVERS_PATH=none "$binary"
grep -qE 'OpenGL failed|panicked' "$log" || fail "OpenGL was not put out of action"
click_move c1 c2
is_painted || fail "the second renderer drew no board"
kill_app
echo "without OpenGL, the second renderer played a move"

mkdir "$scratch/broken"
echo >"$scratch/broken/libXcursor.so.1"
printf '#!/bin/sh\nunset LD_LIBRARY_PATH\nexec %s "$@"\n' "$(command -v zenity)" >"$scratch/broken/zenity"
chmod +x "$scratch/broken/zenity"
cp "$scratch/broken/libXcursor.so"{.1,}
launch env LD_LIBRARY_PATH="$scratch/broken" PATH="$scratch/broken:$PATH" "$binary"
expect_message "could not open its window" "check that these packages are installed" "$log"
echo "with a library missing, a message said what to install"

open_app "${2:?the path of the panicking example}"
click_move c5 c4
click 76 578
click 76 464 2>/dev/null || true
expect_message "Your game is saved" "$log"
grep -q "the planted fault" "$log" || fail "the panic is not in the log"
open_app "$binary"
within 10 title_ends_with "move 2" || fail "the game was not there after the panic"
kill_app
echo "a panic was logged, and the game came back"

openbox --sm-disable >/dev/null 2>&1 &
within 10 sh -c 'xprop -root _NET_SUPPORTING_WM_CHECK | grep -q 0x' || fail "the window manager did not start"
export WINIT_X11_SCALE_FACTOR=1.5
open_app "$binary"
xdotool windowsize --sync "$window" 1001 733 windowmove --sync "$window" 123 17
within 10 grep -qs "left: 123" "$SHIZIQI_DATA_DIR/window.ron" || fail "the place was not saved"
chosen=$(place)
for renderer in opengl software opengl software; do
    kill_app
    open_app env SHIZIQI_RENDERER=$renderer "$binary"
    sleep 2
    is_at "$chosen" || fail "the window crept from $chosen to $(place)"
done
kill_app
sed -i 's/left: 123/left: 2123/' "$SHIZIQI_DATA_DIR/window.ron"
open_app "$binary"
read -r left top width _ <<<"$(place)"
((left > 0 && top > 0 && left + width < 1280)) || fail "the window is off the screen, at $(place)"
echo "at 150% the window came back to the pixel four times, and left a monitor that had gone"
