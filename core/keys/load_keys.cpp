#include "keys/load_keys.h"

#include "files/file_list.h"
#include "keys/foreign_formats.h"
#include "keys/key_file.h"
#include "syntax/asn1/der.h"
#include "syntax/asn1/object_scanner.h"
#include "syntax/signature_text.h"

namespace sigmill {
namespace {

struct KeyFileFormat {
    std::string_view title;
    bool (*recognises)(std::string_view head);
    void (*list)(TextWindow& text, KeyFile& file);
    bool hasRevocations = false;
};

/// The first that recognises a file reads it, so those that can hold PEM or OpenSSH lines come before them.
constexpr std::array keyFileFormats{
    KeyFileFormat{"DER", startsAsDer, listPemOrDerKeys},
    KeyFileFormat{"OpenPGP", startsAsOpenPgpKeys, listOpenPgpKeys, true},
    KeyFileFormat{"KRL", startsAsSshRevocations, refuseSshRevocations, true},
    KeyFileFormat{"minisign", startsAsMinisignKeys, listMinisignKeys},
    KeyFileFormat{"TAL", startsAsTal, listTalKey},
    KeyFileFormat{"PKCS#7", startsAsBareSignedData, listPemOrDerKeys},
    KeyFileFormat{"Windows blob", startsAsWindowsBlob, listWindowsBlob},
    KeyFileFormat{"XML", startsAsXml, listXmlKeys},
    KeyFileFormat{"trust anchors", startsAsBindAnchors, listBindAnchors},
    KeyFileFormat{"JSON", startsAsJsonKeys, listJsonKeys},
    KeyFileFormat{"S-expression", startsAsSexpKeys, listSexpKeys},
    KeyFileFormat{"CSV", startsAsKeyTable, listTableKeys},
    KeyFileFormat{"PEM", startsAsPem, listPemOrDerKeys},
    KeyFileFormat{"SSH2", startsAsSshBlocks, listSshBlocks},
    KeyFileFormat{"OpenSSH", startsAsSshKeys, listSshKeys},
    KeyFileFormat{"DKIM", startsAsDkimRecord, listDkimKey},
    KeyFileFormat{"DNSKEY", startsAsDnsKeys, listDnsKeys},
    KeyFileFormat{"base64", startsAsBareKey, listBareKeys},
    KeyFileFormat{"point", startsAsPoint, listBareKeys},
};

const KeyFileFormat* findKeyFileFormat(std::string_view head) {
    const auto* format = std::ranges::find_if(keyFileFormats, [&](const auto& one) { return one.recognises(head); });
    return format == keyFileFormats.end() ? nullptr : format;
}

bool mentionsAny(std::string_view head, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return head.find(word) != std::string_view::npos; });
}

bool hasSignatureBetweenBlocks(std::string_view head) {
    TextWindow text(head);
    for (ObjectScanner scanner(text); const auto object = scanner.next();)
        if (object->form == EncodedObject::Form::Text && couldHoldSignature(object->body))
            return true;
    return false;
}

void loadListedKeyFile(KeySetBuilder& keys, const ListedFile& file, const std::stop_token& stop,
                       const std::shared_ptr<FileDigests>& digests) {
    try {
        Source source(file.path, digests);
        TextWindow text(source, stop);
        KeyFile listed(keys, file.path);
        listKeyFile(text, listed);
    } catch (const Error& error) {
        keys.passOver({file.path.string(), file.path.filename().string(), reasonOf(error), error.note(),
                       isFatalToKeys(error, file.inFolder)});
    }
}

} // namespace

void listKeyFile(TextWindow& text, KeyFile& file) {
    const std::string_view head = text.first(Source::headSize);
    const KeyFileFormat* format = findKeyFileFormat(head);
    if (format == nullptr) {
        refuseForeignKeys(head);
        refuseForeignSignedObject(head);
    }
    if (format == nullptr && mentionsAny(text.view(), {"\"kty\""}))
        throw Error(Note(PHRASE("core", "Other text comes before its JSON. Remove all before the first bracket.")));
    try {
        if (format != nullptr)
            format->list(text, file);
    } catch (const Error& error) {
        file.finish();
        if (format->hasRevocations)
            throw Refusal(reasonOf(error), Note(error.note()).tagged(NoteTag::MayHideRevocation));
        throw;
    }
    if (!file.finish())
        throw Error(Note(
            PHRASE("core", "It holds no keys. Sigmill reads PEM, DER, JWK, JWKS, XML, SSH, OpenPGP and minisign keys, "
                           "S-expressions, DNSKEY and DS records, Taler's denominations, and tables with the "
                           "columns n and e or public_key.")));
}

std::shared_ptr<const KeySet> readKeyFiles(const std::vector<std::filesystem::path>& paths, std::stop_token stop,
                                           const std::shared_ptr<FileDigests>& digests) {
    KeySetBuilder builder;
    for (const ListedFile& file : listFiles(paths))
        loadListedKeyFile(builder, file, stop, digests);
    return std::move(builder).finish();
}

std::shared_ptr<const KeySet> loadKeys(const std::vector<std::filesystem::path>& paths, std::stop_token stop,
                                       const std::shared_ptr<FileDigests>& digests) {
    auto keys = readKeyFiles(paths, std::move(stop), digests);
    for (const PassedOverKey& file : keys->passedOver())
        if (file.isFatal)
            throw Error(aboutFile(file.source, file.why));
    if (!keys->empty() || !keys->digests().empty())
        return keys;
    if (keys->passedOver().empty() && !keys->crls().empty())
        throw Error(Note(PHRASE("core", "The key files hold only CRLs. Load their issuers' certificates too.")));
    if (keys->passedOver().empty())
        throw Error(Note(PHRASE("core", "No key files were found in %1."), paths.empty() ? "" : paths[0].string()));
    throw Error(aboutFile(keys->passedOver().front().source, keys->passedOver().front().why));
}

void addKeys(KeySetBuilder& keys, std::string_view content, const std::filesystem::path& fileName) {
    TextWindow text(content);
    KeyFile file(keys, fileName);
    listKeyFile(text, file);
}

std::optional<KeyFormat> recogniseKeys(std::string_view head) {
    const KeyFileFormat* format = findKeyFileFormat(head);
    // Any 32 bytes pass for a point, as a checksum does.
    if (format == nullptr || format->recognises == startsAsPoint || !foreignSignedObject(head).empty())
        return std::nullopt;
    if (format->recognises == startsAsPem && hasSignatureBetweenBlocks(head))
        return std::nullopt;
    if (format->list == listXmlKeys && !mentionsAny(head, {"Modulus", "X509Certificate", "ECKeyValue"}))
        return std::nullopt;
    if (format->list != listJsonKeys)
        return KeyFormat{format->title};
    // Any JSON is worth reading when it is given as keys, but most JSON holds none.
    if (mentionsAny(head, {"\"kty\"", "\"x5c\""}))
        return KeyFormat{"JWKS"};
    if (mentionsAny(head, {"\"n\"", "\"public_key\"", "\"denom_pub\"", "\"master_public_key\"", "\"rsa_pub\"",
                           "\"publicKey\"", "\"PublicKey\"", "org.keycloak.keys.KeyProvider", pemBegin}))
        return KeyFormat{format->title};
    return std::nullopt;
}

std::optional<KeyFormat> recogniseKeyFile(const std::filesystem::path& file) {
    try {
        return recogniseKeys(Source(file).head({}));
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace sigmill
