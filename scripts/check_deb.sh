#!/bin/bash
# Installs the .deb in a fresh Debian root, and plays there as an ordinary user. It needs root.
set -euo pipefail
# Mounts of its own vanish with the script, however it ends.
[ -n "${HAS_OWN_MOUNTS:-}" ] || HAS_OWN_MOUNTS=1 exec unshare --mount "$0" "$@"
# shellcheck source=scripts/real_window.sh
source "$(dirname "$0")/real_window.sh"
# shellcheck source=scripts/fresh_root.sh
source "$(dirname "$0")/fresh_root.sh"

cp "$binary" "$root/shiziqi.deb"
add_packages /shiziqi.deb
desktop-file-validate "$root/usr/share/applications/shiziqi.desktop"
appstreamcli validate --no-net "$root"/usr/share/metainfo/*hiziqi*.xml
for licence in "SIL OPEN FONT LICENSE" "eframe" "rodio"; do
    grep -q "$licence" "$root/usr/share/doc/shiziqi/copyright" || fail "the licences leave out $licence"
done

chroot "$root" useradd --create-home player
home=$root/home/player
cp "$XAUTHORITY" "$home/.Xauthority"
seat_two_people "$home/.config/shiziqi"
chroot "$root" chown -R player: /home/player
as_player=(chroot --userspec=player:player "$root" env -i -C /home/player HOME=/home/player PATH=/usr/bin "DISPLAY=$DISPLAY")

open_app "${as_player[@]}" shiziqi
click_move c1 c2
is_painted || fail "no board was drawn"
kill_app
echo "with its dependencies alone, the installed game played a move"

add_packages libgl1 libgl1-mesa-dri libglib2.0-bin shared-mime-info desktop-file-utils
cp "$home/.local/share/shiziqi/autosave-shiziqi-1.ron" "$home/a saved game.shiziqi"
rm -r "$home/.local/share/shiziqi"
# This is what a file manager does on a double-click.
"${as_player[@]}" gio open "a saved game.shiziqi" >/dev/null 2>&1
within 30 xdotool search --onlyvisible --class shiziqi >"$scratch/window" || fail "a saved game opened no window"
window=$(cat "$scratch/window")
app=$(xdotool getwindowpid "$window")
# It is no child of this script.
trap 'kill "$app" || true; unmount_and_clean_up' EXIT
within 10 title_ends_with "move 1" || fail "the saved game was not opened"
grep -q swrast "/proc/$app/maps" || fail "OpenGL is installed, and was not used"
[ "$("${as_player[@]}" shiziqi-cli perft 1)" = 5 ] || fail "shiziqi-cli does not run"
speaks_gomocup "${as_player[@]}" pbrain-shiziqi || fail "pbrain-shiziqi is no Gomocup engine"
speaks_ucci "${as_player[@]}" shiziqi-cli || fail "shiziqi-cli is no UCCI engine"
echo "with OpenGL, a saved game opened through its association"
