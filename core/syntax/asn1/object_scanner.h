#pragma once

#include "base/bytes.h"
#include "files/text_window.h"
#include "syntax/asn1/pasted_base64.h"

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
        /// What stands between PEM blocks, unless it is blank. A long text comes in several parts.
        Text,
    };

    Form form = Form::Der;
    /// The line of a PEM block, or the place of a DER element, from 1.
    std::uint64_t line = 0;
    std::string_view label;
    std::string_view body;
    /// Holds the body of a large CRL, which is DER whatever its file has.
    std::shared_ptr<const Bytes> held;

    /// The DER, decoded into `storage` if need be. Throws Error or Refusal.
    ByteView der(Bytes& storage) const;
    bool hasOwnOrdinal() const { return form != Form::Text; }
};

/// A CRL may be this long in DER. Binary CMS ends at `maxDocumentBytes`, and all else at `maxRecordBytes`.
inline constexpr std::size_t maxCrlBytes = std::size_t{1} << 30;

/// Whether a text starts with a certificate, CRL or request in base64, without a BEGIN line.
bool startsAsBareX509(std::string_view text);
/// The same for signed CMS or a PKCS#7 bundle.
bool startsAsBareSignedData(std::string_view text);

/// Whether an ObjectScanner looks for nothing but PEM blocks in a file that starts so.
bool scansAsPem(std::string_view head);
/// A place in a part of such a file where it can be cut: the end of the first whole END line, or npos.
std::size_t afterFirstEndLine(std::string_view text);

/// Finds the objects in a file of DER elements, of certificates in bare base64, or of PEM blocks with any text between
/// them. It holds one at a time.
class ObjectScanner {
public:
    explicit ObjectScanner(TextWindow& window);
    /// For a file that `scansAsPem`, from its start or from after an END line.
    static ObjectScanner ofPem(TextWindow& window) { return {window, Mode::Pem}; }

    /// The next of the window's share. Its views are valid until the next call.
    std::optional<EncodedObject> next();

private:
    enum class Mode : std::uint8_t { Der, Bare, Pem };

    ObjectScanner(TextWindow& window, Mode mode) : window_(window), mode_(mode) {}
    std::optional<EncodedObject> nextDer();
    std::optional<EncodedObject> nextBare();
    std::optional<EncodedObject> nextPem();
    std::optional<EncodedObject> takePlainCertificate();
    std::optional<EncodedObject> takeText();
    EncodedObject takeBlock();
    void dropEndLine();
    void takeIndefinite(EncodedObject& object);
    void takeLargeDer(std::size_t size, EncodedObject& object);
    void takeLargeBase64(std::size_t size, EncodedObject& object);
    void skipBlanks();

    TextWindow& window_;
    Mode mode_;
    std::uint64_t count_ = 0;
    /// The next END line, and all before it, belong to the last block.
    bool endIsDue_ = false;
};

inline constexpr std::string_view pemBegin = "-----BEGIN ";

} // namespace sigmill
