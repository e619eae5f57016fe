#include "keys/load_keys.h"

#include "files/file_list.h"
#include "keys/key_file.h"
#include "syntax/asn1/der.h"
#include "syntax/asn1/object_scanner.h"

namespace sigmill {
namespace {

struct KeyFileFormat {
    std::string_view title;
    bool (*recognises)(std::string_view head);
    void (*list)(TextWindow& text, KeyFile& file);
};

/// The first that recognises a file reads it, so those that can hold PEM or OpenSSH lines come before them.
constexpr std::array keyFileFormats{
    KeyFileFormat{"DER", startsAsDer, listPemOrDerKeys},
    KeyFileFormat{"JSON", startsAsJsonKeys, listJsonKeys},
    KeyFileFormat{"S-expression", startsAsSexpKeys, listSexpKeys},
    KeyFileFormat{"CSV", startsAsKeyTable, listTableKeys},
    KeyFileFormat{"PEM", startsAsPem, listPemOrDerKeys},
    KeyFileFormat{"OpenSSH", startsAsSshKeys, listSshKeys},
    KeyFileFormat{"DNSKEY", startsAsDnsKeys, listDnsKeys},
    KeyFileFormat{"base64", startsAsBareKey, listBareKeys},
};

const KeyFileFormat* findKeyFileFormat(std::string_view head) {
    const auto* format = std::ranges::find_if(keyFileFormats, [&](const auto& one) { return one.recognises(head); });
    return format == keyFileFormats.end() ? nullptr : format;
}

bool mentionsAny(std::string_view head, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return head.find(word) != std::string_view::npos; });
}

/// The keys before a damaged place stay listed.
void listKeyFile(KeySetBuilder& keys, TextWindow& text, const std::filesystem::path& path) {
    const KeyFileFormat* format = findKeyFileFormat(text.first(Source::headSize));
    if (format == nullptr && mentionsAny(text.view(), {"\"kty\""}))
        throw Error(Note(PHRASE("core", "Other text comes before its JSON. Remove all before the first bracket.")));
    KeyFile file(keys, path);
    try {
        if (format != nullptr)
            format->list(text, file);
    } catch (const Error&) {
        file.finish();
        throw;
    }
    if (!file.finish())
        throw Error(Note(PHRASE("core", "It holds no keys. Sigmill reads PEM, DER, JWK, JWKS, OpenSSH lines, "
                                        "S-expressions, DNSKEY records, Taler's denominations, and tables with the "
                                        "columns n and e or public_key.")));
}

void loadListedKeyFile(KeySetBuilder& keys, const ListedFile& file, const std::stop_token& stop) {
    try {
        Source source(file.path);
        TextWindow text(source, stop);
        listKeyFile(keys, text, file.path);
    } catch (const Error& error) {
        if (!file.inFolder)
            throw Error(aboutFile(file.path.string(), error.note()));
        keys.passOver({file.path.string(), file.path.filename().string(), Reason::Malformed, error.note()});
    }
}

} // namespace

std::shared_ptr<const KeySet> loadKeys(const std::vector<std::filesystem::path>& paths, std::stop_token stop) {
    KeySetBuilder builder;
    for (const ListedFile& file : listFiles(paths))
        loadListedKeyFile(builder, file, stop);
    auto keys = std::move(builder).finish();
    if (!keys->empty())
        return keys;
    if (keys->passedOver().empty())
        throw Error(Note(PHRASE("core", "No key files were found in %1."), paths.empty() ? "" : paths[0].string()));
    throw Error(aboutFile(keys->passedOver().front().source, keys->passedOver().front().why));
}

void addKeys(KeySetBuilder& keys, std::string_view content, const std::filesystem::path& fileName) {
    TextWindow text(content);
    listKeyFile(keys, text, fileName);
}

std::optional<KeyFormat> recogniseKeys(std::string_view head) {
    const KeyFileFormat* format = findKeyFileFormat(head);
    if (format == nullptr)
        return std::nullopt;
    if (format->list != listJsonKeys)
        return KeyFormat{format->title};
    // Any JSON is worth reading when it is given as keys, but most JSON holds none.
    if (mentionsAny(head, {"\"kty\"", "\"x5c\""}))
        return KeyFormat{"JWKS"};
    if (mentionsAny(head,
                    {"\"n\"", "\"public_key\"", "\"denom_pub\"", "\"master_public_key\"", "\"rsa_pub\"", pemBegin}))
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
