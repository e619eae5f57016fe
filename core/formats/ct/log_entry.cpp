#include "formats/ct/log_entry.h"

#include "base/byte_cursor.h"
#include "base/note.h"
#include "syntax/asn1/der.h"

namespace sigmill {
namespace {

constexpr std::size_t certificateLengthSize = 3;

/// Takes the fields of a TLS structure. Past the end they are empty.
class TlsFields {
public:
    explicit TlsFields(ByteView bytes) : rest_(bytes) {}

    bool isCut() const { return isCut_; }
    std::size_t left() const { return rest_.size(); }

    ByteView take(std::size_t size) {
        isCut_ |= size > rest_.size();
        const ByteView taken = rest_.first(isCut_ ? 0 : size);
        rest_ = rest_.subspan(isCut_ ? rest_.size() : size);
        return taken;
    }
    std::uint64_t number(std::size_t size) { return bigEndianNumber(take(size)); }
    /// What follows a length of `size` bytes.
    ByteView counted(std::size_t size) { return take(number(size)); }

private:
    ByteView rest_;
    bool isCut_ = false;
};

std::optional<std::uint64_t> leafIndexIn(ByteView extensions) {
    constexpr std::size_t indexSize = 5;
    for (TlsFields fields(extensions); fields.left() > 0;) {
        const std::uint64_t type = fields.number(1);
        if (const ByteView data = fields.counted(2); type == 0 && data.size() == indexSize)
            return bigEndianNumber(data);
    }
    return std::nullopt;
}

/// Returns whether it is a precertificate's.
bool readTimestampedEntry(TlsFields& fields, LogEntry& entry) {
    constexpr std::size_t timestampSize = 8;
    constexpr std::size_t issuerKeyHashSize = 32;
    fields.take(timestampSize);
    const std::uint64_t type = fields.number(2);
    if (type > 1)
        throw Error(Note(PHRASE("core", "The log entry is neither a certificate's nor a precertificate's.")));
    if (type == 1) {
        entry.issuerKeyHash = fields.take(issuerKeyHashSize);
        entry.loggedPart = fields.counted(certificateLengthSize);
    } else {
        entry.certificate = fields.counted(certificateLengthSize);
    }
    entry.index = leafIndexIn(fields.counted(2));
    return type == 1;
}

/// The next extension that a log copies as it is, or nothing.
std::string_view nextCopiedExtension(DerReader& extensions, bool keepsIssuer) {
    constexpr std::string_view poisonOid = "\x2b\x06\x01\x04\x01\xd6\x79\x02\x04\x03";
    constexpr std::string_view authorityKeyOid = "\x55\x1d\x23";
    while (!extensions.atEnd()) {
        const ByteView extension = extensions.take().content;
        if (const std::string_view oid = asText(DerReader(extension).take().content);
            oid != poisonOid && (keepsIssuer || oid != authorityKeyOid))
            return asText(extension);
    }
    return {};
}

} // namespace

std::size_t readTileEntry(ByteView bytes, LogEntry& entry) {
    entry = {};
    TlsFields fields(bytes);
    const bool isPrecertificate = readTimestampedEntry(fields, entry);
    entry.timestamped = bytes.first(bytes.size() - fields.left());
    if (isPrecertificate)
        entry.certificate = fields.counted(certificateLengthSize);
    entry.chain = fields.counted(2);
    return fields.isCut() ? 0 : bytes.size() - fields.left();
}

LogEntry readServedEntry(ByteView leafInput, ByteView extraData) {
    LogEntry entry;
    TlsFields leaf(leafInput);
    if (leaf.number(2) != 0)
        throw Error(Note(PHRASE("core", "The leaf_input is not a leaf of a version 1 log.")));
    const bool isPrecertificate = readTimestampedEntry(leaf, entry);
    if (leaf.isCut() || leaf.left() > 0)
        throw Error(Note(PHRASE("core", "The lengths in the entry's %1 do not add up."), "leaf_input"));
    if (extraData.empty() && isPrecertificate)
        throw Error(Note(PHRASE("core", "The entry lacks its extra_data, which holds the precertificate.")));
    if (extraData.empty())
        return entry;
    TlsFields extra(extraData);
    if (isPrecertificate)
        entry.certificate = extra.counted(certificateLengthSize);
    entry.chain = extra.counted(certificateLengthSize);
    if (extra.isCut() || extra.left() > 0)
        throw Error(Note(PHRASE("core", "The lengths in the entry's %1 do not add up."), "extra_data"));
    return entry;
}

std::vector<std::string> certificatesOf(ByteView chain, std::size_t most) {
    std::vector<std::string> certificates;
    for (TlsFields fields(chain); fields.left() > 0 && certificates.size() < most;)
        certificates.emplace_back(asText(fields.counted(certificateLengthSize)));
    return certificates;
}

bool isLoggedAsSigned(ByteView loggedPart, ByteView signedPart, ByteView finalIssuer) {
    // After the version, the serial number and the algorithm.
    constexpr int issuerPlace = 3;
    const bool keepsIssuer = finalIssuer.empty();
    try {
        DerReader whole(loggedPart);
        DerReader logged = whole.enter();
        DerReader original = DerReader(signedPart).enter();
        for (int place = 0; !original.atEnd() && !original.nextIs(DerTag::Explicit3); ++place) {
            const DerElement field = original.take();
            const DerElement copy = logged.take();
            if (place != issuerPlace || keepsIssuer ? asText(copy.whole) != asText(field.whole)
                                                    : asText(copy.content) != asText(finalIssuer))
                return false;
        }
        const auto extensionsOf = [](DerReader& fields) {
            return fields.atEnd() ? DerReader({}) : fields.enter(DerTag::Explicit3).enter();
        };
        DerReader loggedExtensions = extensionsOf(logged);
        DerReader originalExtensions = extensionsOf(original);
        while (!loggedExtensions.atEnd() || !originalExtensions.atEnd())
            if (nextCopiedExtension(loggedExtensions, keepsIssuer) !=
                nextCopiedExtension(originalExtensions, keepsIssuer))
                return false;
        return logged.atEnd() && whole.atEnd();
    } catch (const Error&) {
        return false;
    }
}

} // namespace sigmill
