#include "crypto/rsa/examination.h"

#include "base/encoding.h"
#include "crypto/bignum.h"
#include "crypto/message_variants.h"
#include "crypto/rsa/block_reading.h"
#include "crypto/rsa/fdh.h"
#include "crypto/rsa/padding.h"

#include <algorithm>

namespace sigmill {
namespace {

std::string_view schemeTitle(Scheme scheme) {
    constexpr std::array<std::string_view, rsaSchemes.size()> titles{"PKCS#1 v1.5", "PSS", "raw RSA", "RSA-FDH"};
    return titles[static_cast<std::size_t>(scheme)];
}

} // namespace

Examination::Examination(const DiagnosisInput& input, const RsaKey& key, ByteView signature)
    : input_(input), key_(key) {
    if (BN_cmp(BigNum(signature), BigNum(key.modulus())) < 0)
        block_ = recoverBlock(key, signature);
}

Mistake Examination::mistake() const {
    if (block_.empty())
        return {};
    const auto readings = readBlock(key_, input_.algorithm, block_);
    for (const BlockReading& reading : readings)
        if (signsInput(reading.algorithm) == true)
            return otherAlgorithm(reading.algorithm);
    for (const BlockReading& reading : readings)
        if (auto finding = messageMistake(reading.algorithm))
            return finding;
    if (const auto reading = std::ranges::find_if(readings, &BlockReading::convincing); reading != readings.end())
        return signsInput(reading->algorithm).has_value() ? messageChanged(reading->algorithm)
                                                          : otherAlgorithm(reading->algorithm);
    if (const auto payload = pkcs1Payload(block_))
        return payloadMistake(*payload);
    return unpaddedMistake();
}

bool Examination::signsDigest(const Algorithm& algorithm, ByteView digest) const {
    if (algorithm.scheme == Scheme::Raw)
        return std::ranges::equal(withoutLeadingZeros(block_), withoutLeadingZeros(digest));
    return digest.size() == (signsHash(algorithm.scheme) ? digestSize(algorithm.hash) : maxDigestSize) &&
           blockMatches(key_, algorithm, block_, digest);
}

bool Examination::signsMessage(const Algorithm& algorithm, ByteView message) const {
    if (algorithm.scheme == Scheme::Raw)
        return signsDigest(algorithm, message);
    const Digest digest =
        signsHash(algorithm.scheme) ? digestOf(algorithm.hash, message) : FdhHasher(key_).digest(message);
    return signsDigest(algorithm, digest.view());
}

bool Examination::digestSuits(const Algorithm& algorithm) const {
    const Algorithm& claimed = input_.algorithm;
    if (signsHash(algorithm.scheme))
        return signsHash(claimed.scheme) && algorithm.hash == claimed.hash;
    return algorithm.scheme == claimed.scheme && (claimed.scheme == Scheme::Raw || key_ == input_.key.rsa());
}

std::optional<bool> Examination::signsInput(const Algorithm& algorithm) const {
    if (!input_.digest.empty() && digestSuits(algorithm))
        return signsDigest(algorithm, input_.digest);
    if (input_.message)
        return signsMessage(algorithm, *input_.message);
    return std::nullopt;
}

Mistake Examination::otherAlgorithm(const Algorithm& found) const {
    const Algorithm& claimed = input_.algorithm;
    const bool pss = found.scheme == Scheme::Pss;
    const int salt = demandedSalt(claimed, key_.bits()).value_or(found.salt);
    const bool otherMgf1 = found.mgf1 != (claimed.mgf1 == claimed.hash ? found.hash : claimed.mgf1);
    std::string options;
    const auto suggest = [&](bool needed, std::string_view option, std::string_view value) {
        if (needed)
            options.append(options.empty() ? "" : " ").append(option).append(" ").append(value);
    };
    suggest(found.scheme != claimed.scheme, "--scheme", name(found.scheme));
    suggest(signsHash(found.scheme) && found.hash != claimed.hash, "--hash", name(found.hash));
    suggest(pss && otherMgf1, "--mgf1", name(found.mgf1));
    suggest(pss && salt != found.salt, "--salt", saltName(found.salt));
    const auto advise = [&](Reason reason, const char* phrase, const auto& used, const auto& expected) {
        return Diagnosis{reason, Note(phrase, used, expected, options).tagged(NoteTag::UseOptions)};
    };
    const char* usedOther =
        PHRASE("core", "The signer used %1 where %2 was expected. Verify with %3, or correct the signer.");
    if (found.scheme != claimed.scheme)
        return advise(Reason::OtherScheme, usedOther, schemeTitle(found.scheme), schemeTitle(claimed.scheme));
    if (found.hash != claimed.hash)
        return advise(Reason::OtherHash, usedOther, title(found.hash), title(claimed.hash));
    if (pss && otherMgf1)
        return advise(
            Reason::Mgf1Hash,
            PHRASE("core", "The signer's MGF1 used %1 where %2 was expected. Verify with %3, or correct the signer."),
            title(found.mgf1), title(claimed.mgf1));
    if (pss && salt != found.salt)
        return advise(
            Reason::SaltLength,
            PHRASE("core", "The salt's length is %1 where %2 was expected. Verify with %3, or correct the signer."),
            found.salt, salt);
    return {};
}

Mistake Examination::messageChanged(const Algorithm& found) const {
    if (otherAlgorithm(found))
        return {
            {Reason::MessageChanged,
             Note(
                 PHRASE(
                     "core",
                     "The key signed a different message, and did so with %1 and %2. Check both the message and the algorithm."),
                 schemeTitle(found.scheme), title(found.hash))}};
    return {
        {Reason::MessageChanged,
         Note(PHRASE(
             "core",
             "The key is right, but it signed a different message. Compare the message with what the signer sent, byte for byte."))}};
}

Mistake Examination::messageMistake(const Algorithm& found) const {
    if (auto finding = hashedTwice(found))
        return finding;
    if (!input_.message)
        return {};
    return findSignedVariant(*input_.message, [&](ByteView variant) { return signsMessage(found, variant); });
}

Mistake Examination::hashedTwice(const Algorithm& found) const {
    if (!signsHash(found.scheme))
        return {};
    const Digest computed = digestOf(found.hash, input_.message.value_or(ByteView()));
    const ByteView digest = input_.message ? computed.view() : input_.digest;
    if (signsMessage(found, digest) || signsMessage(found, asBytes(toHex(digest))))
        return {
            {Reason::HashedTwice,
             Note(PHRASE(
                 "core",
                 "The signer hashed the message's digest a second time. Give its signing function the message itself, or tell it that the input is a digest."))}};
    Bytes decoded;
    if (input_.message && (signsDigest(found, *input_.message) ||
                           (fromHex(asText(*input_.message), decoded) && signsDigest(found, decoded))))
        return {
            {Reason::HashedTwice,
             Note(PHRASE(
                 "core",
                 "The message is already a digest, so it was hashed a second time here. Put it in a column named \"digest\"."))}};
    return {};
}

Mistake Examination::payloadMistake(ByteView payload) const {
    if (const auto hash = hashOfDigestInfoWithoutNull(payload))
        return {
            {Reason::DigestInfoNull,
             Note(
                 PHRASE(
                     "core",
                     "The signer left the NULL parameters out of the DigestInfo for %1. PKCS#1 demands them: correct the signer."),
                 title(*hash))}};
    if (const auto named = hashNamedIn(payload); named && !parseHash(*named))
        return {
            {Reason::OtherHash,
             Note(
                 PHRASE(
                     "core",
                     "The signer used the hash %1, which Sigmill does not support. Have the message signed again with %2."),
                 *named, title(input_.algorithm.hash))}};
    if (looksLikeDigestInfo(payload))
        return {
            {Reason::OtherHash,
             Note(
                 PHRASE(
                     "core",
                     "The signature's DigestInfo, which names the hash, is wrongly encoded. Have the message signed again with %1."),
                 title(input_.algorithm.hash))}};
    const bool digestSized =
        std::ranges::any_of(allHashes, [&](Hash hash) { return digestSize(hash) == payload.size(); });
    if (digestSized || (input_.message && std::ranges::equal(payload, *input_.message)))
        return {
            {Reason::NoDigestInfo,
             Note(
                 PHRASE(
                     "core",
                     "The signer padded its input without the DigestInfo that names the hash. Tell the signer the hash; for openssl pkeyutl, add -pkeyopt digest:%1."),
                 name(input_.algorithm.hash))}};
    return {
        {input_.reason,
         Note(PHRASE(
             "core",
             "The key is right, but what the padding holds is no proper DigestInfo. The signer is faulty, or the signature is forged."))}};
}

Mistake Examination::unpaddedMistake() const {
    // Zero is its own power under every key, so it shows nothing about the signer.
    if (withoutLeadingZeros(block_).empty())
        return {};
    for (const Scheme scheme : {Scheme::Fdh, Scheme::Raw})
        if (signsInput({.scheme = scheme}) == true)
            return otherAlgorithm({.scheme = scheme});
    if (!signsHash(input_.algorithm.scheme))
        return messageMistake(input_.algorithm);
    const Digest computed = digestOf(input_.algorithm.hash, input_.message.value_or(ByteView()));
    if (signsDigest({.scheme = Scheme::Raw}, input_.message ? computed.view() : input_.digest))
        return {
            {Reason::OtherScheme,
             Note(PHRASE(
                 "core",
                 "The signer signed the digest without any padding. Correct the signer, or give the digest as the message and verify with --scheme raw."))}};
    return {};
}

} // namespace sigmill
