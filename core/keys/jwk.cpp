#include "keys/jwk.h"

#include "keys/curve_keys.h"
#include "keys/jose.h"
#include "keys/key_encodings.h"
#include "syntax/asn1/object_scanner.h"
#include "syntax/asn1/other_algorithm.h"
#include "syntax/csv.h"

namespace sigmill {
namespace {

[[noreturn]] void throwBadJwkMember(std::string_view name) {
    throw Error(Note(PHRASE("core", "The JWK's member %1 is missing, of the wrong type, or not base64."), name));
}

/// Empty for a member that is missing or null.
std::string_view jwkText(const JsonValue& object, std::string_view name) {
    const auto member = object.find(name);
    if (!member || member->type() == JsonValue::Type::Null)
        return {};
    const auto text = member->string();
    if (!text)
        throwBadJwkMember(name);
    return *text;
}

Bytes jwkBytes(std::string_view name, std::string_view text) {
    Bytes bytes;
    if (text.empty() || !fromPastedBase64(text, bytes))
        throwBadJwkMember(name);
    return bytes;
}

/// Decimal digits are base64 too. Real base64 of this length has only those by a chance of 2^-53.
void refuseDecimalMembers(const JsonValue& object) {
    constexpr std::size_t fewestDigits = 20;
    for (const std::string_view name : {"n", "e", "x", "y"}) {
        const auto member = object.find(name);
        const std::string_view text = object.textOf(name);
        if ((member && member->type() == JsonValue::Type::Number) || text == "65537" ||
            (text.size() >= fewestDigits && text.find_first_not_of("0123456789") == std::string_view::npos))
            throw Error(Note(
                PHRASE(
                    "core",
                    "The JWK's member %1 is a decimal number. Write the number's bytes in base64url, as AQAB for 65537."),
                name));
    }
}

/// How the names of IANA's other JOSE algorithms begin. A key for one of them verifies no signature.
bool isOtherJoseAlgorithm(std::string_view alg) {
    constexpr std::array<std::string_view, 10> starts{"RSA1_5",  "RSA-OAEP", "HS256", "HS384", "HS512",
                                                      "ECDH-ES", "A128",     "A192",  "A256",  "PBES2-"};
    return alg == "none" || alg == "dir" ||
           std::ranges::any_of(starts, [&](std::string_view start) { return alg.starts_with(start); });
}

bool operationsAllowVerifying(const JsonValue& object) {
    // Azure's command line spells it in camel case.
    const auto operations = object.find("key_ops") ? object.find("key_ops") : object.find("keyOps");
    if (!operations || operations->type() == JsonValue::Type::Null)
        return true;
    if (operations->type() != JsonValue::Type::Array)
        throwBadJwkMember("key_ops");
    // The public half of a private key that signs is one that verifies.
    return std::ranges::any_of(operations->elements(), [&](const JsonValue& operation) {
        return operation.string() == "verify" || (operation.string() == "sign" && object.find("d"));
    });
}

/// Null if the JWK leaves its key to `x5c`.
KeyRef keyFromJwkMembers(const JsonValue& object, bool hasCertificate) {
    const auto bytes = [&](std::string_view name) { return jwkBytes(name, jwkText(object, name)); };
    const std::string_view stated = trimmed(jwkText(object, "kty"));
    // Azure appends where the key is kept.
    const std::string type = columnName(stated.substr(0, stated.rfind("-HSM")));
    if (type == "rsa" || (type.empty() && jwkText(object, "crv").empty()))
        return hasCertificate && jwkText(object, "n").empty() ? nullptr : makeRsaKey(bytes("n"), bytes("e"));
    if (type != "ec" && type != "okp" && !type.empty())
        throwOtherKey(stated);
    if (hasCertificate && jwkText(object, "x").empty())
        return nullptr;
    const Curve curve = curveNamed(jwkText(object, "crv"));
    if (curve == Curve::Ed25519 || curve == Curve::Ed448)
        return makeCurveKey(curve, bytes("x"));
    return keyFromCoordinates(curve, bytes("x"), bytes("y"));
}

Restriction jwkRestriction(const JsonValue& object, const PublicKey& key) {
    if (const std::string_view use = trimmed(jwkText(object, "use")); !use.empty() && use != "sig")
        return Restriction::banned(Restriction::Ban::Use);
    if (!operationsAllowVerifying(object))
        return Restriction::banned(Restriction::Ban::KeyOperations);
    return restrictionToJoseAlgorithm(trimmed(jwkText(object, "alg")), key);
}

/// The first certificate of `x5c`. The others are its issuers'.
void readJwkCertificate(const JsonValue& chain, ListedKey& listed) {
    const std::vector<JsonValue> certificates = chain.elements();
    const auto text = certificates.empty() ? chain.string() : certificates.front().string();
    if (!text)
        throwBadJwkMember("x5c");
    readKeyText(*text, listed);
}

} // namespace

Restriction restrictionToJoseAlgorithm(std::string_view alg, const PublicKey& key) {
    const auto algorithm = joseAlgorithm(alg);
    const auto curve = joseCurve(alg);
    const bool isOther = algorithm
                             ? familyOf(*algorithm->scheme) != key.family() || (curve && curve != key.curve().curve)
                             : isOtherJoseAlgorithm(alg);
    return isOther ? Restriction::banned(Restriction::Ban::OtherAlgorithm)
                   : Restriction{algorithm.value_or(AlgorithmChoice())};
}

void readJwk(const JsonValue& object, ListedKey& listed) {
    if (const auto kid = object.find("kid"); kid && kid->type() == JsonValue::Type::Number)
        listed.addKid(kid->json());
    else
        listed.addKid(jwkText(object, "kid"));
    listed.addLabel(jwkText(object, "x5t"));
    listed.addLabel(jwkText(object, "x5t#S256"));

    refuseDecimalMembers(object);
    const auto chain = object.find("x5c");
    listed.key = keyFromJwkMembers(object, chain.has_value());
    ListedKey certified;
    try {
        if (chain)
            readJwkCertificate(*chain, certified);
    } catch (const Error&) {
        // The key's own members are enough.
        if (!listed.key)
            throw;
        certified = ListedKey();
    }
    if (!listed.key)
        listed.key = certified.key;
    else if (certified.key && *listed.key != *certified.key)
        throw Error(Note(PHRASE("core", "The JWK's key is not the key of its x5c certificate.")));
    listed.names.insert(listed.names.end(), certified.names.begin(), certified.names.end());
    listed.certificate = std::move(certified.certificate);
    listed.restriction = jwkRestriction(object, *listed.key);
    // An RSA-PSS certificate binds whatever `alg` says.
    if (const AlgorithmChoice& own = listed.restriction.algorithm; certified.restriction.algorithm.scheme) {
        const Algorithm named{own.scheme.value_or(Scheme::Pss), own.hash.value_or(Hash::Sha256),
                              own.mgf1.value_or(Hash::Sha256), saltDigest};
        if (!own.scheme)
            listed.restriction.algorithm = certified.restriction.algorithm;
        else if (!certified.restriction.permit(named, listed.key->bits()))
            listed.restriction = Restriction::banned(Restriction::Ban::OtherAlgorithm);
    }
}

} // namespace sigmill
