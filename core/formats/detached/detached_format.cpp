// A signature in a file of its own, such as NAME.sig beside NAME. Its content shows which tool made it.
#include "files/file_digests.h"
#include "files/stored_file.h"
#include "formats/format_table.h"
#include "formats/minisign/minisign_records.h"
#include "formats/openpgp/openpgp_records.h"
#include "formats/sshsig/sshsig_records.h"
#include "keys/curve_keys.h"
#include "keys/foreign_formats.h"
#include "syntax/asn1/object_scanner.h"
#include "syntax/cell_bytes.h"
#include "syntax/csv.h"
#include "syntax/openpgp/message.h"
#include "syntax/refusal.h"
#include "system/paths.h"

#include <algorithm>
#include <utility>

namespace sigmill {
namespace {

/// Ample for the longest signature, in hex and UTF-16.
constexpr std::size_t maxSignatureFile = std::size_t{64} << 10;
constexpr std::size_t shortestSignature = 64;

/// No binary signature consists of hex or base64 digits alone, short of a chance of 2^-128.
std::optional<Bytes> signatureInText(std::string_view text) {
    // `openssl dgst -hex` writes "RSA-SHA2-256(NAME)= " first. An earlier line may hold another signature.
    constexpr std::string_view afterName = ")= ";
    if (const std::size_t at = text.find(afterName);
        at != std::string_view::npos && text.size() - at > 2 * shortestSignature &&
        trimmed(text.substr(0, at)).find_first_of("\r\n") == std::string_view::npos)
        text.remove_prefix(at + afterName.size());
    // The dashes and words of an armoured signature are all base64url digits. Most binary ones soon show a control
    // character, which is far quicker than trying each spelling.
    if (text.starts_with(pemBegin) || std::ranges::any_of(asBytes(text), [](std::uint8_t byte) { return byte < '\t'; }))
        return std::nullopt;
    Bytes signature;
    const bool isText = decodeCell(trimmed(text), CellEncoding::HexOrBase64, false, signature);
    return isText ? std::optional(signature) : std::nullopt;
}

/// At most one byte more than a bare signature's file may have.
std::string storedStart(const Source& source, const RecordBuilder& records) {
    if (const auto kept = source.kept())
        return std::string(*kept);
    HashedFile file(source.path(), records.options().digests);
    std::string stored(std::min<std::uint64_t>(file.size().value_or(maxSignatureFile), maxSignatureFile) + 1, '\0');
    std::size_t size = 0;
    for (std::size_t count = 1; count > 0 && size < stored.size(); size += count)
        count = file.read(std::span(stored).subspan(size), records.stop());
    stored.resize(size);
    return stored;
}

using AddRecords = void (*)(const SignatureFile&, RecordBuilder&);

/// Null for a bare signature.
AddRecords toolOf(std::string_view head) {
    if (openpgp::startsAsMessage(head) || openpgp::holdsClearsigned(head))
        return addOpenPgpRecords;
    if (startsAsSshSignature(head))
        return addSshRecord;
    return startsAsMinisignSignature(head) ? addMinisignRecord : nullptr;
}

/// A binary signature can start like a compressed file or with a byte-order mark. It is taken for one only if it
/// decompresses, or decodes to a signature in text.
std::string readSignatureFile(Source& source, const RecordBuilder& records) {
    std::string stored = storedStart(source, records);
    const bool isLong = stored.size() > maxSignatureFile;
    if (toolOf(stored) != nullptr)
        return isLong ? source.readAll(records.stop(), openpgp::Message::maxContentBytes) : stored;
    if (isLong)
        throw Refusal(Reason::TooLarge, Note(PHRASE("core", "The file is far too long for a signature.")));
    // The first bytes of gzip, zstd and its skippable frames, xz, bzip2 and the byte-order marks.
    if (stored.find_first_of("\x1f(PQRSTUVWXYZ[\\]^_\xfd\x42\xef\xfe\xff") != 0)
        return stored;
    try {
        std::string decoded = source.readAll(records.stop(), maxSignatureFile);
        if (stored.find_first_of("\xef\xfe\xff") != 0 || signatureInText(decoded) || toolOf(decoded) != nullptr)
            return decoded;
    } catch (const Error&) {
        // Then the bytes on disk are the signature.
        source.close();
    }
    return stored;
}

/// NAME.sha256 is usually a checksum, which is text and shorter than any signature.
bool isSignatureNotChecksum(const std::filesystem::path& path) {
    constexpr std::size_t checksumDigits = 64;
    try {
        const std::string content = isFile(path) ? Source(path).readAll({}, maxSignatureFile) : "";
        const std::string_view firstWord = std::string_view(content).substr(0, content.find_first_of(" \t"));
        if (firstWord.size() == checksumDigits && signatureInText(firstWord))
            return false;
        if (const auto signature = signatureInText(content))
            return signature->size() >= shortestSignature;
        // Of random bytes 38% are printable, and of a checksum with its file's name nearly all.
        const auto isPrintable = [](char byte) { return byte >= ' ' && byte <= '~'; };
        return content.size() >= shortestSignature &&
               std::cmp_less(std::ranges::count_if(content, isPrintable), content.size() * 3 / 4);
    } catch (const std::exception&) {
        // Bytes that only start as a compressed file does.
        return sizeOfFile(path).value_or(UINT64_MAX) <= RsaKey::maxBits / 8;
    }
}

/// If the pair `isKnown` from the listing, the name is enough.
std::filesystem::path fileBesideSignature(const std::filesystem::path& path, bool isKnown) {
    const std::string& whole = textOf(path);
    std::string_view name = whole;
    const std::size_t start = name.find_last_of(pathSeparators) + 1;
    const auto dropExtension = [&](std::initializer_list<std::string_view> extensions) {
        const std::size_t dot = name.rfind('.');
        const bool has = dot != std::string_view::npos && dot > start &&
                         std::ranges::find(extensions, columnName(name.substr(dot))) != extensions.end();
        name = name.substr(0, has ? dot : name.size());
        return has;
    };
    dropExtension({".gz", ".zst", ".xz", ".bz2"});
    dropExtension({".b64", ".base64", ".hex"});
    // Keys and whole messages have OpenPGP's endings too.
    const bool isSignature = dropExtension({".asc", ".gpg", ".pgp", ".sign"})
                                 ? isKnown || isFile(name)
                                 : dropExtension({".sig", ".signature", ".minisig"}) ||
                                       (dropExtension({".sha256"}) && (isKnown || isSignatureNotChecksum(path)));
    return isSignature ? name : std::filesystem::path();
}

/// Random bytes can start as an OpenPGP packet does, but hardly with their own length.
void refuseOtherSignature(ByteView signature) {
    const bool isPacket = signature.size() > 3 && signature[0] >= 0x80;
    const std::size_t one = isPacket ? signature[1] + 2U : 0;
    const std::size_t two = isPacket ? signature[1] * 256U + signature[2] + 3U : 0;
    // RFC 9580, 4.2.1.2: the newer form of a length in two bytes is offset.
    constexpr std::size_t offset = 192 * 255;
    if (!isPacket || signature.size() == one || signature.size() == two || signature.size() + offset == two)
        refuseForeignSignedObject(asText(signature));
    if (asText(signature).starts_with(pemBegin))
        throw Refusal(Reason::Unsupported,
                      Note(PHRASE("core", "This is a PEM block. Sigmill reads a bare signature, as "
                                          "openssl dgst -sign writes it.")));
}

bool hasKeyOfSize(const KeySet* keys, ByteView signature) {
    return keys != nullptr &&
           std::ranges::any_of(std::array{Family::Rsa, Family::Ecdsa, Family::Eddsa}, [&](Family family) {
               return !keys->sized(keys->ofFamily(keys->bySize(), family), signature.size()).empty();
           });
}

void addBareSignature(const SignatureFile& file, RecordBuilder& records) {
    const std::string id = file.signedFile().filename().string();
    const std::optional<Bytes> decoded = signatureInText(file.content);
    const ByteView signature = decoded ? *decoded : asBytes(file.content);
    if (signature.empty())
        throw Error(Note(PHRASE("core", "The signature file is empty.")));
    const std::string& signedFile = textOf(file.beside);
    Claim claim{.place = {1, id}, .signature = signature, .kind = Claim::Content::File, .content = asBytes(signedFile)};
    if (!hasKeyOfSize(records.keys().loaded(), signature)) {
        refuseOtherSignature(signature);
        if (sizeOfDerSignature(signature) != 0) {
            claim.algorithm.scheme = Scheme::Ecdsa;
            claim.keys = records.keys().named({}, signature, false, Family::Ecdsa);
        }
    }
    records.add(claim);
    records.covers(file.beside);
}

void addDetachedRecords(Source& source, RecordBuilder& records) {
    const std::filesystem::path beside = fileBesideSignature(source.path(), source.signedBytes.has_value());
    if (source.signedBytes)
        records.messages().expectFile(beside);
    records.setSource(source.name());
    try {
        const std::string content = beside.empty() ? source.readAll(records.stop(), openpgp::Message::maxContentBytes)
                                                   : readSignatureFile(source, records);
        records.account(content.size());
        const AddRecords add = toolOf(content);
        (add != nullptr ? add : addBareSignature)({source.path(), content, beside}, records);
    } catch (const Error& error) {
        const std::string id = (beside.empty() ? source.path() : beside).filename().string();
        if (reasonOf(error) == Reason::NotRsa)
            records.skip({1, id}, error.note().values.at(0));
        else
            records.reject({1, id}, reasonOf(error), error.note());
        records.covers(beside);
    }
}

class DetachedReader : public Reader {
public:
    explicit DetachedReader(std::vector<Source> files) : files_(std::move(files)) {}

    ReaderWork next(const Request& request) override {
        // Even a few files are worth spreading over the cores.
        const std::size_t share =
            std::clamp<std::size_t>(files_.size() / 64, 1, std::max<std::size_t>(request.wanted, 1));
        const std::size_t first = next_;
        for (std::uint64_t bytes = 0;
             next_ < std::min(first + share, request.fileCount) && bytes < MessageDigests::fullBytes;)
            bytes += files_[next_++].signedBytes.value_or(0);
        if (first == next_)
            return {};
        return [this, first, end = next_](RecordBuilder& records) {
            for (std::size_t index = first; index < end; ++index)
                if (records.takes(index))
                    addDetachedRecords(files_[index], records);
        };
    }

private:
    std::vector<Source> files_;
    std::size_t next_ = 0;
};

} // namespace

const Format detachedFormat{
    .name = "detached",
    .recognises = [](const Sample& sample) { return !fileBesideSignature(sample.path, false).empty(); },
    .open = [](std::vector<Source> files, ReadContext&) -> std::unique_ptr<Reader> {
        return std::make_unique<DetachedReader>(std::move(files));
    },
    .takesAllFiles = true,
    .signedFile = [](const std::filesystem::path& path) { return fileBesideSignature(path, false); },
};

/// For the files that have no signature's name.
const Format openPgpFormat{
    .name = "openpgp",
    .recognises = [](const Sample& sample) { return openpgp::startsAsMessage(sample.head); },
    .resembles = [](const Sample& sample) { return openpgp::holdsClearsigned(sample.head); },
    .readWith = &detachedFormat,
};

} // namespace sigmill
