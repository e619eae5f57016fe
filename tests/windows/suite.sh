#!/bin/bash
# Runs a suite under Wine, without the tests that unshown.txt lists: suite.sh PROGRAM SUITE
set -euo pipefail

# Without a console, Qt Test would report only to a debugger. Wine strips the first four letters.
export WINEQT_FORCE_STDERR_LOGGING=1
mapfile -t unshown < <(sed -n "s/^$2 //p" "$(dirname "$0")/unshown.txt")
tests=()
if ((${#unshown[@]})); then
    printf 'Not shown under Wine: %s\n' "${unshown[@]}"
    # A line is "CLASS FUNCTION ROW". Rows are named only for a function of which one is listed.
    mapfile -t tests < <(wine "$1" "$2" -datatags </dev/null 2>/dev/null | tr -d '\r' | grep ^sigmill:: |
        while read -r _ function row; do
            if printf '%s\n' "${unshown[@]}" | grep "^$function:" >/dev/null; then echo "$function:$row"; else echo "$function"; fi
        done | uniq | grep -vxF "$(printf '%s\n' "${unshown[@]}")")
    ((${#tests[@]})) || exit 77
fi
# Wine's helper processes inherit the output, and CTest would wait for them to close a pipe.
log=$(mktemp)
trap 'cat "$log"; rm "$log"' EXIT
wine "$1" "$2" "${tests[@]}" </dev/null &>"$log"
