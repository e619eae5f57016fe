#pragma once

#include "input/tool_folder.h"

namespace sigmill::test {

/// Makes the RSA key `k.pem` with `pub.pem` and `cert.pem`, and the curve's key `ec.pem`. A script that starts with
/// `. ./parts` gets n in hex as $n and in base64url as $n64, $spki and $cert in base64, and GNUnet's encoding in hex as
/// $gnunet and in base32 as $gnunet32.
inline void makeKeySamples(const ToolFolder& folder) {
    folder.run(R"sh(
        openssl genrsa -out k.pem 1024
        openssl pkey -in k.pem -pubout -out pub.pem
        openssl req -x509 -key k.pem -subj /CN=Holder -out cert.pem
        openssl ecparam -name prime256v1 -genkey -out ec.pem
        n=$(openssl rsa -in k.pem -noout -modulus | cut -d= -f2)
        n64=$(bytes <<<$n | base64url)
        spki=$(sed /-----/d pub.pem | tr -d '\n')
        cert=$(sed /-----/d cert.pem | tr -d '\n')
        gnunet=00800003${n}010001
        gnunet32=$(bytes <<<$gnunet | basenc --base32hex -w0 | tr -d = | tr I-V JKMNPQRSTVWXYZ)
        declare -p n n64 spki cert gnunet gnunet32 >parts
    )sh");
}

} // namespace sigmill::test
