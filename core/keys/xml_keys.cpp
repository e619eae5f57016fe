// Keys in XML Signature's elements: .NET's RSAKeyValue, a KeyInfo, and SAML metadata.
#include "keys/curve_keys.h"
#include "keys/key_encodings.h"
#include "syntax/asn1/object_scanner.h"
#include "syntax/text.h"

#include <pugixml.hpp>

namespace sigmill {
namespace {

std::string_view localName(const pugi::xml_node& node) {
    const std::string_view name = node.name();
    return name.substr(name.find(':') + 1);
}

pugi::xml_node childNamed(const pugi::xml_node& node, std::string_view name) {
    return node.find_child([&](const pugi::xml_node& child) { return localName(child) == name; });
}

Bytes base64Within(const pugi::xml_node& node, std::string_view name) {
    Bytes bytes;
    if (!fromPastedBase64(childNamed(node, name).text().get(), bytes) || bytes.empty())
        throw Error(Note(PHRASE("core", "The XML element %1 is missing or is not base64."), name));
    return bytes;
}

/// What the elements around a key say of it.
struct XmlContext {
    std::string_view entity;
    std::string_view keyName;
    bool isForEncryption = false;
};

void readXmlKey(const pugi::xml_node& node, const XmlContext& context, ListedKey& listed) {
    listed.addLabel(context.keyName);
    listed.addLabel(context.entity);
    const std::string_view name = localName(node);
    if (name == "X509Certificate" || name == "DEREncodedKeyValue") {
        readKeyText(node.text().get(), listed);
    } else if (name == "ECKeyValue") {
        // Such as "urn:oid:1.3.132.0.34".
        const std::string_view uri = childNamed(node, "NamedCurve").attribute("URI").value();
        listed.key = makeCurveKey(curveNamed(uri.substr(uri.rfind(':') + 1)), base64Within(node, "PublicKey"));
    } else {
        listed.key = makeRsaKey(base64Within(node, "Modulus"), base64Within(node, "Exponent"));
    }
    if (context.isForEncryption)
        listed.restriction = Restriction::banned(Restriction::Ban::Encryption);
}

class XmlKeyLister {
public:
    XmlKeyLister(std::string_view text, KeyFile& file) : text_(text), file_(file) {}

    void walk(const pugi::xml_node& node, XmlContext context, unsigned depth) {
        constexpr unsigned maxDepth = 64;
        const std::string_view name = localName(node);
        if (depth > maxDepth)
            throw Error(Note(PHRASE("core", "The XML is nested more than %1 levels deep."), maxDepth));
        // The key in a document's own signature is its publisher's, and not one that it lists.
        if (name == "Signature")
            return;
        if (name == "EntityDescriptor")
            context.entity = node.attribute("entityID").value();
        else if (name == "KeyDescriptor")
            context.isForEncryption = std::string_view(node.attribute("use").value()) == "encryption";
        else if (name == "KeyInfo")
            context.keyName = trimmed(childNamed(node, "KeyName").text().get());
        if (name == "X509Certificate" || name == "DEREncodedKeyValue" || name == "ECKeyValue" ||
            childNamed(node, "Modulus"))
            file_.list(lineAt(node.offset_debug()), [&](ListedKey& listed) { readXmlKey(node, context, listed); });
        else
            for (const pugi::xml_node& child : node.children())
                walk(child, context, depth + 1);
    }

    /// Offsets must not fall from one call to the next.
    std::uint64_t lineAt(std::ptrdiff_t offset) {
        const std::string_view passed = text_.substr(counted_, static_cast<std::size_t>(offset) - counted_);
        counted_ += passed.size();
        return line_ += static_cast<std::uint64_t>(std::ranges::count(passed, '\n'));
    }

private:
    std::string_view text_;
    KeyFile& file_;
    std::size_t counted_ = 0;
    std::uint64_t line_ = 1;
};

} // namespace

bool startsAsXml(std::string_view head) {
    // PEM within other markup, as in an OpenVPN profile, is read as PEM.
    return trimmed(head).starts_with('<') && !startsAsPem(head);
}

void listXmlKeys(TextWindow& text, KeyFile& file) {
    // A federation's metadata is far longer than one key's text may be.
    const std::string_view whole = text.first(maxDocumentBytes + 1);
    if (whole.size() > maxDocumentBytes)
        throw Error(Note(PHRASE("core", "The XML is longer than %1 MiB."), maxDocumentBytes >> 20));
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(whole.data(), whole.size(), pugi::parse_default, pugi::encoding_utf8);
    XmlKeyLister lister(whole, file);
    if (!result)
        throw Error(Note(PHRASE("core", "The XML is damaged or cut short on line %1."), lister.lineAt(result.offset)));
    lister.walk(document, {}, 0);
}

} // namespace sigmill
