#!/bin/bash
# Runs a command, such as ctest, with a Wine of its own on a virtual display: run.sh BUILD_FOLDER COMMAND...
set -euo pipefail

if [[ -z ${SIGMILL_DISPLAY:-} ]]; then
    # Debian's Wine does not start where the kernel happens to put its heap on the page that Windows keeps at 0x7ffe0000.
    launcher=(setarch --addr-no-randomize)
    "${launcher[@]}" true 2>/dev/null || launcher=()
    SIGMILL_DISPLAY=own exec "${launcher[@]}" xvfb-run --auto-servernum -s '-screen 0 1920x1200x24' "$0" "$@"
fi

here=$(dirname "$(realpath "$0")")
build=$(realpath "$1")
prefix=$(realpath "$build/../windows-dependencies/prefix")
export WINEPREFIX=$build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d' LC_ALL=C.UTF-8
runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")
export WINEPATH="Z:$build/bin;Z:$prefix/bin;Z:$runtime;Z:/usr/x86_64-w64-mingw32/lib;Z:/usr/x86_64-w64-mingw32/bin"
export PATH=$here/bin:$PATH SIGMILL_EXE=$build/bin/sigmill.exe

# Without a lasting server, Wine would boot anew whenever no program runs.
mkdir -p "$WINEPREFIX"
# One that an interrupted run has left would wait for that run's display.
wineserver --kill=9 || true
wineserver --persistent 2>/dev/null
trap 'wineserver --kill' EXIT
timeout 300 wineboot </dev/null >/dev/null 2>&1
# The host's tools can reach only drive Z.
for name in TEMP TMP; do
    timeout 60 wine reg add 'HKCU\Environment' /f /v $name /d 'Z:\tmp' </dev/null >/dev/null
done
"${@:2}"
