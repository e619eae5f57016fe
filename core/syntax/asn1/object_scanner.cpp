#include "syntax/asn1/object_scanner.h"

#include "base/encoding.h"
#include "base/pem_lines.h"
#include "syntax/asn1/cms.h"
#include "syntax/csv.h"
#include "syntax/refusal.h"

#include <algorithm>
#include <utility>

namespace sigmill {
namespace {

constexpr std::string_view pemDashes = "-----";
constexpr std::string_view pemEnd = "-----END ";
constexpr std::size_t noMarker = std::string_view::npos;
constexpr std::size_t longestPemLine = 80;
/// Enough to hold a CRL up to its first date.
constexpr std::size_t crlOpening = 4096;

using Form = EncodedObject::Form;

std::size_t findPemMarker(std::string_view text, std::size_t from) {
    for (std::size_t at = text.find(pemDashes, from); at != noMarker; at = text.find(pemDashes, at + 1))
        if (text.substr(at).starts_with(pemBegin) || text.substr(at).starts_with(pemEnd))
            return at;
    return noMarker;
}

/// The tag of an INTEGER or an OBJECT IDENTIFIER: every key and certificate has one, and no text has.
std::size_t findDerTag(std::string_view text) {
    return std::min(text.find('\2'), text.find('\6'));
}

/// The size of the CRL that starts so, if it is too long to be read as other objects are. Otherwise 0.
std::size_t largeCrlSize(ByteView start) {
    const auto header = derHeader(start);
    const std::size_t size = header ? header->size + header->contentSize : 0;
    return size > maxRecordBytes / 2 && size <= maxCrlBytes && startsAsCrl(start) ? size : 0;
}

/// Where a long text can be cut without cutting a wrapped signature: after a line such as "Serial Number: 01".
std::size_t endOfLastField(std::string_view text) {
    const std::size_t colon = text.substr(0, text.rfind('\n') + 1).rfind(':');
    return colon == noMarker ? noMarker : text.find('\n', colon) + 1;
}

/// How much of a text that starts with an END marker belongs to that.
std::size_t endLineSize(std::string_view text) {
    const std::string_view line = text.substr(0, longestPemLine);
    const std::size_t dashes = line.substr(0, line.find('\n')).find(pemDashes, pemEnd.size());
    if (dashes == noMarker)
        return pemEnd.size();
    return line.substr(dashes).starts_with(pemBegin) ? dashes : dashes + pemDashes.size();
}

bool startsAsBareObject(std::string_view text) {
    return startsAsBareX509(text) || startsAsBareSignedData(text);
}

} // namespace

ByteView EncodedObject::der(Bytes& storage) const {
    if (form == Form::Der)
        return asBytes(body);
    if (form == Form::TooLarge)
        throw Refusal(
            Reason::TooLarge,
            Note(
                PHRASE(
                    "core",
                    "The PEM block or DER element is longer than %1 MiB, or %2 MiB for binary CMS, or %3 MiB for a CRL."),
                maxRecordBytes >> 20, maxDocumentBytes >> 20, maxCrlBytes >> 20));
    if (form == Form::Stray)
        throw Error(Note(PHRASE("core", "Binary data stands among the PEM blocks. Keep DER in a file of its own.")));
    if (form != Form::Pem)
        throw Error(
            Note(PHRASE("core", "The PEM block or DER element is incomplete: its start or its end is missing.")));
    if (fromPastedBase64(body, storage))
        return storage;
    if (body.find("Proc-Type: 4,ENCRYPTED") != std::string_view::npos)
        throwEncryptedKey();
    throw Error(Note(PHRASE("core", "The text between the BEGIN and END lines is not base64.")));
}

bool startsAsBareX509(std::string_view text) {
    constexpr std::size_t enoughDigits = 24;
    Bytes start;
    return fromBase64(trimmed(text).substr(0, enoughDigits), start) && startsAsDer(asText(start)) &&
           startsAsX509(start);
}

bool scansAsPem(std::string_view head) {
    return !startsAsDer(head.substr(0, longestPemLine)) && !startsAsBareObject(head.substr(0, longestPemLine));
}

std::size_t afterFirstEndLine(std::string_view text) {
    // Only a marker that starts its line is sure not to be part of another.
    const std::size_t at = text.find("\n-----END ");
    return at == noMarker || text.size() - at <= longestPemLine ? noMarker : at + 1 + endLineSize(text.substr(at + 1));
}

bool startsAsBareSignedData(std::string_view text) {
    constexpr std::size_t enoughDigits = 24;
    Bytes start;
    return fromBase64(trimmed(text).substr(0, enoughDigits), start) && startsAsSignedData(start);
}

ObjectScanner::ObjectScanner(TextWindow& window)
    : window_(window), mode_(startsAsDer(window.first(longestPemLine))          ? Mode::Der
                             : startsAsBareObject(window.first(longestPemLine)) ? Mode::Bare
                                                                                : Mode::Pem) {}

std::optional<EncodedObject> ObjectScanner::next() {
    if (mode_ != Mode::Pem && !window_.hasMore())
        return std::nullopt;
    return mode_ == Mode::Der ? nextDer() : mode_ == Mode::Bare ? nextBare() : nextPem();
}

void ObjectScanner::skipBlanks() {
    while (!window_.first(1).empty() &&
           (trimmed(window_.first(1)).empty() || (mode_ == Mode::Der && window_.view()[0] == 0)))
        window_.drop(1);
}

std::optional<EncodedObject> ObjectScanner::nextDer() {
    // An editor or `echo` may have added a line ending, and a signer that reserves room pads with zeros.
    skipBlanks();
    const std::string_view start = window_.first(longestPemLine);
    if (start.empty())
        return std::nullopt;
    EncodedObject object{.line = ++count_};
    if (start.starts_with("\x30\x80")) {
        takeIndefinite(object);
        return object;
    }
    const auto header = derHeader(asBytes(start));
    if (!header || DerTag{asBytes(start)[0]} != DerTag::Sequence) {
        // Nothing says where another element might begin. PEM blocks can still be found.
        mode_ = Mode::Pem;
        if (window_.first(pemBegin.size()) == pemBegin)
            return nextPem();
        object.form = Form::CutOff;
        return object;
    }
    const std::size_t size = header->size + header->contentSize;
    if (size > (startsAsSignedData(asBytes(start)) ? maxDocumentBytes : maxRecordBytes)) {
        takeLargeDer(size, object);
        return object;
    }
    object.body = window_.first(size);
    object.form = object.body.size() == size ? Form::Der : Form::CutOff;
    window_.drop(size);
    return object;
}

/// One that does not end takes the rest of its file with it.
void ObjectScanner::takeIndefinite(EncodedObject& object) {
    for (std::size_t wanted = Source::headSize; wanted <= maxDocumentBytes; wanted *= 2) {
        const std::string_view part = window_.first(wanted);
        const auto size = indefiniteSize(asBytes(part));
        if (size || part.size() < wanted) {
            object.form = size ? Form::Der : Form::CutOff;
            object.body = part.substr(0, size.value_or(0));
            return window_.drop(size.value_or(part.size()));
        }
    }
    object.form = Form::TooLarge;
    do
        window_.drop(window_.view().size());
    while (window_.grow());
}

void ObjectScanner::takeLargeDer(std::size_t size, EncodedObject& object) {
    const auto der = std::make_shared<Bytes>();
    const bool isKept = largeCrlSize(asBytes(window_.first(crlOpening))) != 0;
    der->reserve(isKept ? size : 0);
    do {
        const ByteView part = asBytes(window_.view().substr(0, size));
        if (isKept)
            der->insert(der->end(), part.begin(), part.end());
        window_.drop(part.size());
        size -= part.size();
    } while (size > 0 && window_.grow());
    object.form = size > 0 ? Form::CutOff : isKept ? Form::Der : Form::TooLarge;
    object.body = asText(*der);
    object.held = der;
}

std::optional<EncodedObject> ObjectScanner::nextBare() {
    skipBlanks();
    Bytes start;
    const bool isObject = startsAsBareObject(window_.first(longestPemLine)) && fromBase64(window_.first(8), start);
    if (isObject && isIndefinite(start)) {
        // Nothing tells where this one ends, so it must be the last.
        const std::string_view rest = window_.first(maxRecordBytes + 1);
        const EncodedObject object{rest.size() > maxRecordBytes ? Form::TooLarge : Form::Pem, window_.line(), {}, rest};
        window_.drop(rest.size());
        return object;
    }
    const auto header = isObject ? derHeader(start) : std::nullopt;
    if (!header || header->contentSize > maxRecordBytes) {
        mode_ = Mode::Pem;
        return nextPem();
    }
    // Only the length in its header tells where it ends.
    const bool mayBePadded = startsAsBareSignedData(window_.first(longestPemLine));
    std::size_t end = 0;
    std::size_t digitsLeft = ((header->size + header->contentSize) * 4 + 2) / 3;
    for (; end < 2 * maxRecordBytes && window_.first(end + 1).size() > end; ++end) {
        const std::string_view letter = window_.view().substr(end, 1);
        // Zeros that pad CMS are the digit A, with which no object starts.
        if (digitsLeft == 0 && letter != "=" && !(mayBePadded && (letter == "A" || trimmed(letter).empty())))
            break;
        digitsLeft -= digitsLeft > 0 && !trimmed(letter).empty() ? 1 : 0;
    }
    const EncodedObject object{
        digitsLeft == 0 ? Form::Pem : Form::CutOff, window_.line(), {}, window_.view().substr(0, end)};
    window_.drop(end);
    return object;
}

/// The short way, in one pass, for a certificate that follows an END line and is whole in the window.
std::optional<EncodedObject> ObjectScanner::takePlainCertificate() {
    constexpr std::string_view begin = "\n-----BEGIN CERTIFICATE-----";
    constexpr std::string_view end = "-----END CERTIFICATE-----";
    const std::string_view text = window_.view().substr(window_.view().starts_with('\r') ? 1 : 0, maxRecordBytes);
    if (!text.starts_with(begin))
        return std::nullopt;
    const auto [size, lineEnds] = measureUpToDash(text.substr(begin.size()));
    const std::string_view after = text.substr(begin.size() + size);
    if (!after.starts_with(end) || after.size() == end.size() ||
        (after[end.size()] != '\n' && after[end.size()] != '\r'))
        return std::nullopt;
    const std::uint64_t line = window_.line() + 1;
    window_.drop(static_cast<std::size_t>(after.data() - window_.view().data()) + end.size(), line + lineEnds);
    return EncodedObject{Form::Pem, line, "CERTIFICATE", text.substr(begin.size(), size)};
}

std::optional<EncodedObject> ObjectScanner::nextPem() {
    for (;;) {
        // A share ends only where no END line is due.
        endIsDue_ = endIsDue_ && window_.first(pemBegin.size()) != pemBegin;
        if (!endIsDue_ && !window_.hasMore())
            return std::nullopt;
        if (auto certificate = endIsDue_ ? std::nullopt : takePlainCertificate())
            return certificate;
        if (auto text = takeText())
            return text;
        if (window_.view().empty())
            return std::nullopt;
        if (window_.view().starts_with(pemBegin))
            return takeBlock();
        const EncodedObject loneEnd{Form::Broken, window_.line()};
        dropEndLine();
        if (!std::exchange(endIsDue_, false))
            return loneEnd;
    }
}

/// Gives none once the window is at a marker or at the file's end. Text before an END line is part of a damaged block,
/// and is not given.
std::optional<EncodedObject> ObjectScanner::takeText() {
    constexpr std::size_t longText = std::size_t{1} << 20;
    for (;;) {
        std::size_t end = findPemMarker(window_.view(), 0);
        const bool isPartOfBlock = end == noMarker ? endIsDue_ : window_.view().substr(end).starts_with(pemEnd);
        if (end == noMarker && window_.view().size() > longText)
            end = endOfLastField(window_.view());
        const bool isTooLarge = end == noMarker && window_.view().size() > maxRecordBytes;
        if (isTooLarge)
            end = window_.view().size() - pemBegin.size();
        else if (end == noMarker && window_.grow())
            continue;
        const EncodedObject text{Form::Text, window_.line(), {}, window_.view().substr(0, end)};
        if (text.body.empty())
            return std::nullopt;
        window_.drop(text.body.size());
        // A file can also be cut within a BEGIN line.
        const std::string_view lastLine = text.body.substr(text.body.rfind('\n') + 1);
        if (end == noMarker && !lastLine.empty() && lastLine.size() < text.body.size() &&
            pemBegin.starts_with(lastLine))
            return EncodedObject{Form::CutOff, window_.line()};
        if (isPartOfBlock || trimmed(text.body).empty())
            continue;
        if (const std::size_t tag = findDerTag(text.body); tag != noMarker)
            return EncodedObject{Form::Stray, text.line + static_cast<std::uint64_t>(
                                                              std::ranges::count(text.body.substr(0, tag), '\n'))};
        return isTooLarge ? EncodedObject{Form::TooLarge, text.line} : text;
    }
}

void ObjectScanner::dropEndLine() {
    window_.drop(endLineSize(window_.first(longestPemLine)));
}

EncodedObject ObjectScanner::takeBlock() {
    constexpr std::string_view crlBegin = "-----BEGIN X509 CRL-----";
    EncodedObject object{Form::Broken, window_.line()};
    endIsDue_ = true;
    if (window_.first(crlBegin.size()) == crlBegin) {
        const std::string_view start = window_.first(crlOpening).substr(crlBegin.size());
        Bytes der;
        if (const std::size_t size =
                fromPastedBase64(start.substr(0, start.rfind('\n')), der) ? largeCrlSize(der) : 0) {
            window_.drop(crlBegin.size());
            takeLargeBase64(size, object);
            return object;
        }
    }
    std::size_t end = findPemMarker(window_.view(), 1);
    while (end == noMarker && window_.view().size() <= maxRecordBytes && window_.grow())
        end = findPemMarker(window_.view(), 1);
    const std::string_view block = window_.view().substr(0, end);
    const std::size_t labelEnd = block.substr(0, longestPemLine).find(pemDashes, pemBegin.size());
    if (block.size() > maxRecordBytes) {
        object.form = Form::TooLarge;
    } else if (end == noMarker) {
        object.form = Form::CutOff;
    } else if (labelEnd != noMarker && window_.view().substr(end).starts_with(pemEnd)) {
        object.form = Form::Pem;
        object.body = block.substr(labelEnd + pemDashes.size());
    }
    if (labelEnd != noMarker)
        object.label = block.substr(pemBegin.size(), labelEnd - pemBegin.size());
    window_.drop(object.form == Form::TooLarge ? maxRecordBytes - pemBegin.size() : block.size());
    return object;
}

/// Decodes as it reads, so that the text is never held whole.
void ObjectScanner::takeLargeBase64(std::size_t size, EncodedObject& object) {
    const auto der = std::make_shared<Bytes>();
    der->reserve(size);
    std::string digits;
    Bytes decoded;
    for (bool isLast = false; !isLast;) {
        if (window_.first(1).empty()) {
            object.form = Form::CutOff;
            return;
        }
        const std::string_view part = window_.view().substr(0, window_.view().find('-'));
        isLast = part.size() < window_.view().size();
        for (CsvRows lines(part, 0); const auto line = lines.next();)
            digits += trimmed(*line);
        window_.drop(part.size());
        const std::size_t whole = isLast ? digits.size() : digits.size() / 4 * 4;
        if (!fromBase64(std::string_view(digits).substr(0, whole), decoded) || der->size() + decoded.size() > size)
            return;
        der->insert(der->end(), decoded.begin(), decoded.end());
        digits.erase(0, whole);
    }
    if (window_.first(pemEnd.size()) == pemEnd)
        object = {Form::Der, object.line, {}, asText(*der), der};
}

} // namespace sigmill
