#!/bin/bash
# What a user of Windows expects of the command line, tried on the one in the zip.
# shellcheck source=../packaging/common.sh
source "$(dirname "$0")/../packaging/common.sh"

unset WINEPATH
unzip -q "$build_folder/packages/sigmill-$2-windows-x86_64.zip"
export SIGMILL_EXE=$scratch/sigmill-$2-windows-x86_64/sigmill.exe

# expect STATUS TEXT COMMAND...
expect() {
    local status=0
    timeout 120 "${@:3}" >output 2>&1 </dev/null || status=$?
    if ((status != $1)) || ! grep -qF -e "$2" output; then fail "${*:3} ended with $status, not $1 and $2: $(cat output)"; fi
}

sigmill generate --out s --count 300 --invalid 0
verify=(sigmill verify --keys s/keys.jwks)

echo "Both engines"
for device in simd opencl:0; do
    expect 0 '"valid":300' "${verify[@]}" --device $device --json s/signatures.csv
done
echo "No OpenCL.dll"
expect 0 '"valid":300' env WINEDLLOVERRIDES=opencl=d XDG_CACHE_HOME="$scratch/other" "${verify[@]}" --json s/signatures.csv

echo "Unicode, long paths and drive letters"
part=$(printf 'Grüße 签名 🔑%.0s' 1 2 3 4 5 6)
long=$part/$part/$part/$part/$part
mkdir -p "$long"
cp s/signatures.csv "$long/ключ.csv"
ln -sfn "$scratch" "$WINEPREFIX/dosdevices/s:"
for folder in "$long" "S:\\${long//\//\\}" "s:$long" "\\\\?\\S:\\${long//\//\\}"; do
    expect 0 '"valid":300' "${verify[@]}" --json "$folder" --out "$folder-結果.csv" --save "$folder-結果.sigrun"
    grep -qF '🔑\ключ.csv' "$long-結果.csv"
    rm "$long"-結果.{csv,sigrun}
done
tar cf names.tar -C "$long" ключ.csv
expect 0 names.tar/ключ.csv "${verify[@]}" --out - names.tar
echo "A network share"
mkdir -p "$WINEPREFIX/dosdevices/unc/server"
ln -sfn "$scratch" "$WINEPREFIX/dosdevices/unc/server/share"
expect 0 '"valid":300' "${verify[@]}" --json '\\server\share\s\signatures.csv' --save '\\server\share\shared.sigrun'
[[ -s shared.sigrun ]]
sigmill generate --out log --format ct-tile --count 300 --invalid 0
expect 0 '"valid":300' sigmill verify --strict --json --keys log/keys.pem '\\server\share\log\signatures'

echo "Wildcards"
mkdir -p w/{1,2}
for copy in w/1/a.csv 'w/1/B[1].CSV' w/2/c.csv w/2/d.csvx; do cp s/signatures.csv "$copy"; done
expect 0 '"valid":900' "${verify[@]}" --json 'w\*\*.csv'
expect 0 '"valid":300' "${verify[@]}" --json 'w\1\b[1].*'
expect 0 '"valid":600' "${verify[@]}" --json w --exclude 'w\2\*'
expect 2 '*.none' "${verify[@]}" '*.none'

echo "Binary pipes"
sigmill pack --keys s/keys.jwks --out all.sigpack s/signatures.csv
sigmill pack --keys s/keys.jwks --out - s/signatures.csv | cmp - all.sigpack
for feed in '<all.sigpack' '< <(cat all.sigpack)'; do
    expect 0 '"valid":300' bash -c "sigmill verify --json --keys s/keys.jwks - $feed"
done
gzip <s/signatures.csv >s.gz
expect 0 '"valid":300' wine cmd /c "Z:$SIGMILL_EXE" pack --keys s/keys.jwks --out - s.gz '|' "Z:$SIGMILL_EXE" verify --json --keys s/keys.jwks -
if "${verify[@]}" --json s/signatures.csv | grep -q $'\r'; then fail "standard output is not binary"; fi

echo "No output replaces a redirected input"
cp s/signatures.csv own.csv
expect 2 'one of the files to read' wine cmd /c "Z:$SIGMILL_EXE" verify --keys s/keys.jwks - --out own.csv '<' own.csv
expect 2 'one of the files to read' wine cmd /c "Z:$SIGMILL_EXE" verify --keys s/keys.jwks own.csv --out - '>>' own.csv
cmp s/signatures.csv own.csv

echo "Names that Windows takes for the same"
openssl genpkey -algorithm ed25519 -out private.pem
openssl pkey -in private.pem -pubout -out public.pem
mkdir d
echo good >d/setup
openssl pkeyutl -sign -inkey private.pem -rawin -in d/setup -out d/setup.sig
for given in d '\\server\share\d\setup.sig'; do
    expect 0 '"valid":1' sigmill verify --json --keys public.pem "$given"
done
for twin in SETUP setup. 'setup ' nul; do
    echo evil >"d/$twin"
    touch -r d/setup "d/$twin"
    expect 1 "$twin" sigmill verify --out - --only error --keys public.pem d
    tar cf d.tar d
    rm "d/$twin"
    if sigmill verify --keys public.pem d.tar &>output; then fail "an archive hides $twin"; fi
done
tar cf d.tar d
expect 0 '"valid":1' sigmill verify --json --keys public.pem d.tar
tar rf d.tar --transform 's|.*|d/setup:stream|' s.gz
if sigmill verify --keys public.pem d.tar &>output; then fail "an archive hides a stream"; fi

echo "The cache"
env -u XDG_CACHE_HOME sigmill devices
compgen -G "$WINEPREFIX/drive_c/users/*/AppData/Local/sigmill/cache/listing/*"

echo "UTF-8 and Ctrl-C in a console"
expect 2 'Grüße.csv' script -qec 'sigmill verify Grüße.csv' /dev/null
echo old >old.csv
mkfifo silent
status=0
# shellcheck disable=SC2016
timeout 60 bash -c 'until compgen -G ".sigmill-*" >/dev/null; do sleep 0.1; done; printf "\3"; sleep 10' |
    script -qec 'sigmill verify --keys s/keys.jwks --out old.csv - 0<>silent' /dev/null || status=$?
((status == 130)) || fail "Ctrl-C gave status $status"
[[ $(cat old.csv) == old && -z $(compgen -G '.sigmill-*') ]] || fail "Ctrl-C left a part of the output"

echo "Icon and version"
for program in "${SIGMILL_EXE%.exe}"{,-gui}.exe; do
    wrestool -l "$program" | grep -F group_icon
    strings -el "$program" | grep -xF -A1 ProductVersion | grep -xF "$2"
done
