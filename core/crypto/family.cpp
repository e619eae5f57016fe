#include "crypto/family.h"

#include "crypto/ecdsa/ecdsa.h"
#include "crypto/eddsa/eddsa.h"
#include "crypto/rsa/rsa_family.h"

namespace sigmill {

const SignatureFamily& familyRow(Family family) {
    static constexpr std::array rows{&rsaFamily, &ecdsaFamily, &eddsaFamily};
    return *rows.at(static_cast<std::size_t>(family));
}

} // namespace sigmill
