#pragma once

#include "base/string_cache.h"
#include "input/record_builder.h"

namespace sigmill {

/// What a file's opening comments call its RSA signatures.
enum class CavpKind : std::uint8_t { Unnamed, Pkcs1, Pss, X931 };

/// What holds for every case until it is given again.
struct CavpSection {
    CavpKind kind = CavpKind::Unnamed;
    /// Shared, since each case has a copy.
    std::shared_ptr<const std::string> modulus = std::make_shared<const std::string>();
    std::shared_ptr<const std::string> exponent = modulus;
    /// From a heading such as [P-256,SHA-256]. Empty for RSA.
    std::string curve;
    std::string curveHash;
};

/// The values of one case, as its file has them.
struct CavpCase {
    /// 0 until the case has a field of its own.
    std::uint64_t line = 0;
    CavpSection section;
    std::optional<std::string> hash, salt, message, x, y, r, s;
    std::optional<bool> passes;
    /// It is no case, but other text that could hold a signature.
    bool isUnread = false;

    bool hasOwnOrdinal() const { return !isUnread; }
};

/// Adds or rejects it. `keys` saves making the same RSA key for every case.
void addCavpCase(const CavpCase& test, std::uint64_t ordinal, StringCache<KeyRef>& keys, RecordBuilder& records);

} // namespace sigmill
