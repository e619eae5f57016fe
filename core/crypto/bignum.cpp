#include "crypto/bignum.h"

namespace sigmill {

BigNum::BigNum() : number_(BN_new()) {
    requireOpenSsl(number_ != nullptr);
}

BigNum::BigNum(ByteView bigEndian) : BigNum() {
    assign(bigEndian);
}

BigNum::BigNum(std::uint64_t value) : BigNum() {
    static_assert(sizeof(BN_ULONG) == sizeof value);
    requireOpenSsl(BN_set_word(*this, value) == 1);
}

BigNum::BigNum(const BigNum& other) : number_(BN_dup(other)) {
    requireOpenSsl(number_ != nullptr);
}

void BigNum::assign(ByteView bigEndian) {
    requireOpenSsl(BN_bin2bn(bigEndian.data(), static_cast<int>(bigEndian.size()), *this) != nullptr);
}

Bytes BigNum::bytes(std::size_t size) const {
    Bytes bigEndian(size);
    requireOpenSsl(BN_bn2binpad(*this, bigEndian.data(), static_cast<int>(size)) >= 0);
    return bigEndian;
}

BN_CTX* bigNumContext() {
    thread_local const OpenSslHandle<BN_CTX, BN_CTX_free> context(BN_CTX_new());
    requireOpenSsl(context != nullptr);
    return context.get();
}

MontgomeryContext makeMontgomeryContext(const BigNum& oddModulus) {
    MontgomeryContext context(BN_MONT_CTX_new());
    requireOpenSsl(context && BN_MONT_CTX_set(context.get(), oddModulus, bigNumContext()) == 1);
    return context;
}

} // namespace sigmill
