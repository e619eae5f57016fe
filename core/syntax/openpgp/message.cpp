#include "syntax/openpgp/message.h"

#include "syntax/armour.h"
#include "syntax/refusal.h"
#include "syntax/text.h"

#include <isa-l/igzip_lib.h>

namespace sigmill::openpgp {
namespace {

constexpr std::string_view signatureLabel = "PGP SIGNATURE";
constexpr std::string_view clearsignedLabel = "PGP SIGNED MESSAGE";
constexpr std::string_view messageLabel = "PGP MESSAGE";

/// 9.4.
enum Compression : std::uint8_t { Uncompressed, Zip, Zlib };

/// Takes from `data`, and stops past `limit` bytes. None if the data is damaged or ends before that.
std::optional<Bytes> inflated(unsigned algorithm, ByteView& data, std::size_t limit) {
    const auto state = std::make_unique<inflate_state>();
    isal_inflate_init(state.get());
    state->crc_flag = algorithm == Zlib ? ISAL_ZLIB : ISAL_DEFLATE;
    state->next_in = const_cast<std::uint8_t*>(data.data());
    state->avail_in = static_cast<std::uint32_t>(data.size());
    Bytes plain;
    while (state->block_state != ISAL_BLOCK_FINISH && plain.size() <= limit) {
        constexpr std::uint32_t step = 16 << 10;
        plain.resize(plain.size() + step);
        state->next_out = &plain[plain.size() - step];
        state->avail_out = step;
        if (isal_inflate(state.get()) != ISAL_DECOMP_OK ||
            (state->avail_out > 0 && state->block_state != ISAL_BLOCK_FINISH))
            return std::nullopt;
        plain.resize(plain.size() - state->avail_out);
    }
    // ISA-L reads some bytes ahead.
    data = data.last(state->avail_in + static_cast<std::size_t>(state->read_in_length / 8));
    return plain;
}

/// 5.6.
Bytes decompressed(ByteView body) {
    if (body.empty())
        throwDamaged();
    if (body.front() == Uncompressed)
        return {body.begin() + 1, body.end()};
    if (body.front() > Zlib)
        throw Refusal(Reason::Unsupported, Note(PHRASE("core", "The OpenPGP message is compressed with neither ZIP nor "
                                                               "ZLIB. Check it with gpg --verify.")));
    ByteView data = body.subspan(1);
    auto plain = inflated(body.front(), data, Message::maxContentBytes);
    if (!plain)
        throwDamaged();
    if (plain->size() > Message::maxContentBytes)
        throw Refusal(Reason::TooLarge, Note(PHRASE("core", "The OpenPGP message holds more than %1 MiB. Sign so large "
                                                            "a file with a detached signature."),
                                             Message::maxContentBytes >> 20));
    // The packet may reach to the file's end, and so take in a further message.
    if (!data.empty())
        throwDamaged();
    return *std::move(plain);
}

void addSignature(Message& message, const Packet& packet, std::uint64_t line) {
    if (packet.tag != Tag::Signature)
        throwDamaged();
    if (message.signatures.size() == Message::maxSignatures)
        throw Refusal(Reason::TooLarge,
                      Note(PHRASE("core", "The file has more than %1 signatures."), Message::maxSignatures));
    message.signatures.push_back({Signature(packet.body), line});
}

/// Signatures around at most one literal packet, so that all of them are over the same data.
void readPackets(ByteView rest, std::uint64_t line, Message& message) {
    Bytes plain;
    if (startOf(rest).tag == Tag::Compressed) {
        plain = decompressed(takePacket(rest).body);
        if (!rest.empty())
            throwDamaged();
        rest = plain;
    }
    // GnuPG takes each one-pass packet for the promise of one signature after the data.
    std::ptrdiff_t promised = 0;
    while (!rest.empty()) {
        const Packet packet = takePacket(rest);
        if (packet.tag == Tag::OnePassSignature && !message.content && message.signatures.empty()) {
            ++promised;
        } else if (packet.tag == Tag::Literal && !message.content) {
            // 5.9: a format, a name and a date come first. They are not signed.
            const std::size_t start = packet.body.size() < 2 ? SIZE_MAX : 6U + packet.body[1];
            if (start > packet.body.size())
                throwDamaged();
            message.content.emplace(asText(packet.body).substr(start));
        } else if (packet.tag == Tag{1} || packet.tag == Tag{3}) {
            throw Refusal(Reason::Unsupported, Note(PHRASE("core", "The OpenPGP message is encrypted.")));
        } else if (packet.tag != Tag::Marker) {
            addSignature(message, packet, line);
            promised -= message.content ? 1 : 0;
        }
    }
    if (promised != 0)
        throwDamaged();
}

/// 7.1: any header but one that names hashes would be unsigned text that looks signed.
std::vector<Hash> takeHashHeaders(LineCursor& lines) {
    constexpr std::string_view header = "Hash:";
    std::vector<Hash> hashes;
    for (std::string_view line; !(line = trimmed(lines.take())).empty();) {
        const bool isHashes = line.starts_with(header);
        for (std::size_t at = isHashes ? header.size() : 0; at <= line.size();) {
            const std::size_t end = std::min(line.find(',', at), line.size());
            const auto hash = parseHash(trimmed(line.substr(at, end - at)));
            if (!isHashes || !hash)
                throw Refusal(Reason::Unsupported,
                              Note(PHRASE("core", "Line %1 is not signed, and names no hash that Sigmill supports."),
                                   lines.line()));
            hashes.push_back(*hash);
            at = end + 1;
        }
    }
    return hashes;
}

/// 7.2: without dash escapes and trailing blanks, and with CRLF between the lines.
void readClearsigned(LineCursor& lines, Message& message) {
    const std::vector<Hash> hashes = takeHashHeaders(lines);
    message.isClearsigned = true;
    message.contentLine = lines.line() + 1;
    std::string& text = message.content.emplace();
    for (std::string_view line; !(line = lines.take()).starts_with("-----") || armourLabel(line) != signatureLabel;) {
        if (lines.atEnd() || line.starts_with("-----"))
            throw Error(Note(PHRASE("core", "The signed text ends on line %1 without its signature."), lines.line()));
        line.remove_prefix(line.starts_with("- ") ? 2 : 0);
        text.append(lines.line() > message.contentLine ? "\r\n" : "")
            .append(line, 0, line.find_last_not_of(" \t\r") + 1);
    }
    const std::uint64_t line = lines.line();
    const Bytes packets = takeArmoured(lines, signatureLabel);
    for (ByteView rest = packets; !rest.empty();) {
        addSignature(message, takePacket(rest), line);
        Signature& signature = message.signatures.back().signature;
        if (signature.unsupported.empty() && !hashes.empty() && std::ranges::count(hashes, signature.hash) == 0)
            throw Error(Note(PHRASE("core", "The signature's hash is not the one that the text's header names.")));
    }
}

void readArmouredMessage(std::string_view file, Message& message) {
    for (LineCursor lines(file); !lines.atEnd();) {
        const std::string_view line = lines.take();
        const std::string label = armourLabel(line);
        // Only detached signatures may have several blocks.
        const bool isFirst = message.signatures.empty() && !message.content;
        if (isFirst && label == clearsignedLabel) {
            readClearsigned(lines, message);
        } else if ((isFirst && label == messageLabel) || (!message.content && label == signatureLabel)) {
            const std::uint64_t first = lines.line();
            readPackets(takeArmoured(lines, label), first, message);
            if (label == signatureLabel && message.content)
                throwDamaged();
        } else if (message.strayLine == 0 && !lineContent(line).empty()) {
            message.strayLine = lines.line();
        }
    }
}

/// Any file may start with a packet's first bytes by chance, so this looks further.
bool startsAsPackets(ByteView head) try {
    const auto [tag, version, fields] = startOf(head);
    if (tag == Tag::Compressed && (version == Zip || version == Zlib)) {
        // GnuPG gives this packet no length, and other programs give it in parts.
        ByteView data = head.subspan(head.front() == 0xa3 ? 2 : 1 + asText(head).find(static_cast<char>(version), 2));
        const auto plain = inflated(version, data, 0);
        return plain && startOf(*plain).tag != Tag::Compressed && startsAsPackets(*plain);
    }
    if (tag == Tag::OnePassSignature && version == 3)
        return takePacket(head).body.size() == 13 && startOf(head).tag != Tag{};
    return tag == Tag::Signature && version == 4 && Signature(takePacket(head).body).created != 0;
} catch (const Error&) {
    return false;
}

} // namespace

bool startsAsMessage(std::string_view head) {
    const std::string label = firstArmourLabel(head);
    return label == signatureLabel || label == clearsignedLabel || label == messageLabel ||
           startsAsPackets(asBytes(head));
}

bool holdsClearsigned(std::string_view head) {
    return anyArmourLabel(head) == clearsignedLabel;
}

Message parseMessage(std::string_view file) {
    Message message;
    if (firstArmourLabel(file).empty() && startsAsPackets(asBytes(file)))
        readPackets(asBytes(file), 1, message);
    else
        readArmouredMessage(file, message);
    if (message.signatures.empty())
        throw Refusal(Reason::Unsigned, Note(PHRASE("core", "The OpenPGP message has no signature.")));
    return message;
}

} // namespace sigmill::openpgp
