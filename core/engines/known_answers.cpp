#include "engines/known_answers.h"

#include "crypto/bignum.h"
#include "crypto/rsa/rsa_family.h"

namespace sigmill {

KnownAnswers inOneBatch(Shape shape, const std::vector<KnownAnswer>& answers) {
    KnownAnswers known{shape};
    std::uint32_t index = 0;
    for (const auto& [key, algorithm, signature, payload, valid] : answers) {
        if (known.batch.keys().empty() || known.batch.keys().back() != key)
            index = known.batch.addKey(key);
        known.add(index, algorithm, signature, payload, valid);
    }
    return known;
}

void KnownAnswers::add(std::uint32_t key, const Algorithm& algorithm, ByteView signature, ByteView digest, bool valid) {
    if (!batch.add(key, algorithm, signature, digest))
        throw std::logic_error("A test signature is out of range");
    attempts.push_back(static_cast<std::uint32_t>(attempts.size()));
    expected.push_back(valid ? 1 : 0);
}

KnownAnswers makeCanaries(Shape shape) {
    return inOneBatch(shape, familyRow(shape.family()).canaries(shape));
}

KnownAnswers makeSelfTest(Shape shape, bool forTables) {
    return inOneBatch(shape, familyRow(shape.family()).selfTest(shape, forTables));
}

KnownAnswers makeRandomTrials(unsigned sizeClass, std::span<const KeyRef> keys) {
    KnownAnswers known{{sizeClass, Scheme::Raw}};
    std::mt19937_64 random(std::random_device{}());
    for (const KeyRef& key : keys) {
        const Bytes signature = randomNumber(key->signatureSize(), random);
        known.add(known.batch.addKey(key), {.scheme = Scheme::Raw}, signature, recoverBlock(key->rsa(), signature),
                  true);
    }
    return known;
}

} // namespace sigmill
