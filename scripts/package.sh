#!/bin/bash
# Builds one system's packages into target/packages.
# Usage: package.sh linux|windows|macos [OPTIONS FOR CARGO BUILD]
#        package.sh deb FOLDER    for checks: a .deb of any size, from the programs in a folder such as target/debug
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

MOST_BYTES=25000000

fail() {
    echo "error: $1" >&2
    exit 1
}

needs() {
    command -v "$1" >/dev/null || fail "$1 is missing: install $2"
}

needs python3 "Python 3.9 or later"
system=${1:-}
cargo_options=("${@:2}")
version=$(cargo pkgid shiziqi | sed 's/.*[#@]//')
target_folder=${CARGO_TARGET_DIR:-$PWD/target}
mkdir -p "$target_folder/packages"
packages=$(cd "$target_folder/packages" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# Optimising the whole program at once keeps it under the limit, and is too slow for an ordinary release build.
# The crates that Cargo.toml leaves unoptimised, and our own, are optimised for size. The rules and the engines keep their speed.
build() {
    local package size_options=()
    for package in '"*"' shiziqi shiziqi-play shiziqi-cli; do
        size_options+=(--config "profile.release.package.$package.opt-level='s'")
    done
    CARGO_PROFILE_RELEASE_LTO=fat CARGO_PROFILE_RELEASE_CODEGEN_UNITS=1 \
        cargo build --locked --release "${size_options[@]}" "$@" ${cargo_options[@]+"${cargo_options[@]}"}
}

# Copies a template from standard input, with each NAME=VALUE in place of @NAME@.
fill() {
    local text blank
    text=$(cat)
    for blank in "VERSION=$version" "$@"; do
        while [[ $text == *"@${blank%%=*}@"* ]]; do
            text=${text%%"@${blank%%=*}@"*}${blank#*=}${text#*"@${blank%%=*}@"}
        done
    done
    printf '%s\n' "$text"
}

finish() {
    local bytes
    bytes=$(wc -c <"$1")
    [ "$bytes" -le "$MOST_BYTES" ] || fail "$1 has $bytes bytes, and the limit is $MOST_BYTES"
    echo "$1"
}

# Gomocup managers tell an engine by its name.
add_gomocup_link() {
    ln -s shiziqi-cli "$1/pbrain-shiziqi"
}

linux() {
    needs dpkg-shlibdeps dpkg-dev
    needs xz xz-utils
    build -p shiziqi -p shiziqi-cli
    local name=shiziqi-$version-linux-$HOSTTYPE
    mkdir "$stage/$name"
    cp "$target_folder"/release/{shiziqi,shiziqi-cli} packaging/README.txt "$stage/$name"
    add_gomocup_link "$stage/$name"
    cp assets/icon/256.png "$stage/$name/shiziqi.png"
    scripts/list_licences.py "$(rustc --print host-tuple)" >"$stage/$name/LICENCES.txt"
    tar -C "$stage" --owner=0 --group=0 -cJf "$packages/$name.tar.xz" "$name"
    finish "$packages/$name.tar.xz"
    deb "$target_folder/release"
    finish "$deb_file"
}

# Takes the programs from a folder, and sets $deb_file.
deb() {
    needs dpkg-shlibdeps dpkg-dev
    local root=$stage/deb share=$stage/deb/usr/share size linked architecture
    install -D -t "$root/usr/bin" "$1"/{shiziqi,shiziqi-cli}
    strip --strip-debug "$root"/usr/bin/*
    mkdir -p "$share/doc/shiziqi"
    scripts/list_licences.py "$(rustc --print host-tuple)" >"$share/doc/shiziqi/copyright"
    install -D -m 644 -t "$share/applications" packaging/linux/shiziqi.desktop
    install -D -m 644 packaging/linux/mime.xml "$share/mime/packages/shiziqi.xml"
    install -D -m 644 assets/icon/icon.svg "$share/icons/hicolor/scalable/apps/shiziqi.svg"
    for size in 16 24 32 48 64 128 256; do
        install -D -m 644 "assets/icon/$size.png" "$share/icons/hicolor/${size}x$size/apps/shiziqi.png"
    done
    mkdir -p "$share/metainfo" "$root/DEBIAN" "$stage/debian"
    fill "DATE=$(date -u +%F)" <packaging/linux/metainfo.xml >"$share/metainfo/org.shiziqi.Shiziqi.metainfo.xml"

    # This finds the linked libraries. Those that are opened at run time are listed in the control file.
    touch "$stage/debian/control"
    linked=$(cd "$stage" && dpkg-shlibdeps --warnings=0 -O "$root"/usr/bin/*)
    add_gomocup_link "$root/usr/bin"
    architecture=$(dpkg --print-architecture)
    fill "LINKED=${linked#shlibs:Depends=}" "ARCHITECTURE=$architecture" "SIZE=$(du -sk "$root" | cut -f1)" \
        "MAINTAINER=The Shiziqi developers <${DEBEMAIL:-shiziqi@packages.invalid}>" \
        <packaging/linux/control >"$root/DEBIAN/control"
    (cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
    dpkg-deb --root-owner-group -Zxz --build "$root" "$packages" >&2
    deb_file=$packages/shiziqi_${version}_$architecture.deb
}

windows() {
    local target=x86_64-pc-windows-gnu zip=$packages/shiziqi-$version-windows-x86_64.zip
    needs x86_64-w64-mingw32-windres gcc-mingw-w64-x86-64-win32
    needs zip zip
    needs advzip advancecomp
    build -p shiziqi -p shiziqi-cli --target "$target"
    x86_64-w64-mingw32-strip -o "$stage/shiziqi-cli.exe" "$target_folder/$target/release/shiziqi-cli.exe"
    # Notepad on older systems needs the byte-order mark and CRLF.
    for_notepad() { printf '\xef\xbb\xbf' && sed 's/\r*$/\r/'; }
    for_notepad <packaging/README.txt >"$stage/README.txt"
    scripts/list_licences.py "$target" | for_notepad >"$stage/LICENCES.txt"
    rm -f "$zip"
    zip -q -9 -j "$zip" "$target_folder/$target/release/shiziqi.exe" "$stage"/{shiziqi-cli.exe,README.txt,LICENCES.txt}
    # The same format, which Windows opens by itself, packed about 3% tighter.
    advzip --quiet --recompress --shrink-extra "$zip"
    finish "$zip"
}

macos() {
    local target=aarch64-apple-darwin name=shiziqi-$version-macos-arm64
    local folder=$stage/$name zip=$packages/$name.zip
    local contents=$folder/Shiziqi.app/Contents
    needs codesign "Xcode's command line tools, on a Mac"
    build -p shiziqi -p shiziqi-cli --target "$target"
    mkdir -p "$contents/MacOS" "$contents"/Resources/zh-Han{s,t}.lproj
    cp "$target_folder/$target/release/shiziqi" "$contents/MacOS"
    cp assets/icon/shiziqi.icns "$contents/Resources"
    scripts/list_licences.py "$target" >"$contents/Resources/LICENCES.txt"
    printf '"%s" = "石子棋";\n' CFBundleName CFBundleDisplayName |
        tee "$contents"/Resources/zh-Han{s,t}.lproj/InfoPlist.strings >/dev/null
    fill <packaging/macos/Info.plist >"$contents/Info.plist"
    plutil -lint "$contents/Info.plist" >&2
    # They stay outside the bundle, which other programs' file dialogs cannot look into.
    cp "$target_folder/$target/release/shiziqi-cli" "$folder"
    add_gomocup_link "$folder"
    # Apple silicon runs nothing that is unsigned. This signature names nobody.
    codesign --force --sign - "$folder/Shiziqi.app" "$folder/shiziqi-cli"
    ditto -c -k --keepParent "$folder" "$zip"
    finish "$zip"
}

case $system in
linux | windows | macos) "$system" ;;
deb)
    deb "${2:?the folder that holds shiziqi and shiziqi-cli}"
    echo "$deb_file"
    ;;
*) fail "usage: package.sh linux|windows|macos [OPTIONS FOR CARGO BUILD], or package.sh deb FOLDER" ;;
esac
