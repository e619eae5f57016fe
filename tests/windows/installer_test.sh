#!/bin/bash
# Installs Sigmill, opens a saved run as a double click does, and uninstalls it.
# shellcheck source=../packaging/common.sh
source "$(dirname "$0")/../packaging/common.sh"

# The package must bring all that it needs.
unset WINEPATH
home="$scratch/Prögramme 程序/Sigmill"
export SIGMILL_EXE=$home/sigmill.exe
uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Sigmill'

# NSIS wants the folder without quotes, so it goes as several words.
timeout 120 wine "$build_folder/packages/sigmill-$2-windows-x86_64-setup.exe" /S "/D=Z:${scratch//\//\\}\\Prögramme" '程序\Sigmill'
wine reg query "$uninstall_key" /v DisplayVersion | grep -F "$2"
check_command_line sigmill

sigmill verify --keys sample/keys.jwks --save 'Läufe 1.sigrun' sample/signatures.csv || (($? == 1))
# Unlike Windows, Wine looks for file types only among the machine's.
for class in .sigrun Sigmill.Run; do
    wine reg copy "HKCU\\Software\\Classes\\$class" "HKLM\\Software\\Classes\\$class" /s /f
done
wine start 'Läufe 1.sigrun' &>start.log
timeout 120 xdotool search --sync --onlyvisible --name 'ufe 1.sigrun' >/dev/null || fail "the saved run does not open"

uninstall() { timeout 120 wine "$scratch/uninstall.exe" /S "_?=Z:${scratch//\//\\}\\Prögramme" '程序\Sigmill'; }
cp "$home/uninstall.exe" .
if uninstall; then fail "it was uninstalled while the window was open"; fi
wine taskkill /im sigmill-gui.exe

echo mine >"$home/notes.txt"
for _ in {1..60}; do
    if uninstall; then break; fi
    sleep 1
done
[[ $(ls -A "$home") == notes.txt ]] || fail "uninstalling left $(ls -A "$home")"
for key in "$uninstall_key" 'HKCU\Software\Classes\.sigrun' 'HKCU\Software\Classes\Sigmill.Run'; do
    if wine reg query "$key"; then fail "uninstalling left $key"; fi
done
[[ -z $(find "$WINEPREFIX/drive_c/users" -name 'Sigmill*.lnk') ]] || fail "uninstalling left a shortcut"
