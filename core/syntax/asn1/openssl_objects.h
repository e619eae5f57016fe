// DER as OpenSSL's own objects. Decoding a certificate takes hundreds of microseconds.
#pragma once

#include "crypto/openssl_handle.h"
#include "syntax/asn1/x509.h"

#include <openssl/err.h>
#include <openssl/x509.h>

namespace sigmill {

using OpenSslCertificate = OpenSslHandle<X509, X509_free>;
using OpenSslCrl = OpenSslHandle<X509_CRL, X509_CRL_free>;

// Each gives null if OpenSSL cannot read it.

/// For a `d2i_` function and the one that frees its result.
template <auto decode, auto release>
auto decodeDer(ByteView der) {
    const std::uint8_t* next = der.data();
    auto* decoded = decode(nullptr, &next, static_cast<long>(der.size()));
    ERR_clear_error();
    return OpenSslHandle<std::remove_pointer_t<decltype(decoded)>, release>(decoded);
}

OpenSslCertificate decodeCertificate(ByteView der);
OpenSslCrl decodeCrl(ByteView der);

/// Many times quicker, for a certificate whose own key does not matter. It gets a useless one.
OpenSslCertificate decodeCertificateWithoutKey(ByteView der);

} // namespace sigmill
