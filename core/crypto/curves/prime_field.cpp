#include "crypto/curves/prime_field.h"

#include <algorithm>

namespace sigmill {

BigNum PrimeField::invert(const BigNum& a) const {
    BigNum inverse;
    requireOpenSsl(BN_mod_inverse(inverse, a, prime_, bigNumContext()) != nullptr);
    return inverse;
}

bool PrimeField::isSquare(const BigNum& a) const {
    const int symbol = BN_kronecker(a, prime_, bigNumContext());
    requireOpenSsl(symbol != -2);
    return symbol >= 0;
}

std::optional<BigNum> PrimeField::squareRoot(const BigNum& a) const {
    if (!isSquare(a))
        return std::nullopt;
    BigNum root;
    requireOpenSsl(BN_mod_sqrt(root, a, prime_, bigNumContext()) != nullptr);
    return root;
}

BigNum PrimeField::random(std::mt19937_64& source) const {
    Bytes bytes(static_cast<std::size_t>(BN_num_bytes(prime_)) + 8);
    for (;;) {
        std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(source()); });
        if (BigNum number = reduce(BigNum(bytes)); BN_is_zero(number) == 0)
            return number;
    }
}

BigNum powerOfTwo(unsigned exponent) {
    BigNum power;
    requireOpenSsl(BN_set_bit(power, static_cast<int>(exponent)) == 1);
    return power;
}

BigNum fromLittleEndian(ByteView bytes) {
    BigNum number;
    requireOpenSsl(BN_lebin2bn(bytes.data(), static_cast<int>(bytes.size()), number) != nullptr);
    return number;
}

Bytes toLittleEndian(const BigNum& number, std::size_t size) {
    Bytes bytes(size);
    requireOpenSsl(BN_bn2lebinpad(number, bytes.data(), static_cast<int>(size)) >= 0);
    return bytes;
}

} // namespace sigmill
