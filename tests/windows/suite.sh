#!/bin/bash
# Runs a suite under Wine, without the tests that unshown.txt lists: suite.sh PROGRAM SUITE
set -euo pipefail

# Without a console, Qt Test would report only to a debugger. Wine strips the first four letters.
export WINEQT_FORCE_STDERR_LOGGING=1
mapfile -t unshown < <(sed -n "s/^$2 //p" "$(dirname "$0")/unshown.txt")
tests=()
if ((${#unshown[@]})); then
    printf 'Not shown under Wine: %s\n' "${unshown[@]}"
    # A line is "CLASS FUNCTION ROW". A function that is listed goes with all its rows.
    while read -r _ function row; do
        test=$function${row:+:$row}
        printf '%s\n' "${unshown[@]}" | grep -xF -e "$function" -e "$test" >/dev/null || tests+=("$test")
    done < <(wine "$1" "$2" -datatags </dev/null 2>/dev/null | tr -d '\r')
    ((${#tests[@]})) || exit 77
fi
# Wine's helper processes inherit the output, and CTest would wait for them to close a pipe.
log=$(mktemp)
trap 'cat "$log"; rm "$log"' EXIT
wine "$1" "$2" "${tests[@]}" </dev/null &>"$log"
