#include "model/row.h"

namespace sigmill {
namespace {

const char* generalDetail(Reason reason) {
    static constexpr auto details = std::to_array<std::pair<Reason, const char*>>({
        {Reason::None, ""},
        {Reason::SignatureLength,
         PHRASE("core", "The signature does not have the length that the key's signatures have.")},
        {Reason::SignatureRange,
         PHRASE("core", "The signature's numbers are out of range, so this key did not make it.")},
        {Reason::KeyRestriction, PHRASE("core", "The key or an option does not allow this algorithm.")},
        {Reason::Malformed, PHRASE("core", "The record could not be read.")},
        {Reason::UnknownKey, PHRASE("core", "No key was found for this record.")},
        {Reason::BadKey, PHRASE("core", "The key cannot be used.")},
        {Reason::Unsupported, PHRASE("core", "The record uses something that Sigmill does not support.")},
        {Reason::TooLarge, PHRASE("core", "The record is larger than 16 MiB.")},
        {Reason::NotRsa, PHRASE("core", "The signature's algorithm is not checked.")},
        {Reason::Expired, PHRASE("core", "The signature is right, but the record's period has ended.")},
        {Reason::NotYetValid, PHRASE("core", "The signature is right, but the record's period has not begun.")},
        {Reason::Unsigned, PHRASE("core", "No signature covers it.")},
        {Reason::Revoked, PHRASE("core", "The signature is right, but the issuer has revoked the certificate.")},
        {Reason::BadPath, PHRASE("core", "The signature is right, but the certificate's path breaks a rule.")},
        {Reason::BrokenChain, PHRASE("core", "The zone's chain of names is broken.")},
    });
    const auto* found = std::ranges::find(details, reason, &std::pair<Reason, const char*>::first);
    return found != details.end() ? found->second
                                  : PHRASE("core", "The signature does not match this message and key.");
}

} // namespace

Note detailOf(const Chunk& chunk, const Record& record) {
    if (record.reason == Reason::UnknownKey && record.voucher != 0 && record.attemptCount > 0)
        return Note(PHRASE(
            "core", "The certificate or token that brings the signer's key is not valid under a key that counts."));
    const bool isForOtherOutcome = record.attemptCount > 0 && record.ifAccepted != Reason::None &&
                                   record.reason == (record.keyIsGuess ? record.ifAccepted : Reason::Mismatch);
    if (record.reason != Reason::None && record.detail != noIndex && !isForOtherOutcome)
        return chunk.details[record.detail];
    return Note(generalDetail(record.reason));
}

Row rowOf(const Chunk& chunk, const Record& record) {
    return {.source = chunk.sources[record.source],
            .line = record.line,
            .id = std::string(chunk.idOf(record)),
            .key = std::string(chunk.keyName(record)),
            .reason = record.reason,
            .detail = detailOf(chunk, record)};
}

} // namespace sigmill
