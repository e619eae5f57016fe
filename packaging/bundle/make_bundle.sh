#!/bin/bash
# make_bundle.sh FOLDER BUILT PROGRAM...
# Gathers the programs in BUILT and the libraries that they load in FOLDER, and packs it as FOLDER.tar.xz.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
bundle=$1
built=$2
shift 2

# These come from the host. A vendor's OpenCL driver is loaded into our process and needs the host's newer versions.
host_libraries='/(ld-linux[^/]*|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|z))\.so'

# The originals of what was copied, for finding their licences.
originals=()

# add FILE DESTINATION: copies a program or library, makes it look in lib/, and adds the libraries that it loads.
add() {
    local copy=$bundle/$2 library
    install -D --strip "$1" "$copy"
    patchelf --set-rpath "\$ORIGIN/$(realpath -m --relative-to="$(dirname "$copy")" "$bundle/lib")" "$copy"
    originals+=("$1")
    [[ $2 != lib/* ]] || return 0
    for library in $(ldd "$1" | awk '$3 ~ /^\// { print $3 }' | grep -Ev "$host_libraries"); do
        [[ -e $bundle/lib/${library##*/} ]] || add "$library" "lib/${library##*/}"
    done
}

add_window_files() {
    local plugin plugins
    local fonts=(/usr/share/fonts/{truetype/dejavu/DejaVuSans{,Mono}.ttf,opentype/inter/Inter-{Regular,Medium,SemiBold}.otf})
    ln -s ../bin/sigmill "$bundle/libexec/sigmill"
    printf '[Paths]\nPrefix = ..\n' >"$bundle/libexec/qt.conf"
    plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
    for plugin in platforms/libq{offscreen,xcb} \
        platforminputcontexts/libcomposeplatforminputcontextplugin; do
        add "$plugins/$plugin.so" "plugins/$plugin.so"
    done
    install -D -m 644 -t "$bundle/translations" "$(qmake6 -query QT_INSTALL_TRANSLATIONS)"/qtbase_{de,fr}.qm
    install -D -m 644 -t "$bundle/fonts" "${fonts[@]}" "$here/fonts.conf"
    originals+=("${fonts[@]}")
}

add_licences() {
    local package
    install -D -m 644 "$here/../../LICENSE" "$bundle/licences/sigmill"
    command -v dpkg-query >/dev/null || return 0
    # By base name, since dpkg knows some files under /lib and others under /usr/lib.
    for package in $(printf '*/%s\n' "${originals[@]##*/}" | grep -v '/sigmill' | xargs dpkg-query -S | cut -d: -f1); do
        [[ ! -e /usr/share/doc/$package/copyright ]] || cp "/usr/share/doc/$package/copyright" "$bundle/licences/$package"
    done
    cp /usr/share/common-licenses/{GPL-3,LGPL-2.1,LGPL-3} "$bundle/licences"
}

# newest_needed PREFIX: the highest symbol version with that prefix that anything in the bundle needs.
newest_needed() {
    find "$bundle" -type f -executable ! -path "$bundle/bin/sigmill-gui*" -exec objdump -p {} + |
        grep -o "$1_[0-9][0-9.]*" | cut -d_ -f2 | sort -V | tail -n 1
}

rm -rf "$bundle"
for program in "$@"; do
    if [[ $program == sigmill-gui* ]]; then
        add "$built/$program" "libexec/$program"
        install -D "$here/start_window.sh" "$bundle/bin/$program"
    else
        add "$built/$program" "bin/$program"
    fi
done
[[ ! -d $bundle/libexec ]] || add_window_files
add_licences
cp -r "$here/../../docs" "$bundle/docs"

needs="glibc $(newest_needed GLIBC) or later, libstdc++ with GLIBCXX_$(newest_needed GLIBCXX), and zlib"
cat >"$bundle/README" <<TEXT
Sigmill verifies RSA, ECDSA and EdDSA signatures in bulk. Run the programs in bin/ from wherever this folder lies.
The manual is in docs/.

The host needs $needs.
The OpenCL loader is included and drivers are not: without one, Sigmill runs on the CPU.
TEXT

tar -C "$(dirname "$bundle")" --owner=0 --group=0 -cf - "${bundle##*/}" | xz -2 -T0 >"$bundle.tar.xz"
echo "$bundle.tar.xz ($(du -h "$bundle.tar.xz" | cut -f1)) needs $needs."
