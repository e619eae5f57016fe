#pragma once

#include "rsa/key.h"
#include "rsa/verdict.h"

namespace sigmill {

/// Thrown by a parser for a key or a record that is something other than malformed.
class Refusal : public Error {
public:
    Refusal(Reason reason, Note note) : Error(std::move(note)), reason_(reason) {}
    Reason reason() const { return reason_; }

private:
    Reason reason_;
};

/// What a parser's error makes of its key or record.
inline Reason reasonOf(const Error& error) {
    if (const auto* refusal = dynamic_cast<const Refusal*>(&error))
        return refusal->reason();
    return dynamic_cast<const BadKey*>(&error) != nullptr ? Reason::BadKey : Reason::Malformed;
}

[[noreturn]] inline void throwNotRsaKey() {
    throw Refusal(Reason::NotRsa, Note(PHRASE("core", "The key is not an RSA key.")));
}

[[noreturn]] inline void throwEncryptedKey() {
    throw Refusal(
        Reason::Unsupported,
        Note(PHRASE("core", "The private key is encrypted. Load its public key or its certificate instead.")));
}

} // namespace sigmill
