#!/bin/bash
# Checks that the window and the tests compile against another Qt, with the project's warnings. Nothing is linked.
#
#     qt.sh PREFIX BUILD [PATTERN]
#
# PREFIX is the conda environment that holds Qt, and BUILD a folder of the check's own. PATTERN picks some of the unity
# files, such as app_gui_look.
set -euo pipefail

prefix=$(realpath "$1")
build=$(realpath -m "$2")
cd "$(dirname "$0")/../.."

# Only Qt comes from the prefix, which also has its own OpenSSL and much else.
cmake --preset release -B "$build" --log-level=WARNING -DQt6_DIR="$prefix/lib/cmake/Qt6" \
    -DQT_ADDITIONAL_PACKAGES_PREFIX_PATH="$prefix" -DCMAKE_CXX_COMPILER_LAUNCHER= -DCMAKE_SKIP_RPATH=ON >/dev/null
cd "$build"

# Prints the last command of each matching target. Ninja itself would first build the programs that the tests start.
commands() {
    ninja -t targets all | cut -d: -f1 | grep -E "$1" | grep -E "${2:-.}" | xargs ninja -t commands -s
}
run_each() {
    xargs -d '\n' -n 1 -P "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" bash -c
}

commands '^tests/.*\.moc$' | run_each
commands '^(app/gui|tests)/.*\.o$' "${3:-}" | grep -F "$prefix/include" | grep -v -e _autogen/mocs -e /qrc_ |
    sed 's/ -MD .* -c / -fsyntax-only /' | run_each
echo "The window and the tests compile against Qt $("$prefix/bin/qmake6" -query QT_VERSION)."
