#include "keys/jwk.h"

#include "base/excerpt.h"
#include "keys/jose.h"
#include "keys/key_encodings.h"
#include "syntax/asn1/object_scanner.h"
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

/// How the names of IANA's other JOSE algorithms begin. A key for one of them verifies no RSA signature.
bool isOtherJoseAlgorithm(std::string_view alg) {
    constexpr std::array<std::string_view, 16> starts{"RSA1_5", "RSA-OAEP", "HS256", "HS384",   "HS512", "ES256",
                                                      "ES384",  "ES512",    "EdDSA", "Ed25519", "Ed448", "ECDH-ES",
                                                      "A128",   "A192",     "A256",  "PBES2-"};
    return alg == "none" || alg == "dir" ||
           std::ranges::any_of(starts, [&](std::string_view start) { return alg.starts_with(start); });
}

bool operationsAllowVerifying(const JsonValue& object) {
    const auto operations = object.find("key_ops");
    if (!operations || operations->type() == JsonValue::Type::Null)
        return true;
    if (operations->type() != JsonValue::Type::Array)
        throwBadJwkMember("key_ops");
    // The public half of a private key that signs is one that verifies.
    return std::ranges::any_of(operations->elements(), [&](const JsonValue& operation) {
        return operation.string() == "verify" || (operation.string() == "sign" && object.find("d"));
    });
}

Restriction jwkRestriction(const JsonValue& object) {
    const std::string_view alg = trimmed(jwkText(object, "alg"));
    const std::string_view use = trimmed(jwkText(object, "use"));
    return {joseAlgorithm(alg).value_or(AlgorithmChoice()),
            (use.empty() || use == "sig") && operationsAllowVerifying(object) && !isOtherJoseAlgorithm(alg)};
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

void readJwk(const JsonValue& object, ListedKey& listed) {
    if (const auto kid = object.find("kid"); kid && kid->type() == JsonValue::Type::Number)
        listed.addLabel(kid->json());
    else
        listed.addLabel(jwkText(object, "kid"));
    listed.addLabel(jwkText(object, "x5t"));
    listed.addLabel(jwkText(object, "x5t#S256"));
    if (const std::string_view type = trimmed(jwkText(object, "kty")); !type.empty() && type != "RSA" && type != "rsa")
        throw Refusal(Reason::NotRsa, Note(PHRASE("core", "The key is not an RSA key: its kty is %1"), excerpt(type)));
    listed.restriction = jwkRestriction(object);

    const std::string_view modulus = jwkText(object, "n");
    const auto chain = object.find("x5c");
    if (!modulus.empty() || !chain)
        listed.key = makeRsaKey(jwkBytes("n", modulus), jwkBytes("e", jwkText(object, "e")));
    if (!chain)
        return;
    ListedKey certified;
    try {
        readJwkCertificate(*chain, certified);
    } catch (const Error&) {
        // Beside n and e, the certificate only adds names.
        if (listed.key)
            return;
        throw;
    }
    if (listed.key && *listed.key != *certified.key)
        throw Error(Note(PHRASE("core", "The JWK's n and e are not the key of its x5c certificate.")));
    listed.key = certified.key;
    listed.names.insert(listed.names.end(), certified.names.begin(), certified.names.end());
    // An RSA-PSS certificate binds whatever `alg` says.
    if (const AlgorithmChoice& own = listed.restriction.algorithm; certified.restriction.algorithm.scheme) {
        const Algorithm named{own.scheme.value_or(Scheme::Pss), own.hash.value_or(Hash::Sha256),
                              own.mgf1.value_or(Hash::Sha256), saltDigest};
        if (!own.scheme)
            listed.restriction.algorithm = certified.restriction.algorithm;
        else if (!certified.restriction.permit(named, listed.key->bits()))
            listed.restriction.verifies = false;
    }
}

} // namespace sigmill
