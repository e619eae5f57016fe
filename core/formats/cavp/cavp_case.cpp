#include "formats/cavp/cavp_case.h"

#include "base/excerpt.h"
#include "input/findings.h"
#include "keys/curve_keys.h"
#include "keys/load_keys.h"
#include "syntax/refusal.h"

namespace sigmill {
namespace {

Hash cavpHash(const std::string& text) {
    const auto hash = parseHash(text);
    if (!hash)
        throw Refusal(text.empty() ? Reason::Malformed : Reason::Unsupported,
                      Note(PHRASE("core", "The case's hash is missing or unknown: %1"), excerpt(text)));
    return *hash;
}

AlgorithmChoice cavpRsaAlgorithm(const CavpCase& test) {
    const CavpKind kind = test.section.kind;
    if (kind == CavpKind::X931)
        throw Refusal(Reason::Unsupported, Note(PHRASE("core", "Sigmill does not support X9.31 signatures.")));
    AlgorithmChoice algorithm{.hash = cavpHash(test.hash.value_or(""))};
    // "00" stands for no salt, also in the files for PKCS#1.
    const std::string salt = test.salt.value_or("");
    const bool hasSalt = !salt.empty() && salt != "00";
    if (kind == CavpKind::Pkcs1)
        algorithm.scheme = Scheme::Pkcs1;
    else if (kind == CavpKind::Pss || hasSalt)
        algorithm.scheme = Scheme::Pss;
    if (hasSalt)
        algorithm.salt = static_cast<Salt>(std::min<std::size_t>(hexNumberIn("SaltVal", salt).size(), RsaKey::maxBits));
    return algorithm;
}

} // namespace

void addCavpCase(const CavpCase& test, std::uint64_t ordinal, StringCache<KeyRef>& keys, RecordBuilder& records) {
    if (test.isUnread)
        return records.reject({test.line}, Reason::Malformed, unreadSignature());
    const std::string id = std::to_string(ordinal + 1);
    const CavpSection& section = test.section;
    const Family family = section.curve.empty() && !test.r ? Family::Rsa : Family::Ecdsa;
    Claim claim{.place = {test.line, id, test.passes}};
    try {
        if (!test.message || !test.s)
            throw Error(Note(PHRASE("core", "The case lacks its Msg or its S.")));
        const Bytes message = test.message->empty() ? Bytes() : hexNumberIn("Msg", *test.message);
        Bytes signature = hexNumberIn("S", *test.s);
        KeyRef key;
        if (family == Family::Rsa) {
            key = keys.get(*section.modulus + ' ' + *section.exponent, [&] {
                return makeRsaKey(hexNumberIn("n", *section.modulus), hexNumberIn("e", *section.exponent));
            });
            claim.algorithm = cavpRsaAlgorithm(test);
            claim.signatureIsNumber = true;
        } else {
            const Curve curve = curveNamed(section.curve);
            key = keyFromCoordinates(curve, hexNumberIn("Qx", test.x.value_or("")),
                                     hexNumberIn("Qy", test.y.value_or("")));
            // The files of FIPS 186-2 name no hash, since there was only SHA-1.
            const std::string hash = section.curveHash.empty() ? test.hash.value_or("") : section.curveHash;
            claim.algorithm = {Scheme::Ecdsa,
                               hash.empty() ? records.options().algorithm.hash.value_or(Hash::Sha1) : cavpHash(hash)};
            const auto pair = pairOnCurve(curve, hexNumberIn("R", test.r.value_or("")), signature);
            if (!pair)
                throw Refusal(Reason::SignatureRange,
                              Note(PHRASE("core", "The case's R or S is too long for its curve.")));
            signature = *pair;
        }
        claim.signature = signature;
        claim.content = message;
        claim.keys = records.keys().own(key);
        records.add(claim);
    } catch (const Error& error) {
        if (reasonOf(error) == Reason::NotRsa)
            records.skip({test.line, id}, section.curve);
        else
            records.reject(family, claim.place, reasonOf(error), error.note());
    }
}

} // namespace sigmill
