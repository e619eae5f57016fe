#include "crypto/curves/curve_diagnosis.h"

#include "crypto/curves/ecdsa_encoding.h"
#include "crypto/family.h"
#include "crypto/message_variants.h"

#include <algorithm>

namespace sigmill {
namespace {

/// One way to read the input's bytes as a signature, and the mistake that it stands for, if any.
struct SignatureReading {
    Bytes signature;
    Diagnosis mistake{Reason::None};
};

Bytes withHalvesReversed(ByteView signature) {
    Bytes reversed(signature.begin(), signature.end());
    const auto middle = reversed.begin() + std::ssize(reversed) / 2;
    std::reverse(reversed.begin(), middle);
    std::reverse(middle, reversed.end());
    return reversed;
}

void addEcdsaReadings(std::vector<SignatureReading>& readings, ByteView bytes, std::size_t size) {
    if (const auto numbers = ecdsaNumbers(bytes))
        if (const auto fixed = ecdsaAtFixedLength(*numbers, size))
            readings.push_back(
                {*fixed,
                 {Reason::SignatureEncoding,
                  Note(
                      std::ranges::equal(ecdsaAsDer(*fixed), bytes)
                          ? PHRASE(
                                "core",
                                "The signature is right, but it is in DER, and this format takes r and s at a fixed length. Correct the signer.")
                          : PHRASE(
                                "core",
                                "The signature is right, but its DER is not strict: a number lacks a leading zero or has one too many. Correct the signer."))}});
    // At the right length, --pad-signatures takes the bytes as they are.
    const Note advice =
        bytes.size() == 2 * size
            ? Note(
                  PHRASE(
                      "core",
                      "The signature is right but for a leading zero byte of r or s that was dropped or added. Each must have %1 bytes."),
                  size)
            : Note(PHRASE(
                  "core",
                  "The signature is right but for a leading zero byte of r or s that was dropped or added. Verify with --pad-signatures."));
    for (Bytes& fixed : paddedEcdsaReadings(bytes, size))
        if (!std::ranges::equal(fixed, bytes))
            readings.push_back({std::move(fixed), {Reason::LeadingZero, advice}});
}

std::vector<SignatureReading> readingsOf(ByteView bytes, const PublicKey& key) {
    std::vector<SignatureReading> readings;
    if (bytes.size() == key.signatureSize()) {
        readings.push_back({{bytes.begin(), bytes.end()}});
        const Diagnosis reversed{
            Reason::ByteReversed,
            Note(PHRASE("core", "The signature's numbers are in the other byte order. Reverse their bytes."))};
        readings.push_back({withHalvesReversed(bytes), reversed});
        readings.push_back({{bytes.rbegin(), bytes.rend()}, reversed});
    }
    if (key.family() == Family::Ecdsa)
        addEcdsaReadings(readings, bytes, key.signatureSize() / 2);
    std::erase_if(readings, [&](const SignatureReading& reading) { return !key.isInRange(reading.signature); });
    return readings;
}

/// The input's signature under one key.
class CurveExamination {
public:
    CurveExamination(const DiagnosisInput& input, const PublicKey& key)
        : input_(input), key_(key), readings_(readingsOf(input.signature, key)),
          verifier_(familyRow(key.family()).openSslVerifier(key)) {}

    /// The first reading that is valid over the record's own message or digest.
    const SignatureReading* validReading(Hash hash) const {
        if (input_.message)
            return validReading(hash, *input_.message);
        const bool usable =
            !input_.digest.empty() && hash == input_.algorithm.hash && key_.family() == input_.key.family();
        return usable ? validOver(input_.digest) : nullptr;
    }

    const SignatureReading* validReading(Hash hash, ByteView message) const {
        return key_.family() == Family::Eddsa ? validOver(message) : validOver(digestOf(hash, message).view());
    }

    std::optional<Diagnosis> otherHash() const {
        if (!input_.message || key_.family() != Family::Ecdsa)
            return std::nullopt;
        for (const Hash hash : allHashes)
            if (hash != input_.algorithm.hash && validReading(hash) != nullptr)
                return Diagnosis{Reason::OtherHash,
                                 Note(PHRASE("core", "The signature was made with %1, not %2. Verify with %3."),
                                      title(hash), title(input_.algorithm.hash), "--hash " + std::string(name(hash)))
                                     .tagged(NoteTag::UseOptions)};
        return std::nullopt;
    }

    std::optional<Diagnosis> otherMessage() const {
        if (!input_.message)
            return std::nullopt;
        for (const Hash hash : {input_.algorithm.hash, Hash::Sha512})
            if (validReading(input_.algorithm.hash, digestOf(hash, *input_.message).view()) != nullptr)
                return Diagnosis{
                    Reason::HashedTwice,
                    Note(
                        PHRASE(
                            "core",
                            "The signer was given the message's %1 digest in place of the message. Verify that digest as the message, or correct the signer."),
                        title(hash))};
        return findSignedVariant(*input_.message, [this](ByteView variant) {
            return validReading(input_.algorithm.hash, variant) != nullptr;
        });
    }

private:
    const SignatureReading* validOver(ByteView payload) const {
        for (const SignatureReading& reading : readings_)
            if (verifier_->accepts(input_.algorithm, reading.signature, payload))
                return &reading;
        return nullptr;
    }

    const DiagnosisInput& input_;
    const PublicKey& key_;
    std::vector<SignatureReading> readings_;
    std::unique_ptr<OpenSslVerifier> verifier_;
};

std::optional<Diagnosis> signedByOtherCurveKey(const DiagnosisInput& input) {
    const auto isOnCurve = [](const PublicKey& key) { return key.family() != Family::Rsa; };
    return findOtherKey(input, isOnCurve, [&](const PublicKey& key) {
        const CurveExamination examination(input, key);
        const Hash usual = factsOf(key.curve().curve).usualHash;
        return examination.validReading(input.algorithm.hash) != nullptr ||
               (usual != input.algorithm.hash && examination.validReading(usual) != nullptr);
    });
}

/// Goes by the length of the signature, or of its numbers in DER.
std::optional<Diagnosis> signedOnOtherCurve(const DiagnosisInput& input) {
    const auto numbers = ecdsaNumbers(input.signature);
    const std::size_t length =
        numbers ? 2 * std::max((*numbers)[0].size(), (*numbers)[1].size()) : input.signature.size();
    for (const Curve curve : allCurves) {
        const CurveFacts facts = factsOf(curve);
        // The first byte of a number on P-521 is 0 every other time.
        const bool fits = length == 2 * facts.size || (numbers && curve == Curve::P521 && length + 2 == 2 * facts.size);
        if (fits && familyOf(facts.scheme) == input.key.family() && 2 * facts.size != input.key.signatureSize())
            return Diagnosis{
                Reason::OtherCurve,
                Note(PHRASE("core",
                            "The signature has the size of one on %1, and the key is on %2. Load the signer's key."),
                     facts.title, input.key.title())};
    }
    return std::nullopt;
}

} // namespace

Diagnosis diagnoseOnCurve(const DiagnosisInput& input) {
    if (input.reason != Reason::Mismatch && input.reason != Reason::SignatureLength &&
        input.reason != Reason::SignatureRange)
        return {input.reason};
    const CurveExamination examination(input, input.key);
    if (const SignatureReading* reading = examination.validReading(input.algorithm.hash)) {
        if (reading->mistake.reason != Reason::None)
            return reading->mistake;
        if (input.reason != Reason::SignatureLength)
            return {input.reason};
        return {
            Reason::SignatureEncoding,
            Note(PHRASE(
                "core",
                "The signature is right, but it is r and s at a fixed length, and this format takes DER. Correct the signer."))};
    }
    if (auto found = examination.otherHash())
        return *found;
    if (auto found = examination.otherMessage())
        return *found;
    if (auto found = signedByOtherCurveKey(input))
        return *found;
    if (auto found = signedOnOtherCurve(input))
        return *found;
    return input.reason == Reason::Mismatch ? looksLikeNoise(input.reason) : Diagnosis{input.reason};
}

} // namespace sigmill
