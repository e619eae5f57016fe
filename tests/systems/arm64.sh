#!/bin/bash
# Cross-compiles for arm64 and runs the tests under qemu-user. It installs arm64's libraries in place of the machine's
# own, so it belongs in a Debian that debian.sh has made.
#
#     arm64.sh LIBRARY...
set -euo pipefail

export DEBIAN_FRONTEND=noninteractive
dpkg --add-architecture arm64
apt-get update -qq
apt-get install -y -qq --no-install-recommends g++-aarch64-linux-gnu qemu-user-binfmt "$@"

cmake --preset arm64 --log-level=WARNING >/dev/null
cmake --build --preset arm64 --parallel "$(nproc)"

# This processor has no more than ARMv8.0, which is all that the simd engine may use.
export QEMU_CPU=cortex-a72

# The tests start Sigmill, so the kernel has to hand arm64 programs to qemu. Since Linux 6.7 a user namespace has its
# own rules for that, which leaves the machine's alone. Without NEON the simd engine's tests would be skipped.
# shellcheck disable=SC2016
exec unshare --user --map-root-user --mount bash -ec '
    mount -t binfmt_misc binfmt_misc /proc/sys/fs/binfmt_misc
    cat /usr/lib/binfmt.d/qemu-aarch64.conf >/proc/sys/fs/binfmt_misc/register
    build/arm64/bin/sigmill devices | grep NEON
    exec ctest --preset arm64 --parallel "$(nproc)"'
