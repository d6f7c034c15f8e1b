#!/bin/bash
# Checks that today's libraries and network protocol are compatible with release 1's. It needs the whole git history.
#   scripts/check_release.sh target/debug/shiziqi-cli
set -euo pipefail

RELEASE=0227970
LIBRARIES=(rules ai play)

new_cli=$(realpath "$1")
cd "$(dirname "$0")/.."
root=$PWD
export CARGO_TARGET_DIR=$root/target/release-1/build
scratch=$(mktemp -d)
trap 'jobs -pr | xargs -r kill; rm -rf "$scratch"' EXIT

fail() {
    echo "error: $*" >&2
    exit 1
}

# Unpacks release 1 into a folder. The files keep their dates, so a second run rebuilds little.
unpack() {
    rm -rf "$1"
    mkdir -p "$1"
    git archive "$RELEASE" | tar -x -C "$1"
}

# Prints every public item, field, variant and method of a tree's libraries, as its page and anchor in the API docs.
# Items that are doc(hidden), or behind the `tuning` feature, are not in the docs and not part of the promise.
public_names() {
    rm -rf "$CARGO_TARGET_DIR/doc"
    (cd "$1" && cargo doc --quiet --locked --no-deps "${LIBRARIES[@]/#/--package=shiziqi-}")
    cd "$CARGO_TARGET_DIR/doc"
    # A page with no main content only redirects from a private module.
    grep -rl --include='*.html' 'id="main-content"' shiziqi_* | while read -r page; do
        echo "$page"
        # What follows that heading depends on the compiler and on other crates.
        sed 's/id="blanket-implementations".*//;T;q' "$page" | grep -o 'id="[^"]*"' | cut -d '"' -f 2 |
            sed -En "s,^((tymethod|method|variant|structfield|associatedconstant|associatedtype)\.[A-Za-z0-9_.]+)$,$page#\1,p"
    done | sort -u
}

check_names() {
    (public_names "$released") >"$scratch/old"
    (public_names "$root") >"$scratch/new"
    [ -s "$scratch/old" ] || fail "found no public names in release 1's docs"

    # A required trait method, which rustdoc calls a tymethod, may gain a default.
    local gone required any_method='s/#tymethod\./#method./'
    gone=$(comm -23 <(sed "$any_method" "$scratch/old" | sort -u) <(sed "$any_method" "$scratch/new" | sort -u))
    [ -z "$gone" ] || fail "these public names of release 1 are gone:"$'\n'"$gone"

    required=$(awk -F '#' 'NR == FNR { old[$0]; next } /#tymethod/ && $1 in old && !($0 in old)' "$scratch/old" "$scratch/new")
    [ -z "$required" ] || fail "release 1's traits now require these methods:"$'\n'"$required"
    echo "release 1's $(wc -l <"$scratch/old") public names are all still there"
}

# Names say nothing of types, so release 1's command line and library tests are also compiled on today's libraries.
check_callers() {
    local tree=$root/target/release-1/callers library
    unpack "$tree"
    # The window is left out, and the libraries' paths lead to today's.
    sed -i -e '/^\[workspace\]/,$!d' -e "s|path = \"crates/|path = \"$root/crates/|" "$tree/Cargo.toml"
    cp Cargo.lock "$tree"
    for library in "${LIBRARIES[@]}"; do
        # Each old library becomes an empty package that only holds its tests.
        : >"$tree/crates/$library/src/lib.rs"
        sed -i -e "s/^name = \"shiziqi-$library\"/name = \"old-$library\"/" \
            -e "/^\[dependencies\]/a shiziqi-$library.workspace = true" "$tree/crates/$library/Cargo.toml"
    done
    (cd "$tree" && cargo check --quiet --workspace --bins --tests) || fail "code written for release 1 no longer compiles"
    echo "release 1's command line and tests compile on today's libraries"
}

# Plays one game on loopback, where a room announces nothing. Both programs must report the same finished game.
play() {
    local game=$1 host=$2 guest=$3 folder address=
    folder=$(mktemp -d -p "$scratch")
    local options=(--code 4821 --level beginner --seed 1 --patience 30)
    touch "$folder/log"
    SHIZIQI_DATA_DIR=$folder/host timeout 120 "${cli[$host]}" host --game "$game" --bind 127.0.0.1:0 "${options[@]}" \
        >"$folder/hosted" 2>"$folder/log" &
    local hosting=$!
    while [ -z "$address" ]; do
        kill -0 "$hosting" 2>/dev/null || fail "$game: $host could not host: $(cat "$folder/log")"
        sleep 0.1
        address=$(sed -n 's/^listening at //p' "$folder/log")
    done
    SHIZIQI_DATA_DIR=$folder/guest timeout 120 "${cli[$guest]}" join "$address" "${options[@]}" \
        >"$folder/joined" 2>"$folder/guest-log" || fail "$game: $guest could not play at $host's room: $(cat "$folder/guest-log")"
    wait "$hosting" || fail "$game: $host failed as the host: $(cat "$folder/log")"
    diff "$folder/hosted" "$folder/joined" || fail "$game: the host and the guest report different games"
    local result
    result=$(head -n 1 "$folder/hosted")
    [[ $result =~ ^(1-0|0-1|1/2-1/2)$ ]] || fail "$game: the game was not finished"
    echo "$game, hosted by $host and joined by $guest: $result"
}

check_network() {
    # Beginner hardly searches, so the engines need no optimising.
    (cd "$released" && cargo build --quiet --locked --package shiziqi-cli \
        --config profile.dev.package.shiziqi-ai.opt-level=0 --config profile.dev.package.shiziqi-rules.opt-level=0)
    declare -A cli=(["release 1"]=$CARGO_TARGET_DIR/debug/shiziqi-cli [today]=$new_cli)
    local game
    for game in shiziqi renju xiangqi doudizhu; do
        play "$game" "release 1" today
        play "$game" today "release 1"
    done
}

released=$root/target/release-1/released
unpack "$released"
check_names
check_callers
check_network
