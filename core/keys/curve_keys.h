// What the formats share for keys on curves. The functions throw BadKey, Refusal or Error.
#pragma once

#include "crypto/public_key.h"

namespace sigmill {

/// The curve with that name or OID, as NIST, SEC, OpenSSL or OpenSSH spell it. Refuses any other as `not-rsa`.
Curve curveNamed(std::string_view name);

/// Two big-endian numbers, each at the curve's length. None if one is longer.
std::optional<Bytes> pairOnCurve(Curve curve, ByteView first, ByteView second);
/// From big-endian numbers, with or without leading zeros.
KeyRef keyFromCoordinates(Curve curve, ByteView x, ByteView y);

/// Whether the bytes have the length and first byte of an EdDSA key or a SEC 1 point.
bool looksLikePoint(ByteView bytes);
/// From such bytes, whose curve is not stated.
KeyRef keyFromPoint(ByteView point);

/// For an ECDSA signature in DER: the length of r and s on the smallest curve that holds them. Otherwise 0.
std::size_t sizeOfDerSignature(ByteView signature);

} // namespace sigmill
