#pragma once

#include "base/bytes.h"
#include "files/text_window.h"

namespace sigmill {

/// A PEM block or a DER element as it stands in its file.
struct EncodedObject {
    enum class Form : std::uint8_t {
        Der,
        Pem,
        /// Its beginning or its end is missing.
        Broken,
        /// The file ends inside it.
        CutOff,
        TooLarge,
        /// Binary data where the text between PEM blocks would be.
        Stray,
    };

    Form form = Form::Der;
    /// The line of a PEM block, or the place of a DER element, from 1.
    std::uint64_t line = 0;
    std::string_view label;
    std::string_view body;

    /// The DER, decoded into `storage` if need be. Throws Error or Refusal.
    ByteView der(Bytes& storage) const;
};

/// Finds the objects in a file of DER elements, or of PEM blocks with any text between them, in bounded memory.
class ObjectScanner {
public:
    explicit ObjectScanner(TextWindow& window);

    /// Its views are valid until the next call.
    std::optional<EncodedObject> next();

private:
    std::optional<EncodedObject> nextDer();
    std::optional<EncodedObject> nextPem();
    bool skipToMarker();

    TextWindow& window_;
    bool isDer_;
    std::uint64_t count_ = 0;
    /// Where binary data was passed on the way to a marker, or 0.
    std::uint64_t strayLine_ = 0;
    /// The next END line belongs to a block that was given up.
    bool endIsDue_ = false;
};

/// Base64 as people paste it: wrapped, indented, or with the escapes of a string literal.
bool fromPastedBase64(std::string_view text, Bytes& out);

inline constexpr std::string_view pemBegin = "-----BEGIN ";

} // namespace sigmill
