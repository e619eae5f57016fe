#!/bin/bash
# Usage: seeds.sh SIGMILL FOLDER
# Makes FOLDER/corpus/TARGET for each fuzz target, and in FOLDER/keys the keys that signed them. Keys are short, so
# that a changed byte is likelier to hit structure.
set -euo pipefail
sigmill=$(realpath "$1")
samples=$(realpath "$(dirname "$0")/../syntax/dns/record_samples.cpp")
mkdir -p "$2"/{keys,corpus/{der-keys,json-keys,text-keys,x509,cms,chains,zone,ct-json,ct-tile,cavp,detached,csv,jsonl,json,tokens,pack,any,saved,openpgp,openpgp-keys,sshsig,minisign,checksums,archive,logged}}
keys=$(realpath "$2/keys") corpus=$(realpath "$2/corpus") work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

hex() { od -An -v -tx1 | tr -d ' \n'; }
bytes() { tr a-f A-F | basenc --base16 -d; }
base64url() { basenc --base64url -w0 | tr -d =; }
# seed TARGET: standard input becomes its next seed.
seed() { cat >"$(mktemp -p "$corpus/$1")"; }

echo message >message
openssl genrsa -out k.pem 512
openssl genpkey -quiet -algorithm RSA-PSS -pkeyopt rsa_keygen_bits:768 -pkeyopt rsa_pss_keygen_md:sha256 -out pss.pem
openssl ecparam -name prime256v1 -genkey -out ec.pem
openssl ecparam -name secp384r1 -genkey -param_enc explicit -out p384.pem
openssl genpkey -algorithm ed25519 -out ed25519.pem
openssl genpkey -algorithm ed448 -out ed448.pem
for file in k.pem ec.pem ed25519.pem; do openssl pkey -in "$file" -pubout -out "$keys/$file"; done
openssl dgst -sign k.pem -out message.sig message
n=$(openssl rsa -in k.pem -noout -modulus | cut -d= -f2)
signature=$(hex <message.sig)
spki=$(openssl pkey -in k.pem -pubout -outform der | base64 -w0)
gnunet=00400003${n}010001
point=$(openssl pkey -in ec.pem -pubout -outform der | tail -c 64 | hex)
edwards=$(openssl pkey -in ed25519.pem -pubout -outform der | tail -c 32 | hex)
base32=$(bytes <<<"$gnunet" | basenc --base32hex -w0 | tr -d = | tr I-V JKMNPQRSTVWXYZ)

certificates() {
    openssl req -x509 -key k.pem -subj '/O=Seed+OU=Two/CN=Röot  CA' -utf8 -multivalue-rdn -out ca.pem
    openssl req -x509 -key pss.pem -subj /CN=pss -out pss.crt
    openssl req -x509 -key ec.pem -subj /CN=ec -CA ca.pem -CAkey k.pem -out leaf.pem
    for name in ec ed25519 ed448; do openssl req -x509 -key $name.pem -subj /CN=$name -out $name.crt; done
    openssl req -new -key k.pem -subj /CN=request -out request.pem
    printf '[ca]\ndefault_ca=ca\ndatabase=index\ncrl_extensions=crl\n[crl]\nauthorityKeyIdentifier=keyid\n' >ca.cnf
    printf 'R\t300101000000Z\t200101000000Z\t05\tunknown\t/CN=gone\n' >index
    openssl ca -config ca.cnf -gencrl -keyfile k.pem -cert ca.pem -md sha256 -crldays 1 -out crl.pem 2>/dev/null
    cp ca.pem "$keys"
    cat leaf.pem crl.pem ca.pem request.pem k.pem | seed x509
    { echo 'subject=ec' && cat ec.crt && echo && cat ed25519.crt ca.pem; } | seed x509
    sed /-----/d ca.pem | seed x509
    for file in ca.pem pss.crt ec.crt ed25519.crt ed448.crt leaf.pem request.pem crl.pem; do
        sed /-----/d "$file" | base64 -d | tee -a all.der | seed x509
    done
    seed x509 <all.der
}

signed_messages() {
    local options
    openssl req -x509 -key ec.pem -subj /CN=middle -CA ca.pem -CAkey k.pem -out middle.pem
    openssl req -x509 -key pss.pem -subj /CN=end -CA middle.pem -CAkey ec.pem -addext basicConstraints=CA:FALSE -out end.pem
    for options in '' -noattr '-keyid -cades' -stream '-nocerts' '-outform pem' '-md sha1 -keyopt rsa_padding_mode:pss'; do
        # shellcheck disable=SC2086
        openssl cms -sign -nodetach -nosmimecap -in message -outform der -signer ca.pem -inkey k.pem $options | seed cms
    done
    openssl cms -sign -binary -in message -outform der -signer middle.pem -inkey ec.pem | tee detached.p7s | seed detached
    openssl cms -sign -nodetach -in message -outform der -signer end.pem -inkey pss.pem -certfile middle.pem | seed chains
    openssl crl2pkcs7 -in crl.pem -certfile leaf.pem -certfile ca.pem -outform der | tee bundle.p7b | seed cms
    for file in bundle.p7b detached.p7s; do seed chains <$file; done
    { cat end.pem middle.pem crl.pem && openssl cms -sign -nodetach -nocerts -in message -outform pem -signer end.pem -inkey pss.pem; } |
        seed chains
    seed der-keys <bundle.p7b
    printf '# A comment\nrsync://example.org/ta.cer\n\n%s\n' "$spki" | seed text-keys
    # A time-stamp and a countersignature, put in after the last field of the message's one signer.
    openssl req -x509 -key ec.pem -subj /CN=tsa -addext extendedKeyUsage=critical,timeStamping -CA ca.pem -CAkey k.pem -out tsa.pem
    printf '%s\n' '[tsa]' default_tsa=one '[one]' serial=tsa.serial signer_cert=tsa.pem signer_key=ec.pem signer_digest=sha256 \
        default_policy=1.2.3 digests=sha256 >tsa.cnf
    element() { printf '%s82%04x%s' "$1" $((${#2} / 2)) "$2"; }
    signed() { openssl cms -sign -binary -cades -outform der -signer ca.pem -inkey k.pem "$@"; }
    last_set() { openssl asn1parse -inform der -in "$1" | grep 'd=3 .*SET' | tail -n 1 | cut -d: -f1; }
    signed -nodetach -in message -out plain.p7m
    tail -c 64 plain.p7m >stamped
    openssl ts -query -cert -data stamped 2>/dev/null >query
    openssl ts -reply -config tsa.cnf -queryfile query -token_out -out token 2>/dev/null
    signed -in stamped -out counter.p7s
    local at signer attribute head
    at=$(last_set plain.p7m)
    signer=$(tail -c +$((at + 9)) plain.p7m | hex) head=$(head -c $((at)) plain.p7m | tail -c +24 | hex)
    for attribute in "060b2a864886f70d010910020e$(element 31 "$(hex <token)")" \
        "06092a864886f70d010906$(tail -c +$(($(last_set counter.p7s) + 1)) counter.p7s | hex)"; do
        attribute=$(element 31 "$(element 30 "$signer$(element a1 "$(element 30 "$attribute")")")")
        element 30 "06092a864886f70d010702$(element a0 "$(element 30 "$head$attribute")")" | bytes | tee attached.p7m | seed cms
        seed chains <attached.p7m
    done
    printf '%s\n' asn1=SEQUENCE:m '[m]' a=INTEGER:1 b=GENTIME:20200101000000Z c=GENTIME:29990101000000Z d=OID:sha256 \
        e=SEQUENCE:list '[list]' a=SEQUENCE:file '[file]' a=IA5:a.roa "b=FORMAT:HEX,BITSTRING:$(printf %064d 0)" >manifest.cnf
    openssl asn1parse -genconf manifest.cnf -noout -out manifest
    signed -nodetach -in manifest -econtent_type 1.2.840.113549.1.9.16.1.26 | seed cms
}

# JWS JSON, a detached payload, an unencoded one, and an SD-JWT.
jws_forms() {
    local header payload disclosure signed
    disclosure=$(printf '["salt","a",1]' | base64url)
    header=$(printf '{"alg":"RS256","kid":"k"}' | base64url)
    payload=$(printf '{"exp":2e9,"_sd":["%s"]}' "$(printf %s "$disclosure" | openssl dgst -binary | base64url)" | base64url)
    signed=$(printf %s "$header.$payload" | openssl dgst -sign k.pem | base64url)
    printf '{"payload":"%s","signatures":[{"protected":"%s","header":{"disclosures":["%s"]},"signature":"%s"}]}\n' \
        "$payload" "$header" "$disclosure" "$signed" | seed jsonl
    printf '{"message_base64":"%s","protected":"%s","signature":"%s"}\n' "$payload" "$header" "$signed" | seed jsonl
    printf 'token,message_base64\n%s,%s\n' "$header..$signed" "$payload" | seed csv
    seed tokens <<<"$header.$payload.$signed~$disclosure~$(printf '{"alg":"ES256","typ":"kb+jwt"}' | base64url).e30.AA"
    header=$(printf '{"alg":"RS256","kid":"k","b64":false,"crit":["b64"]}' | base64url)
    seed tokens <<<"$header.a b.$(printf %s "$header.a b" | openssl dgst -sign k.pem | base64url)"
}

key_files() {
    ssh-keygen -q -t rsa -b 1024 -N '' -C comment -f ssh
    for name in ecdsa ed25519; do ssh-keygen -q -t $name -N '' -C comment -f ssh-$name; done
    ssh-keygen -q -s ssh-ed25519 -I seed ssh-ecdsa.pub
    openssl rsa -in k.pem -traditional -out pkcs1.pem 2>/dev/null
    openssl pkcs8 -topk8 -in k.pem -passout pass:seed -out encrypted.pem
    for file in k.pem pss.pem pkcs1.pem encrypted.pem ca.pem pss.crt p384.pem ed448.pem ec.crt ssh ssh-{ecdsa,ed25519} \
        "$keys"/{k,ec,ed25519}.pem; do
        seed der-keys <"$file"
        sed -n '/PARAMETERS/,/PARAMETERS/d; /-----/!p' "$file" | base64 -d | seed der-keys
    done
    printf '%s\n' "$spki" "$base32" "04$point" "$edwards" | seed der-keys
    openssl rsa -in k.pem -pubout -outform msblob 2>/dev/null | seed der-keys
    openssl ec -in ec.pem -pubout -conv_form compressed -outform der 2>/dev/null | seed der-keys

    local jwk certificate
    certificate=$(sed /-----/d ca.pem | tr -d '\n')
    jwk='{"kty":"RSA","kid":"k","alg":"PS256","use":"sig","key_ops":["verify"],"e":"AQAB","n":"'$(bytes <<<"$n" | base64url)'"}'
    seed json-keys <<<'{"keys":['"$jwk"',{"kty":"EC","kid":1},{"x5t":"t","x5c":["'"$certificate"'"]}]}'
    seed json-keys <<<'[{"key":"k","n":"'"$n"'","e":65537},{"public_key":"'"$spki"'"},{"keys":['"$jwk"']}]'
    printf '{"keys":[{"kty":"EC","crv":"P-256","alg":"ES256","x":"%s","y":"%s"},{"kty":"OKP","crv":"Ed25519","x":"%s"}]}' \
        "$(bytes <<<"${point:0:64}" | base64url)" "$(bytes <<<"${point:64}" | base64url)" \
        "$(bytes <<<"$edwards" | base64url)" | seed json-keys
    seed json-keys <<<'{"KeyId":"a","PublicKey":"'"$spki"'"}'
    seed json-keys <<<'{"key":'"${jwk/RSA/RSA-HSM}"'}'
    seed json-keys <<<'{"keys":[{"kid":"k","type":"RSA","use":"SIG","publicKey":"'"$spki"'","certificate":"'"$certificate"'"}]}'
    seed json-keys <<<'{"denominations":[{"age_mask":1,"denoms":[{"rsa_pub":"'"$base32"'"},{"cs_pub":"0"}]}]}'
    seed json-keys <<<'{"k":"-----BEGIN PUBLIC KEY-----\n'"$spki"'\n-----END PUBLIC KEY-----\n"}'

    printf 'title\nkey;n;e;public_key\na;%s;10001;\nb;;;"%s"\n' "$n" "$(cat ca.pem)" | seed text-keys
    printf 'denominations_serial,denom_pub_hash,denom_pub\n7,,\\x0000000100000000%s\n' "$gnunet" |
        tee "$keys/denominations.csv" | seed text-keys
    for file in ssh*.pub; do seed text-keys <"$file"; done
    ssh-keygen -e -f ssh-ecdsa.pub | seed text-keys
    printf 'PuTTY-User-Key-File-3: ssh-ed25519\nEncryption: none\nComment: c\nPublic-Lines: 1\n%s\n' \
        "$(cut -d' ' -f2 ssh-ed25519.pub)" | seed text-keys
    seed text-keys <<<"v=DKIM1; k=rsa; p=$spki"
    seed text-keys <<<"<RSAKeyValue><Modulus>$(bytes <<<"$n" | base64)</Modulus><Exponent>AQAB</Exponent></RSAKeyValue>"
    printf '<ECKeyValue><NamedCurve URI="urn:oid:1.2.840.10045.3.1.7"/><PublicKey>%s</PublicKey></ECKeyValue>' \
        "$(bytes <<<"04$point" | base64)" | seed text-keys
    printf '<KeyDescriptor use="signing"><KeyInfo><X509Certificate>%s</X509Certificate></KeyInfo></KeyDescriptor>' \
        "$certificate" | seed text-keys
    seed text-keys <<<'(key-data (public-key (rsa (n #00'"$n"'#) (e "\x01\000\001")) (comment |eA==|)))'
    { printf '(10:public-key(3:rsa(1:n64:' && bytes <<<"$n" && printf ')(1:e1:\3)))'; } | seed text-keys
}

zones() {
    local ksk zsk algorithm
    ksk=$(ldns-keygen -a RSASHA256 -b 512 -k example.)
    zsk=$(ldns-keygen -a RSASHA256 -b 512 example.)
    cat >plain.zone <<'ZONE'
$ORIGIN example.
$TTL 1h
@ IN SOA ns Admin ( 1 2 ; a comment
    3 4 5 )
*.Wild 60 IN MX 10 Mail
a\.b\032c TXT "a; (b" "\"c\""
  TYPE999 \# 2 abcd
ZONE
    ldns-signzone -f signed.zone plain.zone "$ksk" "$zsk"
    cp "$ksk.key" "$keys"
    seed text-keys <"$ksk.key"
    seed zone <signed.zone
    sort -k 4 signed.zone | seed zone
    ldns-key2ds -n "$ksk.key" | seed text-keys
    awk '{print "trust-anchors { # a\n/* b */ example initial-key", $4, $5, $6, "\"" $7 "\";\n. static-ds 1 8 9 \"ab\"; };"}' \
        "$ksk.key" | seed text-keys
    { cat plain.zone && grep -P '\tRRSIG\t(SOA|MX|TXT|TYPE)' signed.zone; } | seed zone
    for algorithm in ECDSAP256SHA256 ECDSAP384SHA384 ED25519 ED448; do
        ksk=$(ldns-keygen -a $algorithm -k example.)
        head -n 4 plain.zone | ldns-signzone -f - - "$ksk" | seed zone
        seed text-keys <"$ksk.key"
        if [[ $algorithm == *25* ]]; then ldns-key2ds -n "$ksk.key"; else cat "$ksk.key"; fi >"$keys/$ksk.key"
    done
}

logs() {
    local algorithm leaf precertificate entries
    for algorithm in 'rsa --bits 512' p256 ed25519; do
        rm -rf log
        # shellcheck disable=SC2086
        "$sigmill" generate --out log --format ct-tile --count 2 --key-count 1 --algorithm $algorithm >/dev/null
        seed ct-tile <log/signatures/tile/data/000.p/2
        cp log/keys.pem "$keys/log-${algorithm%% *}.pem"
    done
    gzip <log/signatures/tile/data/000.p/2 | seed ct-tile

    counted() { printf '%06x%s' $((${#1} / 2)) "$1"; }
    certificate() { counted "$(sed /-----/d "$1" | base64 -d | hex)"; }
    # entry LEAF EXTRA, both in hex
    entry() { printf '{"leaf_input":"%s","extra_data":"%s"}' "$(bytes <<<"$1" | base64 -w0)" "$(bytes <<<"$2" | base64 -w0)"; }
    openssl asn1parse -in leaf.pem -strparse 4 -noout -out signed.der
    leaf=$(entry "$(printf %024d 0)$(certificate end.pem)0000" "$(counted "$(certificate middle.pem)")")
    precertificate=$(entry "$(printf %024d 1)${n:0:64}$(counted "$(hex <signed.der)")00080000050000000007" \
        "$(certificate leaf.pem)$(counted "$(certificate ca.pem)")")
    for entries in "$leaf" "$precertificate" "$(entry "$(printf %024d 0)$(certificate ca.pem)0000" 000000)"; do
        printf '{"start":5,\n"entries":[\n%s\n],"more":[1]}\n{"entries":[]}\n' "$entries" | seed ct-json
        printf '[\n{"index":3,"seen":null,\n%s\n]\n' "${entries:1}" | seed ct-json
    done
    printf '%s\n' "$leaf" "$precertificate" | seed ct-json
    local key_id
    key_id=$({ printf 'log\n\5'; base64 -d <<<"$spki" | openssl dgst -sha256 -binary; } | openssl dgst -sha256 -binary | hex)
    printf 'log\n2\n%043d=\n\n\xe2\x80\x94 log %s\n' 0 \
        "$(bytes <<<"${key_id:0:8}000000000000000104010040$signature" | base64 -w0)" | seed ct-tile
}

# The samples of the parser's tests cover every type.
record_types() {
    sed -n '/sampleLines = /,/)zone";/{s/.*R"zone(//; s/)zone";//; p}' "$samples" | while read -r record; do
        printf '%sORIGIN example.\na %s\n' $ "$record" | seed zone
    done
}

signature_files() {
    local format algorithm file token row
    printf '# "SigVer PKCS#1 RSASSA-PSS"\n[mod = 512]\nn = %s\n\nSHAAlg = SHA1\ne = 10001\nMsg = 6d\nS = %s\n%s\n' \
        "$n" "$signature" $'SaltVal = 1122\nResult = F (1)' | seed cavp
    printf '# SigVer PKCS#1 Ver 1.5\n[mod = 512]\nn = %s\n\nSHAAlg = SHA256\ne = 10001\nMsg = %s\nS = %s\nResult = P\n' \
        "$n" "$(hex <message)" "$signature" | seed cavp
    printf '# "SigVer" information\n[P-256,SHA-256]\n\nMsg = 6d\nQx = %s\nQy = %s\nR = 01\nS = %s\nResult = F\n' \
        "${point:0:64}" "${point:64}" "$edwards" | seed cavp
    seed detached <message.sig
    openssl pkeyutl -sign -rawin -inkey ed25519.pem -in message | seed detached
    base64 message.sig | seed detached
    gzip <message.sig | seed detached
    openssl dgst -sign k.pem -hex message | seed detached
    openssl dgst -sign ec.pem message | seed detached
    openssl pkeyutl -verifyrecover -inkey k.pem -pkeyopt rsa_padding_mode:none -in message.sig | seed detached
    openssl dgst -sha1 -sign k.pem -sigopt rsa_padding_mode:pss message |
        openssl pkeyutl -verifyrecover -inkey k.pem -pkeyopt rsa_padding_mode:none | seed detached

    for format in csv jsonl jwt pack; do
        "$sigmill" generate --out "$format" --format "$format" --count 4 --bits 512 --key-count 2 --invalid 0.3 >/dev/null
        cat "$format"/signatures.* | seed "${format/jwt/tokens}"
        cp "$format/keys.jwks" "$keys/$format.jwks"
        # Only an input whose records are all valid has a bad one put into it.
        for algorithm in 'rsa --bits 512' p256 p384 ed25519; do
            rm -rf valid
            # shellcheck disable=SC2086
            "$sigmill" generate --out valid --format "$format" --count 2 --key-count 1 --invalid 0 --algorithm $algorithm >/dev/null
            cat valid/signatures.* | seed "${format/jwt/tokens}"
            cp valid/keys.jwks "$keys/$format-${algorithm%% *}.jwks"
            [[ $format != jsonl ]] || sed '1s/^/[\n/; $!s/$/,/; $s/$/\n]/' valid/signatures.jsonl | seed json
        done
    done
    printf 'A title\n\nkey,message,signature,note\nk,"message\n",%s,a\nec,"message\n",%s\n(2 rows)\n' \
        "$signature" "$(openssl dgst -sign ec.pem message | base64 -w0)" | seed csv
    token=$(head -n 1 jwt/signatures.jwt)
    printf 'GET /?t=%s&a=1 200\nno token\nAuthorization: Bearer %s\n' "$token" "${token:0:60}" | seed tokens
    printf 'Title\r\nid;Sig;message;n;e;scheme;hash;salt\r\n1;%s;"a\n""b";%s;10001;pss;SHA-1;max\r\n' "$signature" "$n" | seed csv
    printf 'key\tsignature\tmessage_file\nk\t%s\tmessage\n' "$signature" | seed csv
    printf 'id,token\n1,%s\n' "$token" | seed csv
    printf 'known_coin_id,denominations_serial,coin_pub,age_commitment_hash,denom_sig\n1,7,\\x%s,\\N,\\x0000000100000000%s\n' \
        "${n:0:64}" "$signature" | seed csv
    row='{"id":1,"public_key":"'$spki'","digest":"'${n:0:64}'","signature":"'$signature'","more":[{"a":null}]}'
    printf '%s\n{"token":"%s"}\n' "$row" "$token" | seed jsonl
    printf '[%s,\n %s]\n' "$row" "$(head -n 1 jsonl/signatures.jsonl)" | seed json
    "$sigmill" pack --signatures-only --out documents.sigpack all.der >/dev/null
    seed pack <documents.sigpack

    for file in "$corpus"/{x509,cms,zone,ct-json,cavp,csv,jsonl,json,tokens,pack}/*; do seed any <"$file"; done
    for format in gzip zstd xz bzip2 'iconv -t utf-16'; do $format <csv/signatures.csv | seed any; done

    for format in ustar gnu pax; do tar -cb 1 --format $format message message.sig | tee both.tar | seed archive; done
    python3 -m zipfile -c both.zip message message.sig both.tar
    seed archive <both.zip
    gzip <both.zip | seed archive
    printf '\n::1 - - [31/Dec/2026:00:00:00 +0000] "GET /?t=%s"\n2027-01-01T00:00:00.5+01:00 %s\n' "${token//./%2E}" "$token" | seed logged
    printf '\n{"ts":1798761600,"a":{"b":"%s"}}\n' "$token" | seed logged
    printf '{{{time}}}\\n{body}\ntime,body,signature\n1,a,v1=%s\n' "$signature" | seed logged
}

downloads() {
    mkdir -m 700 gnupg
    export GNUPGHOME=$work/gnupg
    local kind options fingerprint
    for kind in rsa1024 nistp256 ed25519; do
        gpg -q --batch --passphrase '' --quick-gen-key "$kind" "$kind" sign 10y
        for options in -b -abt --clearsign '-s -z 0' -s '-as --compress-algo zlib'; do
            # shellcheck disable=SC2086
            gpg -q -u "$kind" $options <message | tee signed | seed openpgp
            seed detached <signed
        done
    done
    fingerprint=$(gpg -k --with-colons ed25519 | sed -n 's/^fpr:*\([^:]*\):/\1/p')
    gpg -q --batch --passphrase '' --quick-add-key "$fingerprint" ed25519 sign
    gpg --export | tee "$keys/ring.gpg" | seed openpgp-keys
    (gpg -a --export ed25519; sed 's/^:-/-/' "gnupg/openpgp-revocs.d/$fingerprint.rev") | seed openpgp-keys
    seed openpgp-keys <gnupg/pubring.kbx
    gpgconf --kill all

    for kind in ssh ssh-ecdsa ssh-ed25519; do
        echo "me namespaces=\"f*,!git\",valid-after=\"20200101\" $(cat $kind.pub)" | tee -a "$keys/allowed" | seed text-keys
        ssh-keygen -q -Y sign -n file -f $kind <message | seed sshsig
    done
    minisign -GW -p "$keys/mini.pub" -s mini.sec >/dev/null
    signify-openbsd -Gn -p bsd.pub -s bsd.sec
    tee "$keys/bsd.pub" <bsd.pub | seed text-keys
    for options in -S -Sl; do minisign $options -s mini.sec -m message >/dev/null && seed minisign <message.minisig; done
    for options in -S -Se; do signify-openbsd $options -s bsd.sec -m message -x - | seed minisign; done

    (sha256sum message; sha512sum --tag message; md5sum -b message) | seed checksums
    printf 'Origin: x\nSHA256:\n %s 8 message\n' "$(sha256sum message | cut -c-64)" | seed checksums
}

saved_files() {
    printf 'sigmill-reproducer 1\nbuffer input 8\nlaunch probe 64 64 input 7\noutput input\n\0000001 2f\n' | seed saved
    seed saved <<'JSON'
{"format":1,"host":{"cpu":"c","cores":2,"system":"s","version":"1"},"results":[{"device":"simd","name":"n","driver":"d",
"gpu":false,"bits":2048,"keys":1,"scheme":"pss","stage":"memory","variant":"v","status":"ok","per_second":2.5,"min":1,
"max":3e6,"repeats":5,"pool":8,"detail":"","wrong_answer":false,"batches":[{"batch":1,"seconds":0.1}]}]}
JSON
}

certificates
signed_messages
jws_forms
saved_files
key_files
downloads
zones
logs
signature_files
record_types
