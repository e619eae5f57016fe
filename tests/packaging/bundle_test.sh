#!/bin/bash
# The bundle runs from any folder, on its own libraries.
source "$(dirname "$0")/common.sh"
needs patchelf xz

"$source_folder/packaging/bundle/make_bundle.sh" "$scratch/made/bundle" "$build_folder/bin" sigmill sigmill-gui
mkdir 'moved here'
tar -xf made/bundle.tar.xz -C 'moved here'
rm -r made
bundle="$scratch/moved here/bundle"

grep -q 'glibc 2\.[0-9]' "$bundle/README" || fail "the oldest glibc is not stated"
loaded=$(ldd "$bundle"/{bin/sigmill,libexec/sigmill-gui,plugins/*/*.so})
grep -q "libQt6Widgets.* => $bundle/" <<<"$loaded" || fail "Qt is not the bundle's"
if grep '=>' <<<"$loaded" | grep -vF "=> $bundle/" | grep -vE 'lib(c|m|resolv|stdc\+\+|gcc_s|z)\.so'; then
    fail "these libraries come from the host"
fi

mkdir no-drivers
OCL_ICD_VENDORS=$scratch/no-drivers check_command_line "$bundle/bin/sigmill"
check_window "$bundle/bin/sigmill-gui"
