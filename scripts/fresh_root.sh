# shellcheck shell=bash
# Sourced after real_window.sh, by a script that has mounts of its own. Puts a minimal Debian 12 in $root.

root=${scratch:?}/root
mkdir "$root"
mount -t tmpfs -o mode=755 root "$root"
unmount_and_clean_up() {
    umount --recursive --lazy "$root"
    clean_up
}
trap unmount_and_clean_up EXIT
debootstrap --variant=minbase bookworm "$root" >"$scratch/bootstrap" || fail "$(tail "$scratch/bootstrap")"
mount -t proc proc "$root/proc"
cp /etc/hosts "$root/etc/hosts"
chroot "$root" apt-get update -qq

add_packages() {
    chroot "$root" env DEBIAN_FRONTEND=noninteractive LC_ALL=C apt-get install -y -qq --no-install-recommends "$@" \
        >"$scratch/apt" 2>&1 || fail "$(tail "$scratch/apt")"
}
