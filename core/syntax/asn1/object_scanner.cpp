#include "syntax/asn1/object_scanner.h"

#include "base/encoding.h"
#include "syntax/asn1/der.h"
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

} // namespace

bool fromPastedBase64(std::string_view text, Bytes& out) {
    std::string digits;
    digits.reserve(text.size());
    // Whole lines first, since most text needs no more.
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        digits += line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    }
    if (fromBase64(digits, out))
        return true;

    constexpr std::string_view filler = " \t\r\n\\\"'\xc2\xa0";
    digits.clear();
    char previous = 0;
    for (const char c : text) {
        const bool isEscape = previous == '\\' && (c == 'n' || c == 'r' || c == 't');
        if (!isEscape && filler.find(c) == std::string_view::npos)
            digits += c;
        previous = c;
    }
    return fromBase64(digits, out);
}

ByteView EncodedObject::der(Bytes& storage) const {
    if (form == Form::Der)
        return asBytes(body);
    if (form == Form::TooLarge)
        throw Refusal(Reason::TooLarge, Note(PHRASE("core", "The PEM block or DER element is longer than %1 MiB."),
                                             maxRecordBytes >> 20));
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

ObjectScanner::ObjectScanner(TextWindow& window) : window_(window), isDer_(startsAsDer(window.first(16))) {}

std::optional<EncodedObject> ObjectScanner::next() {
    return isDer_ ? nextDer() : nextPem();
}

std::optional<EncodedObject> ObjectScanner::nextDer() {
    // An editor or `echo` may have added a line ending.
    while (!window_.first(1).empty() && trimmed(window_.first(1)).empty())
        window_.drop(1);
    const std::string_view start = window_.first(DerHeader::maxSize);
    if (start.empty())
        return std::nullopt;
    EncodedObject object{.line = ++count_};
    const auto header = derHeader(asBytes(start));
    if (!header || DerTag{asBytes(start)[0]} != DerTag::Sequence) {
        // Nothing says where another element might begin. PEM blocks can still be found.
        isDer_ = false;
        if (start == pemBegin.substr(0, start.size()) && window_.first(pemBegin.size()) == pemBegin)
            return nextPem();
        object.form = EncodedObject::Form::CutOff;
        return object;
    }
    std::size_t size = header->size + header->contentSize;
    if (size <= maxRecordBytes) {
        object.body = window_.first(size);
        object.form = object.body.size() == size ? EncodedObject::Form::Der : EncodedObject::Form::CutOff;
        window_.drop(size);
        return object;
    }
    do {
        const std::size_t passed = std::min(size, window_.view().size());
        window_.drop(passed);
        size -= passed;
    } while (size > 0 && window_.grow());
    object.form = size == 0 ? EncodedObject::Form::TooLarge : EncodedObject::Form::CutOff;
    return object;
}

bool ObjectScanner::skipToMarker() {
    for (;;) {
        const std::string_view text = window_.view();
        const std::size_t marker = findPemMarker(text, 0);
        const std::string_view passed =
            text.substr(0, marker != noMarker ? marker : text.size() - std::min(text.size(), pemBegin.size()));
        if (const std::size_t tag = findDerTag(passed); tag != noMarker && strayLine_ == 0)
            strayLine_ = window_.line() + static_cast<std::uint64_t>(std::ranges::count(passed.substr(0, tag), '\n'));
        window_.drop(passed.size());
        if (marker != noMarker)
            return true;
        if (!window_.grow())
            return false;
    }
}

std::optional<EncodedObject> ObjectScanner::nextPem() {
    using Form = EncodedObject::Form;
    for (;; window_.drop(pemEnd.size())) {
        const bool atMarker = skipToMarker();
        if (strayLine_ != 0)
            return EncodedObject{Form::Stray, std::exchange(strayLine_, 0)};
        if (!atMarker) {
            // A file can also be cut within a BEGIN line.
            const std::string_view last = window_.view().substr(window_.view().rfind('\n') + 1);
            const bool isCut = last.size() < window_.view().size() && !last.empty() && pemBegin.starts_with(last);
            window_.drop(window_.view().size());
            return isCut ? std::optional(EncodedObject{Form::CutOff, window_.line()}) : std::nullopt;
        }
        if (!std::exchange(endIsDue_, false) || !window_.view().starts_with(pemEnd))
            break;
    }
    EncodedObject object{Form::Broken, window_.line()};
    if (window_.view().starts_with(pemEnd)) {
        window_.drop(pemEnd.size());
        return object;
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
        object.label = block.substr(pemBegin.size(), labelEnd - pemBegin.size());
        object.body = block.substr(labelEnd + pemDashes.size());
    }
    window_.drop(object.form == Form::TooLarge ? maxRecordBytes - pemBegin.size() : block.size());
    endIsDue_ = true;
    return object;
}

} // namespace sigmill
