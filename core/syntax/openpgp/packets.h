// OpenPGP's packets, and its public keys of version 4 (RFC 9580, 4 and 5.5).
#pragma once

#include "base/byte_cursor.h"
#include "crypto/public_key.h"

namespace sigmill::openpgp {

enum class Tag : std::uint8_t {
    Signature = 2,
    OnePassSignature = 4,
    SecretKey = 5,
    PublicKey = 6,
    Compressed = 8,
    Marker = 10,
    Literal = 11,
    Trust = 12,
    UserId = 13,
    PublicSubkey = 14,
};

struct Packet {
    Tag tag{};
    Bytes body;
};

/// Takes the packet at the start of `rest`. Throws Error.
Packet takePacket(ByteView& rest);

struct PacketStart {
    Tag tag{};
    /// The body's first byte, which is a version in most packets.
    std::uint8_t version = 0;
    /// All that follows that.
    ByteView rest;
};
/// Zeros unless the bytes start as a packet does.
PacketStart startOf(ByteView head);

[[noreturn]] void throwDamaged();

/// A number after its length in bits (3.2).
ByteView takeNumber(ByteCursor& fields);

/// The scheme of a public-key algorithm (9.1). Refuses any other as `not-rsa`.
Scheme schemeOf(unsigned algorithm);

/// The body of a public key or subkey packet.
struct KeyPacket {
    /// Throws Error, also for a version other than 4.
    explicit KeyPacket(ByteView body);
    /// Throws BadKey, Refusal or Error.
    KeyRef numbers() const;
    /// The last 8 bytes of the fingerprint.
    std::string id() const { return fingerprint.substr(fingerprint.size() - 8); }

    /// As signatures and the fingerprint hash it (5.2.4).
    Bytes framed;
    std::string fingerprint;
    std::int64_t created = 0;
};

/// A fingerprint or a key's id as GnuPG prints it.
std::string upperHex(std::string_view bytes);

} // namespace sigmill::openpgp
