#!/bin/bash
# Usage: refresh.sh [--check] SIGMILL
# Makes the commands of sigmill.1 and the option tables of docs/command-line.md from that program's help. With --check
# it changes nothing, and fails if either is stale.
set -euo pipefail
root=$(dirname "$0")/../..
sigmill=${*: -1}

# entries [COMMAND]: a line for each command or option, with its heading, its usage and its help between tabs.
entries() {
    "$sigmill" help "$@" | awk '
        /^[A-Z][a-z]*:$/ { heading = substr($0, 1, length - 1) }
        /^  [^ ]/ && !/--help/ {
            usage = substr($0, 3)
            if (!sub(/  +.*/, "", usage)) getline
            help = substr($0, 31)
            gsub(/ +$| REQUIRED/, "", usage)
            sub(/ \.\.\./, "...", usage)
            sub(/^-.,/, "& ", usage)
            if (match(help, / \{[^{}]*\}$/)) {
                choices = substr(help, RSTART + 2, RLENGTH - 3)
                gsub(/ /, ", ", choices)
                help = substr(help, 1, RSTART - 1) ". Choices: " choices
            }
            print heading "\t" usage "\t" help "."
        }'
}

commands() {
    entries | grep ^Subcommands | while IFS=$'\t' read -r _ command description; do
        printf '.SS %s\n%s\n' "$command" "$description"
        [[ $command == help ]] || entries "$command" | awk -F '\t' '{ print ".TP\n.B " $2 "\n" $3 }'
    done | sed 's/\\/\\e/g; s/-/\\-/g'
}

# table HEADING: those options of `verify`.
table() {
    printf '| Option | Meaning |\n|---|---|\n'
    entries verify | awk -F '\t' -v heading="$1" '
        $1 == heading { gsub(/--[a-z-]+/, "`&`", $3); print "| `" $2 "` | " $3 " |" }'
}

# Each made part of a file lies between two comments, of which the first names its function.
refreshed() {
    local line is_inside='' words
    while IFS= read -r line; do
        [[ $line != *'End of refresh'* ]] || is_inside=
        [[ -n $is_inside ]] || printf '%s\n' "$line"
        if [[ $line =~ Made\ by\ packaging/man/refresh.sh:\ (commands|table\ [A-Za-z]+) ]]; then
            is_inside=yes
            read -ra words <<<"${BASH_REMATCH[1]}"
            "${words[@]}"
        fi
    done <"$1"
}

for file in "$root/packaging/man/sigmill.1" "$root/docs/command-line.md"; do
    text=$(refreshed "$file")
    if [[ $1 == --check ]]; then
        diff "$file" - <<<"$text"
    else
        cat >"$file" <<<"$text"
    fi
done
