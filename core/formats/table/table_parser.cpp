#include "formats/table/table_parser.h"

#include "base/excerpt.h"
#include "formats/token/jws_json.h"
#include "syntax/algorithm_name.h"
#include "syntax/asn1/cms.h"
#include "syntax/refusal.h"

#include <algorithm>

namespace sigmill {
namespace {

bool bringsKey(const TableRow& row) {
    return !row[Column::Modulus].empty() || !row[Column::Exponent].empty() || !row[Column::PublicKey].empty();
}

/// What follows a label such as `v1a,`, `vault:v1:` or `sha256=`. Empty if there is none.
std::string_view afterPrefix(std::string_view cell) {
    constexpr std::size_t longestPrefix = 24;
    constexpr std::size_t shortestSignature = 80;
    cell = trimmed(cell);
    const std::size_t end = cell.substr(0, longestPrefix).find_last_of(",:=");
    // Hex with colons has no label, however it is damaged.
    const bool isLabel = end != cell.npos && cell.find(':', end + 1) == cell.npos;
    return isLabel && cell.size() > end + shortestSignature ? cell.substr(end + 1) : "";
}

} // namespace

void TableParser::add(const TableLayout& layout, const TableRow& row) {
    if (!layout.conflict.empty()) {
        builder_.reject(placeOf(row), layout.conflictReason, layout.conflict);
    } else if (layout.kind == TableLayout::Kind::Signatures) {
        addSignature(layout, row);
        cover(row, layout.message);
    } else if (layout.kind == TableLayout::Kind::Tokens) {
        addToken(layout, row);
    } else {
        addCoin(row);
    }
}

void TableParser::add(const TableLayout& layout, const TableRow& row, const WholeRow& whole, const JsonValue* jws) {
    const std::size_t first = builder_.size();
    if (builder_.options().atLogged)
        tokens_.setLoggedTime(NamedCells::timeOf(whole));
    if (jws != nullptr) {
        addJws(layout, row, *jws);
    } else if (!named_.buildsMessage() || layout.kind != TableLayout::Kind::Signatures) {
        add(layout, row);
    } else {
        TableRow built = row;
        try {
            built[Column::Message] = named_.message(whole);
            add(layout, built);
        } catch (const Error& incomplete) {
            reject(row, incomplete.note());
        }
    }
    tokens_.setLoggedTime(std::nullopt);
    named_.describe(whole, layout, first);
}

void TableParser::cover(const TableRow& row, Column column) {
    if (column == Column::MessageFile && !row[column].empty())
        builder_.covers(folder_ / row[column]);
}

void TableParser::reject(const TableRow& row, Note why, Reason reason) {
    builder_.reject(placeOf(row), reason, std::move(why));
}

void TableParser::addSignature(const TableLayout& layout, const TableRow& row) {
    if (!readAlgorithm(row) || !survivedSpreadsheet(row, Column::Key)) [[unlikely]]
        return;
    const bool mayStayEncoded = layout.signature == Column::Signature && !bringsKey(row);
    const std::string_view base64 = mayStayEncoded ? plainBase64(row[Column::Signature]) : "";
    const auto addEncoded = [&](ByteView message) {
        return !base64.empty() && builder_.addEncoded(placeOf(row), algorithm_,
                                                      builder_.keys().soleKey(row[Column::Key]), message, base64);
    };
    if (layout.message == Column::Message && addEncoded(asBytes(row[Column::Message]))) [[likely]]
        return;
    Claim claim;
    claim.place = placeOf(row);
    claim.algorithm = algorithm_;
    claim.keyName = row[Column::Key];
    if (row[layout.signature].empty())
        return reject(row, Note(PHRASE("core", "The record's %1 is empty."), name(layout.signature)));
    const ReadOptions& options = builder_.options();
    const Scheme scheme = claim.algorithm.scheme.value_or(options.algorithm.scheme.value_or(Scheme::Pkcs1));
    const bool isNumber = options.padSignatures || scheme == Scheme::Raw || scheme == Scheme::Fdh;
    const auto encoding = layout.signature == Column::Signature ? CellEncoding::HexOrBase64 : CellEncoding::Base32;
    if ((base64.empty() && !decode(row, layout.signature, encoding, isNumber, signature_)) ||
        !readContent(row, layout.message, scheme == Scheme::Raw, claim))
        return;
    if ((claim.kind == Claim::Content::Message && addEncoded(claim.content)) ||
        (!base64.empty() && !decode(row, layout.signature, encoding, isNumber, signature_)))
        return;
    if (!isBareSignature(row))
        return;
    claim.signature = signature_;
    if (bringsKey(row))
        claim.keys = keyOfRow(row);
    builder_.add(claim);
}

void TableParser::addToken(const TableLayout& layout, const TableRow& row) {
    if (row[Column::Token].empty())
        return reject(row, Note(PHRASE("core", "The record's %1 is empty."), name(Column::Token)));
    const std::string_view token = bareToken(row[Column::Token]);
    std::optional<ByteView> detached;
    const bool isDetached = token.substr(token.find('.') + 1).starts_with('.');
    if (!isDetached || readDetachedPayload(layout, row, detached))
        tokens_.add(token, placeOf(row), {keyOfRow(row), row[Column::Key]}, detached);
    if (isDetached && layout.payload)
        cover(row, layout.payload->column);
}

void TableParser::addJws(const TableLayout& layout, const TableRow& row, const JsonValue& jws) {
    std::vector<JsonValue> signatures;
    try {
        signatures = signaturesOfJws(jws);
    } catch (const Error& error) {
        return reject(row, error.note());
    }
    for (const JsonValue& signature : signatures) {
        try {
            JwsParts parts = partsOfJws(jws, signature, jwsHeaders_);
            parts.signatureCount = signatures.size();
            if (!parts.payload.empty() || readDetachedPayload(layout, row, parts.detached))
                tokens_.add(parts, placeOf(row), {keyOfRow(row), row[Column::Key]});
            if (parts.payload.empty() && layout.payload)
                cover(row, layout.payload->column);
        } catch (const Error& error) {
            reject(row, error.note());
        }
    }
}

/// Leaves `payload` as it is if the row has no message.
bool TableParser::readDetachedPayload(const TableLayout& layout, const TableRow& row,
                                      std::optional<ByteView>& payload) {
    if (!layout.payload || row[layout.payload->column].empty())
        return true;
    Claim claim;
    if (!readContent(row, layout.payload->column, false, claim))
        return false;
    payload = claim.content;
    if (claim.kind != Claim::Content::File)
        return true;
    try {
        MessageDigests file(builder_.options().digests, builder_.stop());
        file.start(claim.content, true);
        const auto message = file.message(maxRecordBytes);
        if (!message)
            throw Refusal(Reason::TooLarge,
                          Note(PHRASE("core", "A detached payload may have %1 MiB at most."), maxRecordBytes >> 20));
        content_.assign(message->begin(), message->end());
        payload = content_;
        return true;
    } catch (const Error& error) {
        reject(row, error.note(), reasonOf(error));
        return false;
    }
}

bool TableParser::readAlgorithm(const TableRow& row) {
    constexpr std::array columns{Column::Scheme, Column::Hash, Column::Mgf1, Column::Salt};
    if (std::ranges::equal(columns, algorithmCells_,
                           [&](Column column, const std::string& cell) { return row[column] == cell; }))
        return true;
    AlgorithmChoice algorithm;
    const auto unknown = [&](Column column, Reason reason) {
        builder_.reject(placeOf(row), reason,
                        Note(PHRASE("core", "The record's %1 is %2, which Sigmill does not know."), name(column),
                             excerpt(row[column])));
        return false;
    };
    // Either cell may name a whole algorithm, as SHA256withRSA does.
    for (const Column column : {Column::Scheme, Column::Hash}) {
        const std::string_view cell = row[column];
        if (cell.empty())
            continue;
        AlgorithmChoice named = column == Column::Scheme ? AlgorithmChoice{.scheme = parseScheme(cell)}
                                                         : AlgorithmChoice{.hash = parseHash(cell)};
        if (!named.scheme && !named.hash)
            named = parseAlgorithmName(cell);
        if (!named.scheme && !named.hash)
            return unknown(column, Reason::Unsupported);
        if ((named.scheme && algorithm.scheme && named.scheme != algorithm.scheme) ||
            (named.hash && algorithm.hash && named.hash != algorithm.hash)) {
            reject(row, Note(PHRASE("core", "The record's scheme is %1, but its hash is %2."),
                             excerpt(row[Column::Scheme]), excerpt(cell)));
            return false;
        }
        algorithm.scheme = named.scheme ? named.scheme : algorithm.scheme;
        algorithm.hash = named.hash ? named.hash : algorithm.hash;
    }
    if (!row[Column::Mgf1].empty() && !(algorithm.mgf1 = parseHash(row[Column::Mgf1])))
        return unknown(Column::Mgf1, Reason::Unsupported);
    if (!row[Column::Salt].empty() && !(algorithm.salt = parseSalt(row[Column::Salt])))
        return unknown(Column::Salt, Reason::Malformed);
    algorithm_ = algorithm;
    std::ranges::transform(columns, algorithmCells_.begin(), [&](Column column) { return row[column]; });
    return true;
}

bool TableParser::readContent(const TableRow& row, Column column, bool isNumber, Claim& claim) {
    if (column == Column::Message) {
        claim.content = asBytes(row[column]);
        return true;
    }
    if (column == Column::MessageFile) {
        messagePath_ = (folder_ / row[column]).string();
        claim.kind = Claim::Content::File;
        claim.content = asBytes(messagePath_);
        return true;
    }
    const CellEncoding encoding = column == Column::MessageHex      ? CellEncoding::Hex
                                  : column == Column::MessageBase64 ? CellEncoding::Base64
                                  : column == Column::MessageBase32 ? CellEncoding::Base32
                                                                    : CellEncoding::HexOrBase64;
    if (!decode(row, column, encoding, isNumber, content_))
        return false;
    claim.kind = column == Column::Digest ? Claim::Content::Digest : Claim::Content::Message;
    claim.content = content_;
    return true;
}

bool TableParser::decode(const TableRow& row, Column column, CellEncoding encoding, bool isNumber, Bytes& out) {
    if (decodeCell(row[column], encoding, isNumber, out))
        return true;
    if (const std::string_view bare = column == Column::Signature ? afterPrefix(row[column]) : "";
        !bare.empty() && decodeCell(bare, encoding, isNumber, out))
        return true;
    if (!survivedSpreadsheet(row, column))
        return false;
    const char* phrase = PHRASE("core", "The record's %1 is neither hex nor base64, or it is cut off.");
    if (encoding == CellEncoding::Base64)
        phrase = PHRASE("core", "The record's %1 is not base64, or it is cut off.");
    else if (encoding == CellEncoding::Base32)
        phrase = PHRASE("core", "The record's %1 is not Crockford base32, or it is cut off.");
    else if (decodeCell(row[column], CellEncoding::Hex, true, out))
        phrase = PHRASE("core",
                        "The record's %1 has an odd number of hex digits. It is cut off or has lost a leading zero.");
    else if (encoding == CellEncoding::Hex)
        phrase = PHRASE("core", "The record's %1 is not hex.");
    reject(row, Note(phrase, name(column)));
    return false;
}

bool TableParser::isBareSignature(const TableRow& row) {
    // DER's ECDSA signatures also start as a sequence, but are short.
    constexpr std::size_t longestEcdsa = 139;
    if (signature_.size() <= longestEcdsa || signature_[0] != 0x30 || !startsAsSignedData(signature_))
        return true;
    builder_.reject(
        placeOf(row), Reason::Unsupported,
        Note(PHRASE(
            "core",
            "The signature is CMS, which is read only from a file. Save the message as NAME, and the signature as NAME.p7s.")));
    return false;
}

bool TableParser::survivedSpreadsheet(const TableRow& row, Column column) {
    if (!isScientific(trimmed(row[column])))
        return true;
    reject(row, spreadsheetDamage(name(column), row[column]));
    return false;
}

std::optional<ChosenKeys> TableParser::keyOfRow(const TableRow& row) {
    if (!bringsKey(row))
        return std::nullopt;
    keyCells_.clear();
    for (const Column column : {Column::Modulus, Column::Exponent, Column::PublicKey})
        keyCells_.append(row[column]).append(std::to_string(row[column].size())).push_back('\0');
    const RowKey& own = rowKeys_.get(keyCells_, [&] { return readKey(row); });
    if (!own.key.key)
        return builder_.keys().none(own.missing.why, own.missing.reason);
    const std::string_view name = row[Column::Key];
    const ChosenKeys chosen = builder_.keys().own(
        own.key.key, name.empty() || holdsToken(name) ? own.fingerprint : name, own.key.restriction);
    const Family family = own.key.key->family();
    if (chosen.empty() && family != Family::Rsa && !builder_.checks(family))
        return builder_.keys().none(skippedNote(own.key.key->title()), Reason::NotRsa);
    return chosen;
}

TableParser::RowKey TableParser::readKey(const TableRow& row) {
    try {
        RowKey own;
        if (row[Column::PublicKey].empty())
            own.key.key = keyFromHex(row[Column::Modulus], row[Column::Exponent]);
        else if (row[Column::Modulus].empty())
            own.key = parsePublicKey(row[Column::PublicKey]);
        else
            throw Error(Note(PHRASE("core", "The record has both %1 and %2. Keep one of them."), name(Column::Modulus),
                             name(Column::PublicKey)));
        own.fingerprint = own.key.key->fingerprint();
        return own;
    } catch (const Error& unreadable) {
        const Note& why = unreadable.note();
        if (reasonOf(unreadable) == Reason::NotRsa && why.values.size() == 1)
            return {.missing = {Reason::NotRsa, skippedNote(why.values.front())}};
        const bool skipsCurves = !builder_.checks(Family::Ecdsa) && !builder_.checks(Family::Eddsa);
        return {.missing = {skipsCurves && dynamic_cast<const BadCurveKey*>(&unreadable) != nullptr
                                ? Reason::NotRsa
                                : reasonOf(unreadable),
                            why}};
    }
}

} // namespace sigmill
