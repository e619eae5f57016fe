#!/bin/bash
# The manual page and the completion keep up with the command line.
source "$(dirname "$0")/common.sh"
source "$source_folder/packaging/completion.bash"
PATH=$build_folder/bin:$PATH

# offers WORD...: what the shell offers for the last word, on one line.
offers() {
    COMP_WORDS=(sigmill "$@")
    COMP_CWORD=$#
    _sigmill sigmill "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}

page=$(sed 's/\\-/-/g' "$source_folder/packaging/man/sigmill.1")
commands=$(sed -n 's/^\.SS \([a-z]*\).*/\1/p' <<<"$page" | sort)
diff <(echo "$commands") <(offers '' | grep -oP '(^| )\K[a-z]+' | sort) || fail "the page lists other commands"
for command in $commands; do
    options=$(offers "$command" --)
    [[ $options == *--help* ]] || fail "no options are offered for $command"
    for option in $options; do
        grep -qwF -e "$option" <<<"$page" || fail "the page does not mention $command $option"
    done
done

[[ $(offers ver) == verify ]] || fail "a command is not completed"
[[ $(offers verify --scheme p) == 'pkcs1 pss' ]] || fail "a value is not completed"
[[ $(offers bench --device opens) == openssl ]] || fail "a device is not completed"
[[ -z $(offers verify --keys '') ]] || fail "a file name is not left to the shell"
