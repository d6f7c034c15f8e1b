#!/bin/bash
# The real window's time to its first frame, its memory, and its work when idle.
set -euo pipefail
# shellcheck source=scripts/real_window.sh
source "$(dirname "$0")/real_window.sh"

status() {
    awk -v field="$1:" '$1 == field { print $2 }' "/proc/$app/status"
}

echo '(version: 1, content: (shiziqi: (opponent: computer(master))))' >"$SHIZIQI_DATA_DIR/settings.ron"
began=$(date +%s%N)
open_app "$binary"
echo "first frame: $((($(date +%s%N) - began) / 1000000)) ms"
sleep 1
echo "resident at the first screen: $(($(status VmRSS) / 1024)) MB, of which $(($(status RssAnon) / 1024)) MB is not mapped from files"

click_move c1 c2
sleep 3
before=$(status voluntary_ctxt_switches)
sleep 5
echo "times that the window's thread woke in 5 idle seconds: $(($(status voluntary_ctxt_switches) - before))"
echo "resident after Master's move: $(($(status VmRSS) / 1024)) MB, at the peak $(($(status VmHWM) / 1024)) MB"
echo "of which the app's own, without mapped libraries: $(($(status RssAnon) / 1024)) MB"
