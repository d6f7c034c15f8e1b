#!/bin/bash
# Installs the last commit with the README's command, deletes the checkout, and plays from another folder.
# Usage: check_install.sh REPOSITORY
set -euo pipefail
# shellcheck source=scripts/real_window.sh
source "$(dirname "$0")/real_window.sh"

checkout=$scratch/shiziqi-$RANDOM$RANDOM
git clone --quiet "$1" "$checkout"
command=$(grep -m 1 '^cargo install' "$checkout/README.md")
(cd "$checkout" && CARGO_INSTALL_ROOT=$scratch bash -c "$command")
# Cargo keeps a checkout of its own, which must not be what the game runs from either.
rm -rf "$checkout" "${CARGO_HOME:-$HOME/.cargo}"/git/{db,checkouts}/"${checkout##*/}"-*

cd /
open_app "$scratch/bin/shiziqi"
click_move c1 c2
within 20 title_ends_with "move 2" || fail "the computer did not answer"
is_painted || fail "no board was drawn"
echo "the installed game played with its checkout gone"
