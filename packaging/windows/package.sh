#!/bin/bash
# Makes the zip and the installer under BUILD_FOLDER/packages: package.sh BUILD_FOLDER
set -euo pipefail

project=$(realpath "$(dirname "$0")/../..")
build=$(realpath "$1")
prefix=$build/../windows-dependencies/prefix
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
name=sigmill-$version-windows-x86_64
rm -rf "$build/packages"
mkdir -p "$build/packages/$name"/{platforms,translations}
cd "$build/packages/$name"

cp "$build"/bin/sigmill{,-gui}.exe "$prefix"/bin/{Qt6{Core,Gui,Widgets,PrintSupport},libQCustomPlotQt6}.dll .
cp "$prefix/plugins/platforms/qwindows.dll" platforms
# Only Qt uses these. Sigmill's programs have the runtime built in.
for library in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
    cp "$(x86_64-w64-mingw32-g++-posix -print-file-name=$library.dll)" .
done
x86_64-w64-mingw32-strip ./*.{exe,dll} platforms/*
printf '[Paths]\r\nPlugins=.\r\n' >qt.conf
for translation in "$project"/translations/sigmill_*.ts; do
    language=$(basename "${translation##*/sigmill_}" .ts)
    cp "/usr/share/qt6/translations/qtbase_$language.qm" translations
done
cp -r "$project/docs" "$prefix/licenses" .
cp "$project/README.md" .
cp "$project/LICENSE" licenses/sigmill.txt
cp /usr/share/common-licenses/{,L}GPL-3 licenses

# shellcheck disable=SC2016
find . -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' | tr / '\134' >../removals.nsh
cd ..
zip -qr "$name.zip" "$name"
makensis -V2 -WX -DVERSION="$version" -DFILES="$PWD/$name" -DREMOVALS="$PWD/removals.nsh" -DICON="$build/sigmill.ico" \
    "$project/packaging/windows/installer.nsi"
rm -r "$name" removals.nsh
echo "Made $PWD/$name.zip and $name-setup.exe"
