#pragma once

#include <QString>

namespace sigmill::test {

/// Shell functions for a ToolFolder or a Desk.
///
/// `issue NAME ISSUER ROLE [OPTION...]` makes NAME.pem, and NAME.key unless that exists. ROLE is `ca`, `leaf`, or a
/// list of extensions. $cn overrides the common name. `sign NAME OUT [OPTION...]` signs the file `text` in CMS. `spoil
/// NAME` changes the last byte of NAME.pem's signature.
inline const QString pkiFunctions = R"sh(
    issue() {
        local name=$1 issuer=$2 extensions=$3 by; shift 3
        [ -e $name.key ] || openssl genpkey -quiet -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -out $name.key
        case $extensions in
        ca) extensions='basicConstraints=critical,CA:TRUE\nkeyUsage=keyCertSign,cRLSign' ;;
        leaf) extensions='basicConstraints=CA:FALSE\nkeyUsage=digitalSignature' ;;
        esac
        if [ $name = $issuer ]; then by="-key $name.key"; else by="-CA $issuer.pem -CAkey $issuer.key"; fi
        openssl req -new -key $name.key -subj /CN=${cn:-$name} |
            openssl x509 -req $by -days 100 -extfile <(printf "$extensions") -out $name.pem "$@" 2>/dev/null
    }
    sign() {
        local name=$1 out=$2; shift 2
        openssl cms -sign -binary -in text -signer $name.pem -inkey $name.key -outform DER -out $out "$@"
    }
    spoil() {
        openssl x509 -in $1.pem -outform DER -out spoilt
        { head -c -1 spoilt; tail -c 1 spoilt | tr '\000-\377' '\001-\377\000'; } | openssl x509 -inform DER -out $1.pem
    }
)sh";

} // namespace sigmill::test
