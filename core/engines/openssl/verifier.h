#pragma once

#include "rsa/bignum.h"

#include <openssl/evp.h>
#include <openssl/kdf.h>

namespace sigmill {

/// Verifies under one key with OpenSSL alone. It builds what a scheme needs at first use. Not thread-safe.
class OpenSslVerifier {
public:
    explicit OpenSslVerifier(KeyRef key) : key_(std::move(key)) {}

    const Key& key() const { return *key_; }

    /// The equation and the padding of one attempt. The gcd of `fdh` is left to the caller.
    bool accepts(const Algorithm& algorithm, ByteView signature, ByteView digest);

private:
    bool acceptsPadded(const Algorithm& algorithm, ByteView signature, ByteView digest);
    void makeContext();
    void configure(const Algorithm& algorithm, int saltLength);
    BigNum recover(ByteView signature);
    BigNum fullDomainHash(ByteView digest);

    KeyRef key_;
    BigNum modulus_{key_->modulus()};
    BigNum exponent_{key_->exponent()};
    OpenSslHandle<EVP_PKEY_CTX, EVP_PKEY_CTX_free> context_;
    std::optional<Algorithm> configured_;
    MontgomeryContext montgomery_;
    OpenSslHandle<EVP_KDF_CTX, EVP_KDF_CTX_free> expander_;
};

} // namespace sigmill
