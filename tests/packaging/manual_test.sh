#!/bin/bash
# The manual, its pages for `man` and the completion keep up with the programs.
source "$(dirname "$0")/common.sh"
source "$source_folder/packaging/completion.bash"
PATH=$build_folder/bin:$PATH

# offers WORD...: what the shell offers for the last word, one a line.
offers() {
    COMP_WORDS=(sigmill "$@")
    COMP_CWORD=$#
    _sigmill sigmill "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    printf '%s\n' "${COMPREPLY[@]}" | sort -u
}

options_in() {
    sed 's/\\-/-/g' | grep -oE -e '--[a-z][a-z0-9-]*' | grep -v -e --help -e --version | sort -u
}

page=$source_folder/packaging/man/sigmill.1
commands=$(sigmill --help | sed -n '/^Subcommands/,$s/^  \([a-z]\+\).*/\1/p' | sort)
"$source_folder/packaging/man/refresh.sh" --check sigmill || fail "run packaging/man/refresh.sh build/bin/sigmill"
diff <(echo "$commands") <(offers '' | grep -v ^-) || fail "the shell offers other commands"
for command in $commands; do
    diff <(offers "$command" -- | options_in) \
        <(awk -v name="$command" '/^\.S[HS]/ { inside = $2 == name } inside && /^\.B /' "$page" | options_in) ||
        fail "the shell offers other options for $command"
done
if [[ -e $build_folder/bin/sigmill-gui ]]; then
    diff <(sigmill-gui --help | options_in) <(options_in <"$source_folder/packaging/man/sigmill-gui.1") ||
        fail "the page lists other options for sigmill-gui"
fi

# The program names the values of an option when it refuses another, and the shell offers each of them.
echo >empty
for option in 'verify empty --'{algorithms,scheme,hash,mgf1,cross-check,only,format,out-format,fields} 'generate --'{format,algorithm} 'bench --'{stage,algorithm}; do
    read -ra words <<<"$option"
    named=$(sigmill "${words[@]}" '?' 2>&1 | grep -oP '(takes (one of )?|are: |, (?!not )| or )\K[a-z][a-z0-9_-]*(:NAME)?' | sort) || true
    diff <(echo "$named") <(offers "${words[@]}" '') || fail "the shell offers other values for $option"
done
[[ $(offers ver) == verify ]] || fail "a command is not completed"
[[ $(offers bench --device opens) == openssl ]] || fail "a device is not completed"
[[ $(offers pack --salt d) == digest && $(offers verify --at l) == logged ]] || fail "a value is not completed"
[[ -z $(offers verify --message '') ]] || fail "an example is offered as a value"
[[ -z $(offers verify --keys '') ]] || fail "a file name is not left to the shell"
