#include "syntax/asn1/cms_file.h"

#include "syntax/asn1/object_scanner.h"
#include "syntax/refusal.h"
#include "syntax/text.h"

#include <deque>

namespace sigmill {
namespace {

int depthWithin(const SignedData& data) {
    constexpr int deepest = 8;
    if (data.depth == deepest)
        throw Refusal(
            Reason::TooLarge,
            Note(PHRASE("core", "The message is signed more than %1 times over, one within the other."), deepest));
    return data.depth + 1;
}

} // namespace

bool startsWithCmsLabel(std::string_view text) {
    return text.starts_with("CMS") || text.starts_with("PKCS7") || text.starts_with("PKCS #7");
}

bool startsAsCmsFile(std::string_view head) {
    const std::string_view text = trimmed(head);
    return startsAsSignedData(asBytes(head)) || startsAsBareSignedData(text) ||
           (text.starts_with(pemBegin) && startsWithCmsLabel(text.substr(pemBegin.size())));
}

void forEachMessageIn(const SignedData& data, const TakeSignedData& take) {
    constexpr std::size_t headSize = 256;
    if (!data.content || data.role != SignedData::Role::Message)
        return;
    std::string head;
    for (auto piece = data.content->begin(); piece != data.content->end() && head.size() < headSize; ++piece)
        head += asText(*piece).substr(0, headSize);
    const bool isFile = startsAsCmsFile(head);
    if (!isFile && !data.holdsSignedData())
        return;
    const auto offer = [&, depth = depthWithin(data)](SignedData inner) {
        inner.depth = depth;
        if (!inner.signers.empty() || inner.content)
            take(inner);
    };
    Bytes joined;
    const ByteView content = data.joinedContent(joined);
    // Without a ContentInfo (RFC 5652, 5.2). PKCS#7 also leaves out the sequence's header.
    if (!isFile)
        return offer(parseSignedDataFields(DerReader(content).nextIs(DerTag::Sequence)
                                               ? DerReader(content, DerReader::Rules::Ber).take().content
                                               : content));
    TextWindow text(asText(content));
    Bytes storage;
    for (ObjectScanner scanner(text); const auto object = scanner.next();)
        if (object->form != EncodedObject::Form::Text)
            if (const ByteView ber = object->der(storage); !startsAsX509(ber))
                offer(parseSignedData(ber));
}

void forEachAttachedTo(const SignedData& data, const TakeSignedData& take) {
    // Each countersignature costs a pass over the message's certificates.
    constexpr std::size_t most = 256;
    // Countersignatures on countersignatures have those certificates too, so they all come from one call.
    if (data.role == SignedData::Role::Countersignature)
        return;
    std::size_t count = 0;
    for (std::deque due(data.signers.begin(), data.signers.end()); !due.empty(); due.pop_front()) {
        SignerInfo signer;
        try {
            signer = parseSigner(due.front());
        } catch (const Error&) {
            // Its own record says so.
            continue;
        }
        for (const auto& [role, value] : signer.attached) {
            if (++count > most)
                throw Refusal(
                    Reason::TooLarge,
                    Note(PHRASE("core", "The message has more than %1 time-stamps and countersignatures."), most));
            SignedData inner = role == SignedData::Role::Countersignature
                                   ? data.countersigned(due.emplace_back(value), signer.signature)
                                   : parseSignedData(value.whole);
            if (inner.signers.empty())
                throw Error(Note(PHRASE("core", "The CMS object has content, but no signer.")));
            inner.depth = depthWithin(data);
            inner.role = role;
            inner.stamped = signer.signature;
            take(inner);
        }
    }
}

} // namespace sigmill
