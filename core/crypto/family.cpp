#include "crypto/family.h"

#include "crypto/rsa/rsa_family.h"

namespace sigmill {

const SignatureFamily& familyRow(Family family) {
    static constexpr std::array rows{&rsaFamily};
    return *rows.at(static_cast<std::size_t>(family));
}

} // namespace sigmill
