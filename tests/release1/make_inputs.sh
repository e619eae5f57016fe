#!/bin/bash
# Writes the keys, the table, the tokens and the packs of fixtures/ into the working directory, with release 1 on the path.
set -eu
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
base64url() { basenc --base64url -w0 | tr -d =; }

openssl genrsa -out "$work/shop.pem" 1024
modulus=$(openssl rsa -in "$work/shop.pem" -noout -modulus | cut -d= -f2)
sigmill generate --bits 1024 --count 2 --key-count 1 --invalid 0.5 --scheme fdh --out "$work"
jq -c --arg n "$(basenc -d --base16 <<<"$modulus" | base64url)" \
    '.keys += [{kty: "RSA", kid: "shop", e: "AQAB", n: $n}, {kty: "RSA", kid: "tiny", e: "AQAB", n: "AQAB"}]' \
    "$work/keys.jwks" >keys.jwks

sign() { printf 'Pay 10 EUR' | openssl dgst -sign "$work/shop.pem" "$@" | base64 -w0; }
pss() { sign -sha256 -sigopt rsa_padding_mode:pss -sigopt "rsa_pss_saltlen:$1" -sigopt "rsa_mgf1_md:$2"; }
token() { echo "$(printf %s "$2" | base64url).$(printf '{"jti":"%s"}' "$1" | base64url).$(printf %032d 0 | base64url)"; }
{
    echo id,key,scheme,message,signature,hash,salt,mgf1
    for hash in sha1 sha224 sha256 sha384 sha512 sha512-224 sha512-256 sha3-224 sha3-256 sha3-384 sha3-512; do
        echo "$hash,shop,pkcs1,Pay 10 EUR,$(sign -$hash),$hash,,"
    done
    for salt in auto digest max 20; do
        echo "pss-$salt,shop,pss,Pay 10 EUR,$(pss $salt sha1),sha256,$salt,sha1"
    done
    tail -n +2 "$work/signatures.csv" | sed 's/^/fdh-/; s/$/,,,/'
    echo "no-key-named,,,Pay 10 EUR,$(sign -sha256),,,"
    echo "changed,shop,,Pay 90 EUR,$(sign -sha256),,,"
    echo "other-hash,shop,,Pay 10 EUR,$(sign -sha1),,,"
    echo "signature-length,shop,,Pay 10 EUR,00ff,,,"
    echo "signature-range,shop,,Pay 10 EUR,$modulus,,,"
    echo "malformed,shop,,Pay 10 EUR,!,,,"
    echo "unknown-key,bank,,Pay 10 EUR,$(sign -sha256),,,"
    echo "bad-key,tiny,,Pay 10 EUR,$(sign -sha256),,,"
} >records.csv
{
    token key-restriction '{"alg":"none","kid":"shop"}'
    token unsupported '{"alg":"RS256","kid":"shop","crit":["b64"]}'
    token not-rsa '{"alg":"HS256"}'
} >tokens.jwt
{ cat records.csv; head -c 17M /dev/zero | tr '\0' x; echo; } | sigmill pack --keys keys.jwks --out records.sigpack - tokens.jwt

sigmill generate --bits 1024 --count 2 --key-count 1 --invalid 0.5 --scheme raw --out "$work"
tail -n 1 "$work/signatures.csv" | sed "s/^2/longer-than-the-key/; s/Test message 2/$(printf %0200d 1)/" |
    cat "$work/signatures.csv" - | sigmill pack --keys keys.jwks --scheme raw --out raw.sigpack -
