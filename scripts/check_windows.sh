#!/bin/bash
# Inspects the Windows package, and plays a whole game with it under Wine, in Chinese, as a user named 王 小明.
# It then joins a deal of Dou Dizhu, and hosts Xiangqi, with the command line at the other end, and plays a little of every other game and of a school meet.
# Usage: check_windows.sh ZIP SHIZIQI_CLI [FOLDER FOR SCREENSHOTS]
# It needs root, wine, wine64, gcc-mingw-w64-x86-64-win32, locales and unzip, and what .ci/run installs.
set -euo pipefail
# The game looks for rooms and announces its own, so it gets a network with nobody else on it.
[ -n "${HAS_OWN_NETWORK:-}" ] || HAS_OWN_NETWORK=1 exec unshare --net "$0" "$@"
ip link set lo up
# shellcheck source=scripts/real_window.sh
source "$(dirname "$0")/real_window.sh"
referee=$(realpath "${2:?the path of shiziqi-cli}")
pictures=$(realpath "${3:-$scratch}")

SYSTEM_LIBRARIES='advapi32|api-ms-win-.*|bcrypt(primitives)?|combase|comctl32|dwmapi|gdi32|imm32|kernel32|mmdevapi|msvcrt'
SYSTEM_LIBRARIES+='|iphlpapi|ntdll|ole32|oleaut32|opengl32|pdh|propsys|rpcrt4|shell32|shlwapi|uiautomationcore|user32|userenv|uxtheme|ws2_32'

folder="$scratch/我的 游戏"
unzip -q "$binary" -d "$folder"
content=$(cd "$folder" && printf '%s\n' * | LC_ALL=C sort | xargs)
[ "$content" = "LICENCES.txt README.txt shiziqi-cli.exe shiziqi.exe" ] || fail "the zip holds $content"
x86_64-w64-mingw32-objdump -p "$folder/shiziqi.exe" >"$scratch/headers"
grep -q 'Subsystem.*Windows GUI' "$scratch/headers" || fail "it opens a console"
x86_64-w64-mingw32-objdump -p "$folder/shiziqi-cli.exe" >>"$scratch/headers"
! grep 'DLL Name' "$scratch/headers" | grep -viE ": ($SYSTEM_LIBRARIES)\.dll" || fail "it needs those libraries"
x86_64-w64-mingw32-windres -i "$folder/shiziqi.exe" -O rc >"$scratch/resources"
for resource in RT_GROUP_ICON VERSIONINFO ProductVersion; do
    grep -q "$resource" "$scratch/resources" || fail "it has no $resource"
done

localedef -i zh_CN -f UTF-8 "$scratch/zh_CN.UTF-8"
export LOCPATH=$scratch USER="王 小明" WINEPREFIX=$scratch/wine WINEDEBUG=-all
# The shell itself cannot find this locale, and says so.
{ export LC_ALL=zh_CN.UTF-8; } 2>/dev/null
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe='
unset SHIZIQI_DATA_DIR
trap 'wineserver --kill || true; clean_up' EXIT
start_sound_server
wineboot --init 2>/dev/null
home=$WINEPREFIX/drive_c/users/$USER
[ -d "$home" ] || fail "Wine made no folder for $USER"

# Windows 10 has this library, and Wine 8 lacks it.
x86_64-w64-mingw32-gcc -shared -x c - -ladvapi32 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" <<'END'
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
END

[[ $(wine "$folder/shiziqi-cli.exe" perft 1) == 5 ]] || fail "shiziqi-cli.exe does not run"
speaks_gomocup wine "$folder/shiziqi-cli.exe" || fail "shiziqi-cli.exe is no Gomocup engine"
speaks_ucci wine "$folder/shiziqi-cli.exe" || fail "shiziqi-cli.exe is no UCCI engine"
echo "the command line and both engines answered"

find_window() {
    window=$(xdotool search --onlyvisible --name "$1" 2>/dev/null | tail -n 1) && [ -n "$window" ]
}

open_in_wine() {
    launch wine "$folder/shiziqi.exe" "$@"
    within 90 find_window 石子棋 || fail "no window opened: $(cat "$scratch/errors")"
    within 30 is_painted || fail "no board was drawn"
}

close_wine() {
    { wineserver --kill && wait "$app"; } 2>/dev/null || true
    wineserver --wait
}

autosave=$home/AppData/Local/Shiziqi/data/autosave-shiziqi-1.ron
# Sets $result and $position.
is_my_turn_or_over() {
    { read -r result && read -r position; } < <("$referee" replay "$autosave") && [[ $result != '*' || $position == *' b' ]]
}

open_in_wine
loud=$(loudest_during click_move c1 c2)
[ "$loud" -ge 20 ] || fail "a move peaked at only $loud%"
while within 20 is_my_turn_or_over || fail "the computer did not answer"; [ "$result" = '*' ]; do
    move=$("$referee" best --level master --ms 200 "$position")
    click_move "${move:0:2}" "${move:3:2}"
done
last_title=$(xdotool getwindowname "$window")
[[ $last_title == *第*步* ]] || fail "the title is not in Chinese: $last_title"
import -window root "$pictures/wine-game.png"
echo "a whole game ended $result, at \"$last_title\", and a move peaked at $loud%"

owner=$(printf '0x%x' "$window")
press ctrl+s
within 30 find_window '保存|另存' || fail "no Save dialog opened"
[[ $(xprop -id "$window" WM_TRANSIENT_FOR) == *" $owner" ]] || fail "the game's window does not own the Save dialog"
sleep 2
xdotool windowfocus "$window" key Home type --delay 80 "C:\\"
press Return
within 20 compgen -G "$WINEPREFIX/drive_c/shiziqi-*.shiziqi" >/dev/null || fail "the game was not saved"
close_wine

mv "$WINEPREFIX"/drive_c/shiziqi-*.shiziqi "$home/第一 盘.shiziqi"
rm "$autosave"
# With no OpenGL the program has to fall back on its second renderer.
LIBGL_DRIVERS_PATH=none __GLX_VENDOR_LIBRARY_NAME=none open_in_wine "C:\\users\\$USER\\第一 盘.shiziqi"
within 20 title_ends_with "$last_title" || fail "the saved game did not open"
grep -qE 'OpenGL failed|panicked' "${autosave%/*}/shiziqi.log" || fail "OpenGL was not put out of action"
# The stones slide to their places only if the renderer keeps drawing.
sleep 2
import -window root "$pictures/wine-software.png"
echo "it was saved, and opened again without OpenGL from $USER's folder"
close_wine

open_at() {
    echo "(version: 1, content: (game: \"$1\", nickname: \"Ming\"))" >"$home/AppData/Roaming/Shiziqi/config/settings.ron"
    launch wine "$folder/shiziqi.exe"
    within 90 find_window "$2" || fail "$1 did not open: $(cat "$scratch/errors")"
    sleep 3
}

# Sets $other_end.
start_other_end() {
    SHIZIQI_DATA_DIR=$scratch/other "$referee" "$@" --level beginner >"$scratch/other-end" 2>&1 &
    other_end=$!
}

# It bids or plays what Hint gives, and otherwise passes.
take_a_turn() {
    for key in 3 h Return p; do press $key; done
    grep -q ' moves \|totals' "$scratch/other-end"
}

mkdir -p "$home/AppData/Roaming/Shiziqi/config"
start_other_end host --game doudizhu --bind 127.0.0.1:24600 --code 4821
open_at doudizhu 斗地主
click 245 20
click 285 98
sleep 1
xdotool windowfocus "$window" type --delay 120 $'4821\t\t127.0.0.1:24600\r'
within 240 take_a_turn || fail "the deal did not end: $(cat "$scratch/other-end")"
wait "$other_end" || fail "the host failed: $(cat "$scratch/other-end")"
import -window root "$pictures/wine-doudizhu.png"
echo "it joined a room, and played a deal to its end"
close_wine

has_a_code() {
    code=$(import -window "$window" -crop 300x265+615+170 -colorspace gray -resize 200% -negate png:- |
        tesseract - - --psm 6 2>/dev/null | grep -oP '\b\d{4}\b' | head -n 1)
}

rm -f "${autosave%/*}"/room-*
open_at xiangqi 象棋
click 297 20
click 335 62
sleep 1
press Return
within 30 has_a_code || fail "no room was opened"
start_other_end join 127.0.0.1:24516 --code "$code"
sleep 5
import -window root "$pictures/wine-xiangqi.png"
click 304 358
click 304 306
# The title counts a move and its answer as one, so only Red's second move shows that the guest has answered.
makes_a_second_move() {
    click 399 358
    click 399 306
    title_ends_with "第 2 回合"
}
within 20 makes_a_second_move || fail "the guest did not answer a move: $(cat "$scratch/other-end")"
echo "it hosted Xiangqi, and a guest answered its move"
close_wine

data=${autosave%/*}
rm -f "$data"/room-*

# Takes a name for the picture, a file in the data folder, and a pattern that the play must leave in it.
finish_with() {
    within 30 grep -qsE "$3" "$data/$2" || fail "$1 was not played: $(cat "$data/$2")"
    import -window "$window" "$pictures/wine-$1.png"
    close_wine
}

# Each has its title, and a place for the first move.
for opening in "gomoku 五子棋 304 350" "go 围棋 304 330" "reversi 黑白棋 270 250" "tictactoe 井字棋 304 350"; do
    read -r game title x y <<<"$opening"
    open_at "$game" "$title"
    click "$x" "$y"
    finish_with "$game" "autosave-$game-1.ron" 'moves: "[^ "]+ [^ "]+'
done

# A newcomer to a game for one is first shown the ways to play it.
open_solo() {
    open_at "$@"
    press Escape
}

open_solo tour 哈密顿
click 105 215
click 370 350
finish_with tour solo/tour-guest-current.ron ':0 [0-9]+:6'
open_solo arithmetic 扑克算术
press h
finish_with arithmetic solo/arithmetic-guest-current.ron ':hint'
open_solo blocks 垒石墙
for key in Return Left space; do press $key; done
finish_with blocks solo/blocks-guest-current.ron ':l .*:d'
open_solo guan-yu 过五关
for key in Return Return; do press $key; done
xdotool keydown Right sleep 3.5 keyup Right key z
finish_with guan-yu solo/guan-yu-guest-current.ron ':go .*:r .*:z'
echo "a move was made and saved in each of the other eight games"

mkdir "$data/meets"
cat >"$data/meets/学校.meet" <<'END'
(version: 1, content: (name: "运动会", date: "", minutes: 60, team_size: 3, certificate_places: 3, groups: [(
    game: "象棋", entrants: [(name: "甲"), (name: "乙"), (name: "丙"), (name: "丁")],
    format: (main: (system: swiss, rounds: 3, tie_breaks: [wins])), is_format_chosen: true, round_minutes: 20,
)]))
END
echo '(version: 1, content: (open: "学校.meet", is_shown: true))' >"$home/AppData/Roaming/Shiziqi/config/settings-meet.ron"
open_at shiziqi 运动会
click 423 66
click 860 630
press 1
finish_with meet meets/学校.meet 'outcome: first_wins'
echo "a round of a school meet was paired, and a result was saved"
