#include "formats/ct/checkpoint.h"

#include "base/encoding.h"
#include "formats/ct/bookkeeping.h"
#include "input/record_builder.h"
#include "syntax/csv.h"
#include "syntax/number.h"

#include <algorithm>

namespace sigmill {
namespace {

constexpr std::size_t keyIdSize = 4;

/// What the log's signature starts with (static-ct-api, "Checkpoints").
std::string noteKeyIdOf(const std::string& origin, const PublicKey& key) {
    const std::string named = origin + "\n\x05" + std::string(asText(digestOf(Hash::Sha256, key.spki()).view()));
    return std::string(asText(digestOf(Hash::Sha256, asBytes(named)).view().first(keyIdSize)));
}

/// `signature` is a timestamp and a DigitallySigned, over a TreeHeadSignature (RFC 6962, 3.5).
void addTreeHead(const Checkpoint& checkpoint, ByteView signature, ChosenKeys keys, RecordBuilder& records) {
    constexpr std::size_t timestampSize = 8;
    constexpr std::size_t headSize = timestampSize + 4;
    // SHA-256 with RSA or ECDSA (RFC 5246, 7.4.1.4.1), and the signature's length.
    const ByteView head = signature.size() < headSize ? ByteView() : signature.subspan(timestampSize, 4);
    if (head.empty() || head[0] != 4 || (head[1] != 1 && head[1] != 3) ||
        std::size_t{head[2]} * 256 + head[3] != signature.size() - headSize)
        throw Error(Note(PHRASE("core", "The log's signature on the checkpoint is damaged.")));
    std::string message{'\0', '\1'};
    message += asText(signature.first(timestampSize));
    for (int shift = 56; shift >= 0; shift -= 8)
        message += static_cast<char>(checkpoint.size >> shift);
    message += asText(checkpoint.root);
    records.add({.place = {1, checkpoint.origin},
                 .signature = signature.subspan(headSize),
                 .ecdsaForm = SignatureForm::Der,
                 .content = asBytes(message),
                 .algorithm = {.scheme = head[1] == 1 ? Scheme::Pkcs1 : Scheme::Ecdsa, .hash = Hash::Sha256},
                 .keys = keys});
}

} // namespace

std::optional<Checkpoint> parseCheckpoint(std::string_view text) {
    constexpr std::string_view dash = "\xe2\x80\x94 ";
    std::vector<std::string_view> lines;
    for (CsvRows rows(text, 0); const auto line = rows.next();)
        lines.push_back(*line);
    // The origin, the size and the root. The blank line after them is no row.
    constexpr std::size_t headLines = 3;
    const auto size = lines.size() > headLines ? parseNumber<std::uint64_t>(lines[1]) : std::nullopt;
    if (!size)
        return std::nullopt;
    Checkpoint checkpoint{std::string(lines[0]), *size};
    if (!fromBase64(lines[2], checkpoint.root) || checkpoint.root.size() != digestSize(Hash::Sha256))
        return std::nullopt;
    for (const std::string_view line : std::span(lines).subspan(headLines)) {
        const std::size_t gap = line.rfind(' ');
        Checkpoint::Signature& signature = checkpoint.signatures.emplace_back();
        if (!line.starts_with(dash) || std::ranges::count(line, ' ') != 2 ||
            !fromBase64(line.substr(gap + 1), signature.bytes))
            return std::nullopt;
        signature.name = line.substr(dash.size(), gap - dash.size());
    }
    return checkpoint;
}

std::optional<Checkpoint> readCheckpoint(const std::filesystem::path& log) {
    return parseCheckpoint(readLogFile(log / "checkpoint"));
}

std::vector<Candidate> logKeysOf(const ReadOptions& options) {
    std::vector<Candidate> keys;
    for (const Candidate& key : options.keys ? options.keys->all() : Candidates())
        if (!options.keys->hasName(key, NameKind::Subject))
            keys.push_back(key);
    return keys;
}

void addCheckpoint(std::string_view text, const std::string& file, RecordBuilder& records, Findings& findings) {
    const auto checkpoint = parseCheckpoint(text);
    if (!checkpoint)
        throw Error(changedWhileRead(file));
    const std::vector<Candidate> keys = logKeysOf(records.options());
    if (keys.empty())
        return findings.remark(Note(PHRASE("core", "To check who signed %1, add the log's key to --keys."), file));
    const KeySet& loaded = *records.options().keys;
    for (const Candidate& key : keys) {
        const std::string keyId = noteKeyIdOf(checkpoint->origin, *loaded.key(key));
        for (const auto& [name, bytes] : checkpoint->signatures)
            if (name == checkpoint->origin && asText(bytes).starts_with(keyId))
                return addTreeHead(*checkpoint, ByteView(bytes).subspan(keyIdSize),
                                   records.keys().from(loaded, {&key, 1}), records);
    }
    const std::string origin = excerpt(checkpoint->origin);
    records.reject({1, origin}, Reason::UnknownKey,
                   Note(PHRASE("core", "The key of the log %1 is not loaded. Add it to --keys."), origin)
                       .tagged(NoteTag::MissingKey));
}

} // namespace sigmill
