#include "formats/token/token.h"

#include "base/base64_digits.h"
#include "base/encoding.h"
#include "base/excerpt.h"
#include "input/trial.h"
#include "keys/jose.h"
#include "keys/load_keys.h"
#include "syntax/csv.h"

#include <algorithm>

namespace sigmill {
namespace {

/// Only what is known to be something else is skipped, since `--ignore-skipped` lets it pass.
bool isOtherSignature(std::string_view name) {
    constexpr std::array<std::string_view, 6> names{"HS256", "HS384", "HS512", "ML-DSA-44", "ML-DSA-65", "ML-DSA-87"};
    return std::ranges::find(names, name) != names.end();
}

/// Each EdDSA attempt holds its whole message, so a small file could otherwise fill the memory.
bool isTooMuchToCopy(std::size_t payloadSize, std::size_t copies) {
    return payloadSize > 1024 && (copies > 16 || copies * payloadSize > 2 * maxRecordBytes);
}

/// RFC 7515, 4.1.6: the first certificate has the signer's key.
bool bringsOwnCertificate(const JsonValue& header, std::string_view keyName, const KeySet* loaded) try {
    const auto chain = header.find("x5c");
    if (!chain || loaded == nullptr || !loaded->named(keyName).empty())
        return chain && loaded == nullptr;
    const std::vector<JsonValue> certificates = chain->elements();
    const std::string_view first = certificates.empty() ? "" : certificates.front().string().value_or("");
    return loaded->find(*parsePublicKey(first).key) == nullptr;
} catch (const Error&) {
    return true;
}

} // namespace

TokenParser::TokenParser(RecordBuilder& builder, bool mayBeCut)
    : builder_(builder), mayBeCut_(mayBeCut),
      readsClaims_(builder.options().at || builder.options().atLogged ||
                   std::ranges::count(builder.options().textFields, TextField::Kind::Claim, &TextField::kind) > 0),
      isUsual_(!readsClaims_ && builder.options().textFields.empty()) {}

/// The shortest way, for a plain RSA token whose header has been seen with the same key. False for any other.
[[gnu::flatten]] bool TokenParser::addUsual(const TokenText& parts, std::uint64_t line) {
    const auto [headerEnd, payloadEnd] = std::pair(parts.headerEnd, parts.payloadEnd);
    std::string_view token = parts.text;
    const Header* header = isUsual_ && payloadEnd > headerEnd + 1 ? headers_.find({token.data(), headerEnd}) : nullptr;
    if (header == nullptr || header->key == nullptr ||
        !endsAsBase64({token.data() + headerEnd + 1, token.data() + payloadEnd}) || !builder_.keep(token)) [[unlikely]]
        return false;
    return builder_.addEncoded({.line = line, .id = token, .describer = &compactTokenDescriber}, header->algorithm,
                               header->key, asBytes({token.data(), payloadEnd}),
                               {token.data() + payloadEnd + 1, token.data() + token.size()});
}

void TokenParser::add(std::string_view token, Place place, const RowKeys& keys, std::optional<ByteView> detached) {
    if (addPlain(splitToken(token), place, keys))
        return;
    const std::size_t headerEnd = token.find('.');
    const std::size_t payloadEnd = headerEnd == std::string_view::npos ? headerEnd : token.find('.', headerEnd + 1);
    if (payloadEnd == std::string_view::npos) {
        place.id = place.id.empty() ? claims_.id(token, {}) : place.id;
        return builder_.reject(
            place, Reason::Malformed,
            Note(PHRASE("core", "This is not a whole token, which has three parts with dots between them.")));
    }
    const std::size_t tilde = token.find('~', payloadEnd);
    JwsParts parts{.protectedHeader = token.substr(0, headerEnd),
                   .payload = token.substr(headerEnd + 1, payloadEnd - headerEnd - 1),
                   .signature = token.substr(0, tilde).substr(payloadEnd + 1),
                   .detached = detached};
    if (tilde != std::string_view::npos)
        parts.presentation = splitPresentation(token.substr(tilde + 1));
    add(parts, place, keys);
}

/// The short way for three parts in base64url, which decodes only what somebody needs. False for any other token.
bool TokenParser::addPlain(const TokenText& parts, Place& place, const RowKeys& keys) {
    auto [token, headerEnd, payloadEnd] = parts;
    if (payloadEnd <= headerEnd + 1)
        return false;
    const std::string_view payload = token.substr(headerEnd + 1, payloadEnd - headerEnd - 1);
    if (!endsAsBase64(payload))
        return false;
    const std::string_view encodedHeader = token.substr(0, headerEnd);
    const Header& header = headers_.get(encodedHeader, [&] { return readHeader(encodedHeader); });
    if (header.isUnencoded)
        return false;

    const ReadOptions& options = builder_.options();
    // A row's own id takes the place of the text that the fields would be made from.
    const bool isDescribedLater = place.id.empty() && builder_.keep(token);
    if (isDescribedLater) {
        place.id = token;
        place.describer = &compactTokenDescriber;
    }
    const bool needsPayload = readsClaims_ || (!isDescribedLater && (options.keepFields || place.id.empty()));
    if (needsPayload ? !admit(header, token, fromBase64(payload, decoded_), place) : refuses(header, place))
        return true;
    const std::string_view signedText = token.substr(0, payloadEnd);
    const std::string_view signature = token.substr(payloadEnd + 1);
    const bool isUsual = !keys.chosen && !header.bringsCertificate && header.family() == Family::Rsa;
    if (isUsual && header.key == nullptr)
        header.key = builder_.keys().soleKey(header.keyName);
    const ChosenKey* key = !isUsual ? nullptr : keys.name.empty() ? header.key : builder_.keys().soleKey(keys.name);
    if (!builder_.addEncoded(place, header.algorithm, key, asBytes(signedText), signature))
        addSignature(header, signedText, signature, place, keys);
    return true;
}

void TokenParser::add(const JwsParts& parts, Place place, const RowKeys& keys) {
    const std::string_view encodedHeader = parts.joinedHeader.empty() ? parts.protectedHeader : parts.joinedHeader;
    const Header& header = headers_.get(encodedHeader, [&] { return readHeader(encodedHeader); });
    const bool isDetached = parts.payload.empty() && parts.detached;
    const ByteView given = isDetached ? *parts.detached : asBytes(parts.payload);
    if (header.family() == Family::Eddsa && isTooMuchToCopy(given.size(), parts.signatureCount))
        return builder_.reject(
            Family::Eddsa, place, Reason::TooLarge,
            Note(PHRASE("core", "EdDSA takes a payload of over 1 KiB with 16 signatures and 32 MiB in all at most.")));
    const bool isPlain = isDetached || header.isUnencoded;
    if (isPlain)
        decoded_.assign(given.begin(), given.end());
    const bool hasPayload = isPlain || fromBase64(parts.payload, decoded_);
    std::string token = std::string(parts.protectedHeader) + '.';
    token += isDetached && !header.isUnencoded ? toBase64Url(given) : std::string(asText(given));
    const std::size_t signedSize = token.size();
    token.append(".").append(parts.signature);
    if (parts.presentation && hasPayload)
        return addPresentation(header, std::move(token), signedSize, *parts.presentation, place, keys);
    if (admit(header, token, hasPayload, place))
        addSignature(header, std::string_view(token).substr(0, signedSize), parts.signature, place, keys,
                     given.empty());
}

bool TokenParser::admit(const Header& header, std::string_view token, bool hasPayload, Place& place) {
    Note problem = hasPayload ? Note() : Note(PHRASE("core", "The token's payload is not base64url."));
    if (hasPayload && builder_.options().keepFields && place.describer == nullptr) {
        fields_ = claims_.fields(asText(decoded_));
        place.fields = &fields_;
    }
    const ReadOptions& options = builder_.options();
    for (std::size_t field = 0; hasPayload && field < options.textFields.size(); ++field)
        if (const auto& [kind, name] = options.textFields[field]; kind == TextField::Kind::Claim)
            builder_.show(field, claims_.claim(asText(decoded_), name), builder_.size(), builder_.size() + 1);
    const std::optional<std::int64_t> time = options.atLogged ? loggedTime_ : options.at;
    if (hasPayload && options.atLogged && !time)
        problem = Note(PHRASE(
            "core",
            "--at logged finds no time for this token. It reads Apache's form, RFC 3339 with a zone, and a member or column such as timestamp."));
    if (hasPayload && time) {
        try {
            const auto [first, last] = claims_.period(asText(decoded_));
            place.ifAccepted = RecordBuilder::timelinessAt(*time, first, last);
        } catch (const Error& unreadable) {
            problem = unreadable.note();
        }
    }
    if (place.id.empty())
        place.id = claims_.id(token, hasPayload ? asText(decoded_) : "");
    if (refuses(header, place))
        return false;
    if (!problem.empty())
        builder_.reject(header.family(), place, Reason::Malformed, problem);
    return problem.empty();
}

bool TokenParser::refuses(const Header& header, const Place& place) {
    if (header.refusal == Reason::KeyRestriction)
        builder_.reject(place, header.refusal, header.why);
    else if (header.refusal != Reason::None)
        builder_.reject(header.family(), place, header.refusal, header.why);
    return header.refusal != Reason::None;
}

void TokenParser::addSignature(const Header& header, std::string_view signedText, std::string_view signature,
                               const Place& place, const RowKeys& keys, bool mayBeDetached) {
    const Family family = header.family();
    const auto malformed = [&](const char* phrase) { builder_.reject(family, place, Reason::Malformed, Note(phrase)); };
    if (!fromBase64(signature, signature_))
        return malformed(PHRASE("core", "The token's signature is cut off or is not base64url."));
    const bool isNumber = builder_.options().padSignatures;
    ChosenKeys chosen = keys.chosen ? *keys.chosen
                        : keys.name.empty()
                            ? builder_.keys().forToken(header.keyName, signature_, isNumber, family, header.curve)
                            : builder_.keys().named(keys.name, signature_, isNumber, family);
    if (mayBeCut_ && isCutOff(chosen, header))
        return malformed(PHRASE("core", "The token is cut off in its signature."));
    // A table may have chosen a key on another curve.
    if (header.curve && !chosen.empty() && (keys.chosen || !keys.name.empty()))
        chosen = onCurve(chosen, *header.curve);
    const auto verifies = [&](const ChosenKey& key) {
        const auto form = isNumber && family == Family::Rsa ? SignatureForm::Number : SignatureForm::Fixed;
        return isSignedBy(builder_.keyOf(key), header.algorithm, form, signature_, asBytes(signedText));
    };
    if (mayBeDetached && !chosen.empty() && std::ranges::none_of(chosen, verifies))
        return malformed(PHRASE("core", "The token's payload is detached. Give it as the message beside the token."));
    Claim claim;
    claim.place = place;
    if (header.bringsCertificate && !keys.chosen && keys.name.empty() && place.brokenRule == nullptr) {
        static const Note notFollowed(PHRASE("core",
                                             "The token brings its own certificate in x5c, which is not followed. "
                                             "Load the signer's certificate with --keys."));
        if (chosen.empty())
            builder_.keys().none(notFollowed);
        claim.place.keyIsGuess = true;
        claim.place.brokenRule = &notFollowed;
    }
    claim.signature = signature_;
    claim.ecdsaForm = SignatureForm::Fixed;
    claim.content = asBytes(signedText);
    claim.algorithm = header.algorithm;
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
    const std::string_view name = header->textOf("alg");
    if (name.empty())
        return {Reason::Malformed, Note(PHRASE("core", "The token's header names no algorithm in alg."))};
    if (columnName(name) == "none")
        return {Reason::KeyRestriction, Note(PHRASE("core", "The token is not signed: its alg is none."))};
    if (const auto kid = header->find("kid"); kid && kid->type() >= JsonValue::Type::Array)
        return {Reason::Malformed, Note(PHRASE("core", "The token's kid is not a string."))};

    const auto algorithm = joseAlgorithm(name);
    Header read{
        .algorithm = algorithm.value_or(AlgorithmChoice()), .keyName = keyNameIn(*header), .curve = joseCurve(name)};
    const auto refuse = [&read](Reason reason, Note why) {
        read.refusal = reason;
        read.why = std::move(why);
        return read;
    };
    if (!algorithm && header->find("enc"))
        return refuse(Reason::Unsupported, Note(PHRASE("core", "The token is encrypted. Decrypt it first.")));
    if (Note misuse = misuseOfKey(read, name); !misuse.empty())
        return refuse(Reason::KeyRestriction, std::move(misuse));
    if (algorithm ? !builder_.checks(read.family()) : isOtherSignature(name))
        return {Reason::NotRsa, skippedNote(name)};
    if (!algorithm)
        return refuse(Reason::Unsupported,
                      Note(PHRASE("core", "The token's alg is %1, which Sigmill does not support."), excerpt(name)));
    const auto b64 = header->find("b64");
    const bool statesEncoding = b64 && b64->type() == JsonValue::Type::Boolean;
    read.isUnencoded = statesEncoding && b64->json() == "false";
    read.isKeyBinding = header->textOf("typ") == "kb+jwt";
    read.bringsCertificate = bringsOwnCertificate(*header, read.keyName, builder_.keys().loaded());
    const auto crit = header->find("crit");
    // RFC 7797, 6: a verifier that does not know b64 would take the same signature for one over other bytes.
    if (b64 && !crit && b64->json() != "true")
        return refuse(Reason::Malformed, Note(PHRASE("core", "The token's header has b64, but not in crit.")));
    if (crit && !(statesEncoding && crit->json() == R"(["b64"])"))
        return refuse(
            Reason::Unsupported,
            Note(PHRASE("core", "The token's header requires an extension (crit) that Sigmill does not support.")));
    return read;
}

/// A token that names a loaded key under an algorithm of another kind is an attack (RFC 8725, 2.1), not one to skip.
Note TokenParser::misuseOfKey(const Header& header, std::string_view alg) const {
    const KeySet* loaded = builder_.keys().loaded();
    if (loaded == nullptr || alg.starts_with("RS") || alg.starts_with("PS"))
        return {};
    Note misuse;
    for (const Candidate& candidate : loaded->named(header.keyName)) {
        const PublicKey& key = *loaded->key(candidate);
        const bool isRsa = key.family() == Family::Rsa;
        if (!isRsa && !builder_.checks(key.family()))
            continue;
        if (!isRsa && key.family() == header.family() && header.curve.value_or(key.curve().curve) == key.curve().curve)
            return {};
        misuse = Note(PHRASE("core", "The token names the %1 key %2, but its alg is %3."), key.title(),
                      excerpt(header.keyName), excerpt(alg));
    }
    return misuse;
}

ChosenKeys TokenParser::onCurve(ChosenKeys keys, Curve curve) {
    keysOnCurve_.clear();
    for (const ChosenKey& chosen : keys)
        if (const PublicKey& key = builder_.keyOf(chosen); key.family() != Family::Rsa && key.curve().curve == curve)
            keysOnCurve_.push_back(chosen);
    if (!keysOnCurve_.empty())
        return keysOnCurve_;
    return builder_.keys().none(Note(PHRASE("core", "The token's alg demands a key on the curve %1."), title(curve)),
                                Reason::KeyRestriction);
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

bool TokenParser::isCutOff(ChosenKeys keys, const Header& header) const {
    // Keys in use have a multiple of 512 bits, and `--pad-signatures` is for the loss of a few leading bytes.
    constexpr std::size_t usualStep = 64;
    const std::size_t slack = builder_.options().padSignatures ? 3 : 0;
    if (header.family() != Family::Rsa)
        return signature_.size() + slack < 2 * factsOf(header.curve.value_or(Curve::Ed25519)).size;
    if (keys.empty())
        return header.keyName.empty() && (signature_.empty() || signature_.size() % usualStep != 0);
    return std::ranges::all_of(keys, [&](const ChosenKey& key) {
        return key.set != nullptr && signature_.size() + slack < key.set->key(key.candidate)->signatureSize();
    });
}

} // namespace sigmill
