#include "keys/private_keys.h"

#include "keys/key_file.h"
#include "syntax/csv.h"
#include "syntax/signature_text.h"

#include <algorithm>

namespace sigmill {
namespace {

/// As PEM, PuTTY, libgcrypt, key services, a JWK and XML name one. It may stand where no reader looks.
bool namesPrivateKey(std::string_view content) {
    // Any few letters may stand by chance in binary data.
    if (isBinary(content))
        return false;
    std::string text = columnName(content);
    std::erase_if(text,
                  [](char letter) { return letter == '_' || letter == '\n' || letter == '\r' || letter == '\t'; });
    return std::ranges::any_of(std::array{"privatekey", "privatelines", "\"d\":", "<d>", ":d>"},
                               [&](const char* word) { return text.find(word) != std::string::npos; });
}

} // namespace

bool holdsPrivateKey(std::string_view content) {
    KeySetBuilder keys;
    KeyFile file(keys, {});
    try {
        TextWindow text(content);
        listKeyFile(text, file);
    } catch (const Error&) {
        // The keys before the damage count.
    }
    return file.hasPrivateKey() || namesPrivateKey(content);
}

} // namespace sigmill
