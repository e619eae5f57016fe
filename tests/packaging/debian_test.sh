#!/bin/bash
# The Debian packages pass their validators, and the programs in them run from outside the tree.
source "$(dirname "$0")/common.sh"
needs dpkg-shlibdeps lintian desktop-file-validate appstreamcli xmllint
[[ -d $public_data ]] || skip "the public test files are missing"

cpack --config "$build_folder/CPackConfig.cmake" -B packages
# CPack adds a call of ldconfig to every package with a library.
lintian --allow-root --fail-on error,warning --suppress-tags maintscript-calls-ldconfig packages/*.deb
for package in sigmill libsigmill1; do
    depends=$(dpkg-deb --field packages/${package}_*.deb Depends)
    [[ $depends == *libssl* && $depends != *qt* ]] || fail "$package depends on $depends"
done

for package in packages/*.deb; do
    dpkg-deb --extract "$package" root
done
desktop-file-validate root/usr/share/applications/org.sigmill.Sigmill.desktop
appstreamcli validate --no-net root/usr/share/metainfo/org.sigmill.Sigmill.metainfo.xml
icon=$(sed -n 's/^Icon=//p' root/usr/share/applications/org.sigmill.Sigmill.desktop)
xmllint --noout --nonet "root/usr/share/icons/hicolor/scalable/apps/$icon.svg"

check_command_line root/usr/bin/sigmill
PYTHONPATH=root/usr/lib/python3/dist-packages LD_LIBRARY_PATH=$(dirname "$(find root -name libsigmill.so.1)") \
    check_module "$python"
summary=$(root/usr/bin/sigmill verify --json --signatures-only "$public_data"/pkits/{certs,crls}) || true
[[ $summary == *'"valid":569,"invalid":3,"error":0,"skipped":6'* ]] || fail "PKITS gave $summary"
check_window root/usr/bin/sigmill-gui
