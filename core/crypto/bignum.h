// OpenSSL's big numbers as values.
#pragma once

#include "base/bytes.h"
#include "crypto/openssl_handle.h"

#include <openssl/bn.h>

namespace sigmill {

/// Converts to the pointer that the BN_ functions take.
class BigNum {
public:
    BigNum();
    explicit BigNum(ByteView bigEndian);
    explicit BigNum(std::uint64_t value);

    BigNum(const BigNum& other);
    BigNum(BigNum&&) noexcept = default;
    BigNum& operator=(BigNum other) noexcept {
        number_.swap(other.number_);
        return *this;
    }

    void assign(ByteView bigEndian);
    /// Big-endian, padded with zeros to `size` bytes, which must hold it.
    Bytes bytes(std::size_t size) const;

    operator BIGNUM*() { return number_.get(); }
    operator const BIGNUM*() const { return number_.get(); }

private:
    OpenSslHandle<BIGNUM, BN_free> number_;
};

/// The calling thread's scratch space for the BN_ functions.
BN_CTX* bigNumContext();

using MontgomeryContext = OpenSslHandle<BN_MONT_CTX, BN_MONT_CTX_free>;
MontgomeryContext makeMontgomeryContext(const BigNum& oddModulus);

} // namespace sigmill
