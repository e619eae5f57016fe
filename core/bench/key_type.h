#pragma once

#include "crypto/curves/curve.h"

namespace sigmill {

/// The kinds of key that test signatures are made with. Users choose one with `--algorithm`.
enum class KeyType : std::uint8_t { Rsa, P256, P384, Ed25519 };
inline constexpr std::array allKeyTypes{KeyType::Rsa, KeyType::P256, KeyType::P384, KeyType::Ed25519};

/// None for RSA.
std::optional<Curve> curveOf(KeyType type);
/// "rsa", "p256", "p384" or "ed25519".
std::string_view name(KeyType type);
/// "RSA", "P-256", "P-384" or "Ed25519".
std::string_view title(KeyType type);
std::optional<KeyType> parseKeyType(std::string_view text);

} // namespace sigmill
