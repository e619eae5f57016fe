#!/bin/bash
# Runs a command on a copy of the source in a bare Debian, which is made on first use. It needs root.
#
#     debian.sh SUITE ROOT COMMAND...
set -euo pipefail

suite=$1
root=$(realpath -m "$2")
source=$(realpath "$(dirname "$0")/../..")

if [[ ! -f $root/complete ]]; then
    debootstrap --variant=minbase "$suite" "$root"
    touch "$root/complete"
fi

# Unchanged files keep their times, so a second run builds only what has changed.
mkdir -p "$root/sigmill" "$root/shared"
find "$root/sigmill" -mindepth 1 -maxdepth 1 ! -name build -exec rm -r {} +
git -C "$source" ls-files -z | tar -C "$source" --null -T - -c | tar -C "$root/sigmill" -x

# The mounts end with the command. Under chroot, arm64.sh could not make its user namespace.
# shellcheck disable=SC2016
exec unshare --mount bash -ec '
    mount --bind "$0" "$0"
    mount -t proc proc "$0/proc"
    for folder in /dev /sys; do mount --rbind $folder "$0$folder"; done
    [[ ! -d $1/../shared ]] || mount --bind -o ro "$1/../shared" "$0/shared"
    cd "$0"
    pivot_root . mnt
    exec env -i -C /sigmill HOME=/root PATH=/usr/bin:/usr/sbin LANG=C.UTF-8 "${@:2}"' "$root" "$source" "${@:3}"
