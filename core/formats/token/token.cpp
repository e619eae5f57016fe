#include "formats/token/token.h"

#include "base/encoding.h"
#include "base/excerpt.h"
#include "keys/jose.h"
#include "syntax/csv.h"

#include <algorithm>

namespace sigmill {
namespace {

/// Only what is known to be something else is skipped, since `--ignore-skipped` lets it pass.
bool isOtherSignature(std::string_view name) {
    constexpr std::array<std::string_view, 13> names{"HS256",     "HS384",     "HS512",    "ES256",   "ES384",
                                                     "ES512",     "ES256K",    "EdDSA",    "Ed25519", "Ed448",
                                                     "ML-DSA-44", "ML-DSA-65", "ML-DSA-87"};
    return std::ranges::find(names, name) != names.end();
}

} // namespace

void TokenParser::add(std::string_view token, Place place, std::optional<ChosenKeys> keys, std::string_view keyName) {
    const std::size_t headerEnd = token.find('.');
    const std::size_t payloadEnd = headerEnd == std::string_view::npos ? headerEnd : token.find('.', headerEnd + 1);
    const bool hasThreeParts = payloadEnd != std::string_view::npos;
    const std::string_view encodedHeader = token.substr(0, headerEnd);
    const Header* header =
        hasThreeParts ? &headers_.get(encodedHeader, [&] { return readHeader(encodedHeader); }) : nullptr;
    const bool hasPayload =
        hasThreeParts && fromBase64(token.substr(headerEnd + 1, payloadEnd - headerEnd - 1), decoded_);
    if (place.id.empty())
        place.id = idOf(token, hasPayload);

    if (header == nullptr)
        return builder_.reject(
            place, Reason::Malformed,
            Note(PHRASE("core", "This is not a whole token, which has three parts with dots between them.")));
    if (header->refusal != Reason::None)
        return builder_.reject(place, header->refusal, header->why);
    if (!hasPayload)
        return builder_.reject(place, Reason::Malformed, Note(PHRASE("core", "The token's payload is not base64url.")));
    if (!fromBase64(token.substr(payloadEnd + 1), signature_))
        return builder_.reject(place, Reason::Malformed,
                               Note(PHRASE("core", "The token's signature is cut off or is not base64url.")));
    const ChosenKeys chosen = keys ? *keys
                                   : builder_.keys().named(keyName.empty() ? header->keyName : keyName, signature_,
                                                           builder_.options().padSignatures);
    if (mayBeCut_ && isCutOff(chosen, *header))
        return builder_.reject(place, Reason::Malformed,
                               Note(PHRASE("core", "The token is cut off in its signature.")));
    Claim claim;
    claim.place = place;
    claim.signature = signature_;
    claim.content = asBytes(token.substr(0, payloadEnd));
    claim.algorithm = header->algorithm;
    claim.keys.emplace(chosen.data(), chosen.size());
    builder_.add(claim);
}

TokenParser::Header TokenParser::readHeader(std::string_view encoded) {
    if (!fromBase64(encoded, decoded_))
        return {Reason::Malformed, Note(PHRASE("core", "The token's header is not base64url."))};
    if (decoded_.size() > JsonParser::largeText)
        return {Reason::TooLarge, Note(PHRASE("core", "The token's header is larger than 1 MiB."))};
    const auto header = json_.parse(asText(decoded_));
    if (!header)
        return {Reason::Malformed, json_.problem()};
    if (const auto twice = header->duplicateMember())
        return {Reason::Malformed,
                Note(PHRASE("core", "The token's header has the member %1 twice."), excerpt(*twice))};
    const auto member = header->find("alg");
    const std::string_view name = member ? member->string().value_or("") : "";
    if (name.empty())
        return {Reason::Malformed, Note(PHRASE("core", "The token's header names no algorithm in alg."))};
    if (columnName(name) == "none")
        return {Reason::KeyRestriction, Note(PHRASE("core", "The token is not signed: its alg is none."))};
    if (const auto kid = header->find("kid"); kid && kid->type() >= JsonValue::Type::Array)
        return {Reason::Malformed, Note(PHRASE("core", "The token's kid is not a string."))};

    std::string keyName = keyNameIn(*header);
    const auto algorithm = joseAlgorithm(name);
    if (algorithm && header->find("crit"))
        return {Reason::Unsupported,
                Note(PHRASE("core", "The token's header requires an extension (crit) that Sigmill does not support."))};
    if (algorithm)
        return {.algorithm = *algorithm, .keyName = std::move(keyName)};
    if (header->find("enc"))
        return {Reason::Unsupported, Note(PHRASE("core", "The token is encrypted. Decrypt it first."))};
    const KeySet* loaded = builder_.keys().loaded();
    const bool claimsRsa = name.starts_with("RS") || name.starts_with("PS");
    if (!claimsRsa && loaded != nullptr && !loaded->named(keyName).empty())
        return {Reason::KeyRestriction, Note(PHRASE("core", "The token names the RSA key %1, but its alg is %2."),
                                             excerpt(keyName), excerpt(name))};
    if (isOtherSignature(name))
        return {Reason::NotRsa, Note(PHRASE("core", "The token's alg is %1, which is not RSA."), name)};
    return {Reason::Unsupported,
            Note(PHRASE("core", "The token's alg is %1, which Sigmill does not support."), excerpt(name))};
}

/// The first of the header's names that a loaded key has, or else the first of all.
std::string TokenParser::keyNameIn(const JsonValue& header) const {
    const KeySet* loaded = builder_.keys().loaded();
    std::string first;
    for (const std::string_view member : {"kid", "x5t#S256", "x5t"}) {
        const auto value = header.find(member);
        if (!value || value->type() == JsonValue::Type::Null)
            continue;
        const auto text = value->string();
        std::string name = text ? std::string(*text) : value->json();
        if (loaded != nullptr && !loaded->named(name).empty())
            return name;
        if (first.empty())
            first = std::move(name);
    }
    return first;
}

/// The `jti` of the payload in `decoded_`, or else the start of the token's SHA-256.
std::string_view TokenParser::idOf(std::string_view token, bool hasPayload) {
    // Anything longer could be another token.
    constexpr std::size_t longestId = 128;
    if (const std::string_view id = hasPayload ? jti() : ""; !id.empty() && id.size() <= longestId)
        return id;
    const Digest digest = digestOf(Hash::Sha256, asBytes(token));
    // In halves, which are short enough to need no allocation.
    toHex(digest.view().first(4)).copy(shortHash_.data(), 8);
    toHex(digest.view().subspan(4, 4)).copy(shortHash_.data() + 8, 8);
    return {shortHash_.data(), shortHash_.size()};
}

std::string_view TokenParser::jti() {
    const std::string_view payload = asText(decoded_);
    if (payload.size() > JsonParser::largeText)
        return "";
    if (splitFlatJson(payload, claims_)) {
        const auto claim = std::ranges::find(claims_, std::string_view("jti"), &FlatMember::name);
        return claim == claims_.end() || claim->isNumber ? "" : claim->value;
    }
    const auto claims = payload.find("jti\"") == std::string_view::npos ? std::nullopt : json_.parse(payload);
    const auto claim = claims ? claims->find("jti") : std::nullopt;
    return claim ? claim->string().value_or("") : "";
}

bool TokenParser::isCutOff(ChosenKeys keys, const Header& header) const {
    // Keys in use have a multiple of 512 bits, and `--pad-signatures` is for the loss of a few leading bytes.
    constexpr std::size_t usualStep = 64;
    const std::size_t slack = builder_.options().padSignatures ? 3 : 0;
    if (keys.empty())
        return header.keyName.empty() && (signature_.empty() || signature_.size() % usualStep != 0);
    return std::ranges::all_of(keys, [&](const ChosenKey& key) {
        return key.set != nullptr && signature_.size() + slack < key.set->key(key.candidate)->signatureSize();
    });
}

} // namespace sigmill
