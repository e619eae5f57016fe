// NAME.sig beside NAME.
#include "formats/format_table.h"
#include "input/record_builder.h"
#include "syntax/asn1/der.h"
#include "syntax/asn1/object_scanner.h"
#include "syntax/cell_bytes.h"
#include "syntax/csv.h"
#include "syntax/refusal.h"
#include "system/input_file.h"

namespace sigmill {
namespace {

/// Ample for the longest signature, in hex and UTF-16.
constexpr std::size_t maxSignatureFile = std::size_t{64} << 10;

std::filesystem::path fileBesideSignature(const std::filesystem::path& path) {
    std::filesystem::path name = path;
    if (name.extension() == ".gz" || name.extension() == ".zst" || name.extension() == ".xz")
        name.replace_extension();
    return name.extension() == ".sig" || name.extension() == ".SIG" ? name.replace_extension()
                                                                    : std::filesystem::path();
}

/// No binary signature consists of hex or base64 digits alone, short of a chance of 2^-128.
std::optional<Bytes> signatureInText(std::string_view text) {
    // `openssl dgst -hex` writes "RSA-SHA2-256(NAME)= " first.
    constexpr std::string_view afterName = ")= ";
    if (const std::size_t at = text.rfind(afterName);
        at != std::string_view::npos && text.size() - at > RsaKey::minBits / 4)
        text.remove_prefix(at + afterName.size());
    // The dashes and words of an armoured signature are all base64url digits.
    if (text.starts_with(pemBegin))
        return std::nullopt;
    Bytes signature;
    const bool isText = decodeCell(trimmed(text), CellEncoding::HexOrBase64, false, signature);
    return isText ? std::optional(signature) : std::nullopt;
}

std::string storedBytes(const std::filesystem::path& path, const std::stop_token& stop) {
    InputFile file(path);
    std::string stored(std::min<std::uint64_t>(file.size().value_or(maxSignatureFile), maxSignatureFile) + 1, '\0');
    std::size_t size = 0;
    while (const std::size_t count = file.read(std::span(stored).subspan(size), stop))
        if ((size += count) > maxSignatureFile)
            throw Refusal(Reason::TooLarge, Note(PHRASE("core", "The file is far too long for a signature.")));
    stored.resize(size);
    return stored;
}

/// A binary signature can start like a compressed file or with a byte-order mark. It is taken for one only if it
/// decompresses, or decodes to a signature in text.
Bytes readDetachedSignature(const std::filesystem::path& path, const std::stop_token& stop) {
    std::string content = storedBytes(path, stop);
    try {
        const std::string decoded = Source(path).readAll(stop, maxSignatureFile);
        if (const auto signature = signatureInText(decoded))
            return *signature;
        if (content.find_first_of("\xef\xfe\xff") != 0)
            content = decoded;
    } catch (const Error&) {
        // Then the bytes on disk are the signature.
    }
    return {content.begin(), content.end()};
}

/// Names the other things that are kept in files called .sig.
void refuseOtherSignature(ByteView signature) {
    const bool isOpenPgp =
        signature.size() > 3 && (signature[0] == 0x89 || signature[0] == 0x88) &&
        (signature[0] == 0x88 ? signature[1] + 2U : (signature[1] * 256U + signature[2] + 3U)) == signature.size();
    if (isOpenPgp || asText(signature).starts_with(pemBegin))
        throw Refusal(Reason::Unsupported,
                      Note(PHRASE("core", "This is an OpenPGP, SSH or CMS signature. Sigmill reads a bare one, as "
                                          "openssl dgst -sign writes it.")));
    const auto header = derHeader(signature);
    if (header && startsAsDer(asText(signature)) && header->size + header->contentSize == signature.size() &&
        DerReader(signature).enter().nextIs(DerTag::Integer))
        throwNotRsaSignature();
}

void addDetachedRecord(const std::filesystem::path& path, RecordBuilder& records) {
    const std::filesystem::path signedFile = fileBesideSignature(path);
    const std::string id = signedFile.filename().string();
    const Place place{1, id};
    records.setSource(path.string());
    try {
        if (signedFile.empty())
            throw Error(Note(PHRASE("core", "A detached signature must be called NAME.sig and lie beside NAME.")));
        const Bytes signature = readDetachedSignature(path, records.stop());
        records.account(signature.size());
        if (signature.empty())
            throw Error(Note(PHRASE("core", "The signature file is empty.")));
        if (const KeySet* keys = records.keys().loaded(); keys == nullptr || keys->sized(signature.size()).empty())
            refuseOtherSignature(signature);
        records.add({.place = place,
                     .signature = signature,
                     .kind = Claim::Content::File,
                     .content = asBytes(signedFile.native())});
    } catch (const Error& error) {
        records.reject(place, reasonOf(error), error.note());
    }
}

class DetachedReader : public Reader {
public:
    explicit DetachedReader(std::vector<Source> files) : files_(std::move(files)) {}

    ReaderWork next(const Request& request) override {
        // The signed files may be large, so that even a few are worth spreading over the cores.
        const std::size_t share =
            std::clamp<std::size_t>(files_.size() / 64, 1, std::max<std::size_t>(request.wanted, 1));
        const std::size_t first = std::exchange(next_, std::min(next_ + share, request.fileCount));
        if (first == next_)
            return {};
        return [this, first, end = next_](RecordBuilder& records) {
            for (std::size_t index = first; index < end; ++index)
                if (records.takes(index))
                    addDetachedRecord(files_[index].path(), records);
        };
    }

private:
    std::vector<Source> files_;
    std::size_t next_ = 0;
};

} // namespace

const Format detachedFormat{
    .name = "detached",
    .recognises = [](const Sample& sample) { return !fileBesideSignature(sample.path).empty(); },
    .open = [](std::vector<Source> files, ReadContext&) -> std::unique_ptr<Reader> {
        return std::make_unique<DetachedReader>(std::move(files));
    },
    .takesAllFiles = true,
    .signedFile = fileBesideSignature,
};

} // namespace sigmill
