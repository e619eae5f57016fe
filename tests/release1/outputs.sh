#!/bin/bash
# Usage: outputs.sh FIXTURES. Writes what the `sigmill` on the path makes of the fixtures into the working directory.
set -eu
cp "$1"/{keys.jwks,records.csv,tokens.jwt,records.sigpack,raw.sigpack} .

for command in verify pack devices generate bench check; do
    sigmill $command --help | grep -oP '^  (-h,)?\K--[a-z0-9-]+' | sed "s/^/$command /"
done >flags.txt

small=(--bits 1024 --count 6 --key-count 2 --invalid 0.4)
for format in csv jsonl jwt pack; do
    sigmill generate "${small[@]}" --format $format --out generate/$format
done
for scheme in pss raw fdh; do
    sigmill generate "${small[@]}" --scheme $scheme --seed 7 --out generate/$scheme
done
sigmill generate --count 4 --distinct 3 --key-count each --out generate/each

verify() {
    local name=$1 status=0
    shift
    sigmill verify --device simd --device openssl --json "$@" >"verify/$name.json" || status=$?
    echo "$name $status" >>verify/statuses.txt
}
mkdir verify
verify table --keys keys.jwks records.csv tokens.jwt --out verify/table.csv
verify explained --keys keys.jwks records.csv tokens.jwt --explain --out verify/explained.jsonl
verify pack records.sigpack --out verify/pack.csv
verify raw --keys keys.jwks --scheme raw raw.sigpack --out verify/raw.csv
verify missing no-such-file.csv
rm keys.jwks records.csv tokens.jwt records.sigpack raw.sigpack

sigmill devices --json >devices.json
sigmill bench --device openssl --bits 512 --stage memory,file --pool 100 --seconds 0.05 --batches --out bench.json
sigmill check --device opencl:0 --replay "$1/reproducer" --json >check.json
