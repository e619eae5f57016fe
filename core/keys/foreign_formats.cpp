#include "keys/foreign_formats.h"

#include "syntax/asn1/cms.h"
#include "syntax/asn1/object_scanner.h"
#include "syntax/minisign.h"
#include "syntax/openpgp/packets.h"
#include "syntax/refusal.h"
#include "syntax/text.h"

namespace sigmill {
namespace {

using namespace std::string_view_literals;

bool holdsText(std::string_view head, std::string_view text) {
    return head.find(text) != std::string_view::npos;
}

/// Whether the first armoured block has a label that starts so.
bool isArmoured(std::string_view head, std::string_view label) {
    const std::size_t at = head.find(pemBegin);
    return at != std::string_view::npos && (at == 0 || head[at - 1] == '\n') &&
           head.substr(at + pemBegin.size()).starts_with(label);
}

/// The tag of the OpenPGP packet that `head` starts with, if it has a version in use.
openpgp::Tag openPgpPacket(std::string_view head) {
    const openpgp::PacketStart start = openpgp::startOf(asBytes(head));
    return start.version >= 3 && start.version <= 6 ? start.tag : openpgp::Tag{};
}

/// What follows the header of a DER or BER sequence, or nothing.
std::string_view insideSequence(std::string_view head) {
    if (head.starts_with("\x30\x80"))
        return head.substr(2);
    const auto header = derHeader(asBytes(head));
    return header && head.starts_with('\x30') ? head.substr(header->size) : "";
}

constexpr auto pkcs7Arc = "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07"sv;

bool isPkcs7(std::string_view head) {
    return insideSequence(head).starts_with(pkcs7Arc);
}

bool isPkcs12(std::string_view head) {
    constexpr auto version = "\x02\x01\x03"sv;
    const std::string_view inside = insideSequence(head);
    return inside.starts_with(version) && isPkcs7(inside.substr(version.size()));
}

struct ForeignFormat {
    bool (*recognises)(std::string_view head);
    const char* advice;
};

constexpr std::array foreignKeyFormats{
    ForeignFormat{
        [](std::string_view head) {
            return head.starts_with("\xfe\xed\xfe\xed") || head.starts_with("\xce\xce\xce\xce");
        },
        PHRASE("core", "This is a Java keystore. Convert it with: keytool -list -rfc -keystore FILE > keys.pem")},
    ForeignFormat{
        isPkcs12,
        PHRASE("core", "This is a PKCS#12 file. Convert it with: openssl pkcs12 -in FILE -nokeys -out keys.pem")},
    ForeignFormat{[](std::string_view head) { return startsAsSignedData(asBytes(head)); },
                  PHRASE("core", "This is a PKCS#7 bundle, which is read only as a file of its own.")},
    ForeignFormat{
        [](std::string_view head) {
            return openPgpPacket(head) == openpgp::Tag::SecretKey || isArmoured(head, "PGP PRIVATE KEY");
        },
        PHRASE("core", "This is an OpenPGP private key. Export its public half with: gpg --export NAME > key.gpg")},
    ForeignFormat{
        [](std::string_view head) { return isArmoured(head, "PGP PUBLIC KEY"); },
        PHRASE("core", "This is an OpenPGP key, which is read only from a file without other kinds of block.")},
    ForeignFormat{
        [](std::string_view head) { return head.starts_with("\x1e\xf1\xb5\xb0"); },
        PHRASE("core", "This is a PVK file. Convert it with: openssl rsa -inform pvk -in FILE -pubout -out key.pem")},
    ForeignFormat{
        startsAsCoseKey,
        PHRASE("core",
               "This is a COSE key, as WebAuthn has them, which Sigmill does not read. Load it as a JWK or as PEM.")},
    ForeignFormat{[](std::string_view head) { return head.starts_with("Private-key-format:"); },
                  PHRASE("core", "This is the private half of a DNSSEC key. Load the .key file beside it.")},
    ForeignFormat{[](std::string_view head) { return head.starts_with("untrusted comment:"); },
                  PHRASE("core", "This is a file of minisign or signify, but not its public key.")},
};

/// Whether the text is JSON in which all these strings stand, with their quotes.
bool isJsonWith(std::string_view head, std::initializer_list<std::string_view> strings) {
    return trimmed(head).find_first_of("{[") == 0 &&
           std::ranges::all_of(strings, [&](std::string_view string) { return holdsText(head, string); });
}

constexpr std::array foreignSignedFormats{
    // A bundle may hold an envelope, and so comes first.
    ForeignFormat{[](std::string_view head) {
                      return isJsonWith(head, {R"("verificationMaterial")"}) ||
                             isJsonWith(head, {R"("base64Signature")", R"("rekorBundle")"});
                  },
                  PHRASE("core", "This is a Sigstore bundle, which Sigmill does not check.")},
    ForeignFormat{[](std::string_view head) {
                      return isJsonWith(head, {R"("payloadType")", R"("payload")"});
                  },
                  PHRASE("core", "This is a DSSE envelope, as in-toto and SLSA use, which Sigmill does not check.")},
    ForeignFormat{[](std::string_view head) {
                      return isJsonWith(head, {R"("clientDataJSON")", R"("signature")"});
                  },
                  PHRASE("core", "This is a WebAuthn assertion, which Sigmill does not check.")},
    ForeignFormat{
        [](std::string_view head) {
            const openpgp::Tag packet = openPgpPacket(head);
            return packet == openpgp::Tag::Signature || packet == openpgp::Tag::OnePassSignature ||
                   isArmoured(head, "PGP SIGN") || isArmoured(head, "PGP MESSAGE");
        },
        PHRASE(
            "core",
            "This is an OpenPGP signature or signed text. Sigmill checks those of version 4, each whole in a file of its own.")},
    ForeignFormat{[](std::string_view head) { return isArmoured(head, "SSH SIGNATURE"); },
                  PHRASE("core", "This is an SSH signature. Sigmill checks it as NAME.sig beside NAME.")},
    ForeignFormat{
        [](std::string_view head) { return minisign::firstItem(head, minisign::signatureSize).has_value(); },
        PHRASE("core", "This is a signature of minisign or signify. Sigmill checks it as NAME.minisig or NAME.sig.")},
    ForeignFormat{
        [](std::string_view head) {
            return insideSequence(head).starts_with("\x0a\x01") || isArmoured(head, "OCSP RESPONSE");
        },
        PHRASE("core", "This is an OCSP response. Check it with: openssl ocsp -respin FILE -CAfile ISSUER.pem")},
    ForeignFormat{[](std::string_view head) {
                      return insideSequence(head).starts_with("\x30\x03\x02\x01\x00"sv) &&
                             isPkcs7(insideSequence(head).substr(5));
                  },
                  PHRASE("core", "This is an RFC 3161 time-stamp. Check it with openssl ts -verify.")},
    ForeignFormat{[](std::string_view head) { return isPkcs7(head) && !startsAsSignedData(asBytes(head)); },
                  PHRASE("core", "This is CMS or PKCS#7, but encrypted or otherwise not signed data. Open it with "
                                 "openssl cms.")},
    ForeignFormat{
        [](std::string_view head) { return isPkcs7(head) || isArmoured(head, "CMS") || isArmoured(head, "PKCS7"); },
        PHRASE("core", "This is CMS or PKCS#7. Read it with --format cms.")},
    ForeignFormat{[](std::string_view head) {
                      return holdsText(head, "Content-Type:") &&
                             (holdsText(head, "pkcs7-signature") || holdsText(head, "pkcs7-mime"));
                  },
                  PHRASE("core", "This is an S/MIME message. Check it with openssl cms -verify.")},
    ForeignFormat{[](std::string_view head) {
                      return trimmed(head).starts_with('<') && holdsText(head, "SignatureValue") &&
                             !holdsText(head, "EntityDescriptor");
                  },
                  PHRASE("core", "This is signed XML. Check it with xmlsec1 --verify.")},
    ForeignFormat{[](std::string_view head) {
                      return head.starts_with("\0\0\0\2\0\0\0\0"sv) || head.starts_with("\0\0\0\2\0\0\0\1"sv);
                  },
                  PHRASE("core",
                         "This is a zone in BIND's raw format. Convert it with: named-compilezone -f raw -i none "
                         "-o text.zone ORIGIN FILE")},
};

Note adviceFor(std::span<const ForeignFormat> formats, std::string_view head) {
    const auto format = std::ranges::find_if(formats, [&](const ForeignFormat& one) { return one.recognises(head); });
    return format == formats.end() ? Note() : Note(format->advice);
}

} // namespace

bool startsAsCoseKey(std::string_view head) {
    const ByteView bytes = asBytes(head);
    return bytes.size() > 3 && bytes[0] >= 0xa3 && bytes[0] <= 0xa8 && bytes[1] == 1 && bytes[2] >= 1 &&
           bytes[2] <= 3 && (bytes[3] == 2 || bytes[3] == 3 || bytes[3] == 0x20);
}

Note foreignKeys(std::string_view head) {
    return adviceFor(foreignKeyFormats, head);
}

void refuseForeignKeys(std::string_view head) {
    if (Note advice = foreignKeys(head); !advice.empty())
        throw Refusal(Reason::Unsupported, std::move(advice));
}

Note foreignSignedObject(std::string_view head) {
    return adviceFor(foreignSignedFormats, head);
}

void refuseForeignSignedObject(std::string_view head) {
    if (Note advice = foreignSignedObject(head); !advice.empty())
        throw Refusal(Reason::Unsupported, std::move(advice));
}

void refuseForeignBlock(std::string_view label) {
    if (!label.starts_with("PGP "sv) && !label.starts_with("SSH "sv))
        return;
    const std::string line = std::string(pemBegin).append(label);
    refuseForeignKeys(line);
    refuseForeignSignedObject(line);
}

} // namespace sigmill
