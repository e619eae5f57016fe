#include "formats/sshsig/sshsig_records.h"

#include "base/byte_cursor.h"
#include "keys/curve_keys.h"
#include "keys/key_encodings.h"
#include "syntax/armour.h"
#include "syntax/refusal.h"
#include "syntax/text.h"
#include "system/paths.h"

namespace sigmill {
namespace {

constexpr std::string_view sshLabel = "SSH SIGNATURE";
constexpr std::string_view sshMagic = "SSHSIG";

[[noreturn]] void throwDamagedSshSignature() {
    throw Error(Note(PHRASE("core", "The SSH signature is damaged or cut short.")));
}

/// Exactly so many strings (RFC 4251, 5).
template <std::size_t count>
std::array<std::string_view, count> sshStrings(std::string_view bytes) try {
    ByteCursor fields(asBytes(bytes));
    std::array<std::string_view, count> strings;
    for (std::string_view& string : strings)
        string = asText(fields.take(fields.number(4)));
    if (!fields.rest().empty())
        throwDamagedSshSignature();
    return strings;
} catch (const Error&) {
    throwDamagedSshSignature();
}

/// What follows the magic and the version.
std::string sshSignatureFields(std::string_view file) {
    LineCursor lines(lineContent(file));
    lines.take();
    const Bytes blob = takeArmoured(lines, sshLabel);
    const std::string start = std::string(sshMagic).append("\0\0\0\1", 4);
    if (!lines.atEnd())
        throw Error(Note(PHRASE("core", "The file goes on after its signature.")));
    if (!asText(blob).starts_with(start))
        throwDamagedSshSignature();
    return std::string(asText(blob).substr(start.size()));
}

/// As OpenSSH, which takes RSA only with SHA-2.
AlgorithmChoice sshAlgorithm(std::string_view name, const PublicKey& key) {
    if (key.family() == Family::Rsa && (name == "rsa-sha2-256" || name == "rsa-sha2-512"))
        return {Scheme::Pkcs1, name.ends_with("256") ? Hash::Sha256 : Hash::Sha512};
    if (key.family() == Family::Ecdsa && name == "ecdsa-sha2-nistp" + std::to_string(key.bits()))
        return {Scheme::Ecdsa, factsOf(key.curve().curve).usualHash};
    if (key.family() == Family::Eddsa && name == "ssh-ed25519")
        return {Scheme::Eddsa};
    throw Refusal(Reason::KeyRestriction,
                  Note(PHRASE("core", "The signature's algorithm or hash does not suit its %1 key."), key.title()));
}

/// RFC 5656, 3.1.2.
Bytes sshEcdsaPair(std::string_view value, Curve curve) {
    const auto [r, s] = sshStrings<2>(value);
    const auto isPositive = [](std::string_view number) { return !number.empty() && (number.front() & 0x80) == 0; };
    auto pair = isPositive(r) && isPositive(s) ? pairOnCurve(curve, asBytes(r), asBytes(s)) : std::nullopt;
    if (!pair)
        throwDamagedSshSignature();
    return *std::move(pair);
}

/// ssh_config(5), PATTERNS.
bool matchesPatterns(std::string_view name, std::string_view patterns) {
    bool matches = false;
    for (std::size_t at = 0, end = 0; at < patterns.size(); at = end + 1) {
        end = std::min(patterns.find(',', at), patterns.size());
        const bool isNegated = patterns[at] == '!';
        std::string pattern;
        for (const char letter : patterns.substr(at, end - at).substr(isNegated ? 1 : 0))
            pattern.append(letter == '[' || letter == '\\' ? "\\" : "") += letter;
        if (matchesGlob(pattern, std::string(name))) {
            if (isNegated)
                return false;
            matches = true;
        }
    }
    return matches;
}

Reason sshTimeliness(const Signer& signer, const ReadOptions& options) {
    const auto time = options.documentTime();
    return time ? RecordBuilder::timelinessAt(*time, signer.notBefore, signer.notAfter) : Reason::None;
}

/// The line of an allowed_signers file that suits the signature best. Null for a key that has no such line.
const Signer* allowedSigner(const PublicKey& key, std::string_view space, RecordBuilder& builder) {
    const auto lines = builder.keys().signers(Signer::Tool::Ssh, asText(key.numbers()));
    const Signer* best = nullptr;
    for (const Signer& line : lines)
        if (line.refusal == Reason::None && matchesPatterns(space, line.namespaces) &&
            (best == nullptr || sshTimeliness(*best, builder.options()) != Reason::None))
            best = &line;
    if (best == nullptr && !lines.empty())
        throw Refusal(Reason::KeyRestriction,
                      lines.front().refusal != Reason::None
                          ? lines.front().why
                          : Note(PHRASE("core", "The key may not sign in the namespace %1."), excerpt(space)));
    return best;
}

/// The loaded key under its principals or its comment, with the fingerprint that ssh-keygen prints.
ChosenKeys sshKey(const KeyRef& key, std::string_view blob, const Signer* allowed, const AlgorithmChoice& choice,
                  RecordBuilder& builder) {
    std::string fingerprint = "SHA256:" + toBase64(digestOf(Hash::Sha256, asBytes(blob)).view());
    fingerprint.pop_back();
    const KeySet* loaded = builder.keys().loaded();
    if (loaded == nullptr)
        return builder.keys().own(key, fingerprint);
    const Candidate* same = loaded->find(*key);
    if (same == nullptr)
        return builder.keys().none(Note(PHRASE("core", "No loaded key is named %1."), fingerprint));
    // The builder words the refusal of a restricted key.
    if (!loaded->permit(*same, {choice.scheme.value_or(Scheme::Pkcs1), choice.hash.value_or(Hash::Sha256)}))
        return builder.keys().own(key);
    const std::string_view name = allowed != nullptr && !allowed->name.empty() ? allowed->name : loaded->name(*same);
    return keyOfSigner(builder, {.key = loaded->key(*same), .name = std::string(name) + " (" + fingerprint + ')'});
}

} // namespace

bool startsAsSshSignature(std::string_view head) {
    return firstArmourLabel(head) == sshLabel;
}

void addSshRecord(const SignatureFile& file, RecordBuilder& builder) {
    const std::string fields = sshSignatureFields(file.content);
    const auto [blob, space, reserved, hashName, signature] = sshStrings<5>(fields);
    if (space.empty() || space.find('\0') != std::string_view::npos || (hashName != "sha256" && hashName != "sha512"))
        throwDamagedSshSignature();
    if (blob.substr(0, 64).find("-cert-v01@") != std::string_view::npos)
        throw Refusal(Reason::Unsupported, Note(PHRASE("core", "The signer has an SSH certificate, which Sigmill does "
                                                               "not follow. Check it with ssh-keygen -Y verify.")));
    const KeyRef key = keyFromSshBlob(asBytes(blob));
    const auto [algorithmName, value] = sshStrings<2>(signature);
    const AlgorithmChoice algorithm = sshAlgorithm(algorithmName, *key);
    const Bytes pair = key->family() == Family::Ecdsa ? sshEcdsaPair(value, key->curve().curve) : Bytes();
    const Signer* allowed = allowedSigner(*key, space, builder);

    const std::string id = file.signedFile().filename().string();
    const ChosenKeys keys = sshKey(key, blob, allowed, algorithm, builder);
    const Hash hash = hashName == "sha256" ? Hash::Sha256 : Hash::Sha512;
    const Digest digest = keys.empty() ? Digest() : builder.messages().digestOfFile(file.beside, hash);
    // The namespace, the reserved field and the hash's name stand as in the signature, with their lengths.
    std::string message(sshMagic);
    message.append(blob.end(), hashName.end()).append(3, '\0').append(1, static_cast<char>(digest.size));
    message += asText(digest.view());

    const RecordFields shown{.subject = space};
    builder.add({.place = {.line = 1,
                           .id = id,
                           .ifAccepted = allowed != nullptr ? sshTimeliness(*allowed, builder.options()) : Reason::None,
                           .fields = builder.options().keepFields ? &shown : nullptr},
                 .signature = pair.empty() ? asBytes(value) : pair,
                 .signatureIsNumber = true,
                 .ecdsaForm = SignatureForm::Fixed,
                 .content = asBytes(message),
                 .algorithm = algorithm,
                 .keys = keys});
    builder.covers(file.beside);
}

} // namespace sigmill
