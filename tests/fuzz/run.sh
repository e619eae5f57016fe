#!/bin/bash
# Usage: run.sh FUZZER SEEDS SECONDS OUT [TARGET...]
# Runs the targets side by side. Leaves in OUT a log for each, their lines as summary.txt, and the inputs that failed.
set -euo pipefail
fuzzer=$1 seeds=$2 seconds=$3 out=$4
shift 4
(($#)) || mapfile -t targets < <(ls "$seeds/corpus")
targets+=("$@")

TMPDIR=$(mktemp -d)
export TMPDIR UBSAN_OPTIONS=print_stacktrace=1
trap 'rm -rf "$TMPDIR"' EXIT
mkdir -p "$out"

fuzz() {
    local target=$1 log=$out/$1.log result="no finding"
    mkdir "$TMPDIR/$target"
    # Clang 14's AddressSanitizer can crash at its start under a kernel that randomises addresses widely.
    local launcher=(setarch --addr-no-randomize)
    "${launcher[@]}" true 2>/dev/null || launcher=()
    "${launcher[@]}" "$fuzzer" --target="$target" --keys="$seeds/keys" -max_total_time="$seconds" -max_len=8192 \
        -timeout=30 -malloc_limit_mb=1024 -print_funcs=0 -print_final_stats=1 \
        -artifact_prefix="$out/$target-" \
        "$TMPDIR/$target" "$seeds/corpus/$target" >"$log" 2>&1 ||
        result="FINDING: $(grep -a -m 1 -E 'SUMMARY|Broken rule' "$log" || echo 'see its log')"
    printf '%-10s %10s runs  %6s edges %6s spliced  %s\n' "$target" "$(sed -n 's/^stat::number_of_executed_units: *//p' "$log")" \
        "$(sed -n 's/.* cov: \([0-9]*\).*/\1/p' "$log" | tail -n 1)" \
        "$(sed -n 's/^stat::spliced_inputs: *//p' "$log")" "$result"
}

for target in "${targets[@]}"; do
    fuzz "$target" &
done | sort | tee "$out/summary.txt"
[[ $(grep -c 'no finding$' "$out/summary.txt") == "${#targets[@]}" ]]
