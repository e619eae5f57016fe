# shellcheck shell=bash
# Sourced by the scripts beside it. Moves to an empty folder outside the tree, which is removed at the end.
set -euo pipefail

source_folder=$(realpath "$(dirname "$0")/../..")
build_folder=$(realpath "$1")
public_data=$(realpath -m "${SIGMILL_PUBLIC_DATA:-$source_folder/../shared/data}")
export source_folder build_folder public_data

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_CACHE_HOME=$scratch/cache XDG_CONFIG_HOME=$scratch/config

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

skip() {
    [[ -z ${SIGMILL_REQUIRE_ALL:-} ]] || fail "$@"
    echo "SKIP: $*"
    exit 77
}

needs() {
    local tool
    for tool in "$@"; do
        command -v "$tool" >/dev/null || skip "$tool is missing"
    done
}

# check_command_line PROGRAM: it gives generated signatures their verdicts.
check_command_line() {
    local status=0
    "$1" generate --out sample --count 500 --invalid 0.1
    "$1" verify --keys sample/keys.jwks --out verdicts.csv sample/signatures.csv || status=$?
    ((status == 1)) || fail "verify ended with status $status"
    tail -n +2 verdicts.csv | cut -d , -f 5 | cmp - sample/expected.txt
}

# The interpreter that the module was built for.
python=$(sed -n 's/^Python_EXECUTABLE:[A-Z]*=//p' "$build_folder/CMakeCache.txt")
export python PYTHONDONTWRITEBYTECODE=1

# check_module PYTHON: that interpreter finds a module with its types, which gives generated signatures their verdicts.
check_module() {
    "$build_folder/bin/sigmill" generate --out sample --count 500 --invalid 0.1
    "$1" -c 'import os, sigmill
assert {"py.typed", "_native.pyi"} <= set(os.listdir(os.path.dirname(sigmill.__file__)))
print(*sigmill.verify_files("sample/signatures.csv", "sample/keys.jwks").verdicts, sep="\n")' | cmp - sample/expected.txt
}

# repository_of PATH...: makes ./origin from these parts of the working tree, so that changes are tested before they
# are committed.
repository_of() {
    needs git
    git init --quiet --initial-branch main origin
    (cd "$source_folder" && cp -r "$@" "$scratch/origin")
    git -C origin add .
    git -C origin -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false commit --quiet -m Test
}

# check_window PROGRAM: its demo opens a window on an X server, and is still running some seconds later.
check_window() {
    needs xvfb-run xdotool
    # shellcheck disable=SC2016
    xvfb-run --auto-servernum bash -ec '
        QT_QPA_PLATFORM=xcb "$1" --demo &
        trap "kill $!" EXIT
        timeout 60 xdotool search --sync --onlyvisible --pid $! --name Sigmill
        sleep 5
        kill -0 $!' - "$1"
}
