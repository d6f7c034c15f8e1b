#!/bin/bash
# Runs the release workflow's Linux job, as a commit has it, in a fresh Debian root with Rust and the usual build tools.
# Usage: check_workflow.sh COMMIT
# It needs root, debootstrap and python3-yaml. If CARGO_TARGET_DIR is set, the job builds there and not from cold.
set -euo pipefail
# Mounts of its own vanish with the script, however it ends.
[ -n "${HAS_OWN_MOUNTS:-}" ] || HAS_OWN_MOUNTS=1 exec unshare --mount "$0" "$@"
# shellcheck source=scripts/real_window.sh
source "$(dirname "$0")/real_window.sh"
# shellcheck source=scripts/fresh_root.sh
source "$(dirname "$0")/fresh_root.sh"
# The job's image has these too.
add_packages dpkg-dev gcc libc6-dev python3

checkout=$root/checkout
mkdir "$checkout"
# With new times on the files, a warm target folder still compiles and links our own crates.
git -C "$(dirname "$0")/.." archive "$1" | tar --extract --touch -C "$checkout"
cargo fetch --quiet --locked --manifest-path "$checkout/Cargo.toml"
version=$(cargo pkgid --manifest-path "$checkout/Cargo.toml" shiziqi | sed 's/.*[#@]//')

share() {
    mkdir -p "$1" "$root$1"
    mount --bind "$1" "$root$1"
}
toolchain=$(rustc --print sysroot)
cargo_home=${CARGO_HOME:-$HOME/.cargo}
share "$toolchain"
share "$cargo_home/registry"
variables=("PATH=$toolchain/bin:/usr/sbin:/usr/bin" "CARGO_HOME=$cargo_home" CARGO_NET_OFFLINE=true "GITHUB_REF_NAME=v$version")
target=/checkout/target
if [ -n "${CARGO_TARGET_DIR:-}" ]; then
    target=$(realpath "$CARGO_TARGET_DIR")
    share "$target"
    variables+=("CARGO_TARGET_DIR=$target")
fi

python3 - "$checkout/.github/workflows/release.yml" >"$scratch/steps" <<'END'
import sys
import yaml

# Any other condition is an error, so that no step is left out unseen.
APPLIES = {None: True, "matrix.system == 'linux'": True, "matrix.system == 'windows'": False}
with open(sys.argv[1], encoding="utf-8") as workflow:
    for step in yaml.safe_load(workflow)["jobs"]["debian"]["steps"]:
        if "run" in step and APPLIES[step.get("if")]:
            print(step["run"].replace("${{ matrix.system }}", "linux"), end="\0")
END
mapfile -d '' steps <"$scratch/steps"
for step in "${steps[@]}"; do
    # GitHub runs a container's steps with sh.
    chroot "$root" env -i -C /checkout "${variables[@]}" sh -e -x -c "$step" </dev/null || fail "this step failed: $step"
done
made=$(find "$root$target/packages" -type f -newer "$scratch/steps" -printf '%f, %s bytes\n')
[[ $made == *.deb,* && $made == *.tar.xz,* ]] || fail "the job did not make both packages: $made"
printf 'the job made\n%s\n' "$made"
