# Bash completion for sigmill. Options and most of their values come from the program's own help, so they always match it.

_sigmill_words() {
    local program=$1 current=$2 previous=$3 command=${COMP_WORDS[1]}
    local commands='bench check devices generate help keys merge pack prepare verify'
    if ((COMP_CWORD == 1)); then
        echo "$commands --help --version"
        return
    fi
    case "$command $previous" in
    'help help') echo "$commands" ;;
    *' --device')
        [[ $command != verify && $command != prepare ]] || echo auto all
        "$program" devices --json | grep -o '"id":"[^"]*' | cut -d '"' -f 4
        ;;
    'bench --scheme' | 'generate --scheme' | 'prepare --scheme') echo pkcs1 pss raw fdh ;;
    *' --algorithm') echo rsa p256 p384 ed25519 ;;
    *' --key-count') echo 1 16 each ;;
    *' --stage') echo kernel memory file ;;
    *' --bits') echo 1024 2048 3072 4096 8192 ;;
    'generate --format') echo csv jsonl jwt log x509 zone ct-tile pack ;;
    *)
        if [[ $current == -* ]]; then
            "$program" "$command" --help | sed -nE 's/^ {1,10}(-., *)?(--[a-z0-9-]+).*/\2/p'
        elif [[ $previous =~ ^--[a-z0-9-]+$ ]]; then
            # An option's values stand in braces at the end of its line.
            "$program" "$command" --help | sed -n "s/^ *$previous .* {\([^{}]*\)}\$/\1/p"
        fi
        ;;
    esac
}

_sigmill() {
    mapfile -t COMPREPLY < <(compgen -W "$(_sigmill_words "$@" 2>/dev/null)" -- "$2")
}

# Where there is no word to offer, the shell completes file names.
complete -o default -F _sigmill sigmill
