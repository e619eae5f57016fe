// What stands before the key on a line of an allowed_signers file; see ssh-keygen(1).
#include "base/excerpt.h"
#include "keys/key_encodings.h"
#include "keys/signers.h"
#include "syntax/text.h"
#include "syntax/time.h"

#include <cctype>

namespace sigmill {
namespace {

/// Takes up to the first of the `ends` that is not within quotes.
std::string_view takeSshField(std::string_view& text, std::string_view ends) {
    std::size_t end = 0;
    for (bool isQuoted = false; end < text.size() && (isQuoted || ends.find(text[end]) == std::string_view::npos);
         ++end)
        isQuoted = isQuoted != (text[end] == '"');
    const std::string_view field = text.substr(0, end);
    text = trimmed(text.substr(std::min(end + 1, text.size())));
    return field;
}

std::string_view withoutQuotes(std::string_view text) {
    return text.size() >= 2 && text.starts_with('"') && text.ends_with('"') ? text.substr(1, text.size() - 2) : text;
}

/// YYYYMMDD[HHMM[SS]][Z]. It is read in UTC with or without the Z, so that a verdict is the same on every machine.
std::int64_t sshTime(std::string_view text) {
    std::string digits(text.substr(0, text.find_first_of("Zz")));
    if (digits.size() == 8 || digits.size() == 12)
        digits.resize(14, '0');
    const auto time = parseCompactTime(digits);
    if (!time)
        throw Error(Note(PHRASE("core", "%1 is not a time as ssh-keygen writes it."), excerpt(text)));
    return *time;
}

/// False for an option that an allowed_signers file does not have.
bool readSignerOption(std::string_view option, Signer& signer) {
    std::string name(takeSshField(option, "="));
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    if (name == "namespaces") {
        signer.namespaces = withoutQuotes(option);
    } else if (name == "valid-after") {
        signer.notBefore = sshTime(withoutQuotes(option));
    } else if (name == "valid-before") {
        signer.notAfter = sshTime(withoutQuotes(option));
    } else if (name == "cert-authority" || name == "@cert-authority") {
        signer.refusal = Reason::KeyRestriction;
        signer.why = Note(PHRASE("core", "The key is listed as a cert-authority, which signs only certificates."));
    } else {
        return false;
    }
    return true;
}

} // namespace

void listAllowedSigner(std::string_view prefix, const KeyRef& key, KeyFile& file) {
    Signer signer{.key = key};
    for (bool isFirst = true; !prefix.empty(); isFirst = false) {
        const std::string_view field = takeSshField(prefix, " \t");
        bool hasOption = field.find('=') != std::string_view::npos;
        for (std::string_view options = field; !options.empty();) {
            const std::string_view option = takeSshField(options, ",");
            const bool isKnown = readSignerOption(option, signer);
            hasOption = hasOption || isKnown;
            // The first field may be principals, hosts or the options of authorized_keys. A misspelt limit in a later
            // one must not leave the key unlimited.
            if (!isKnown && !isFirst && signer.refusal == Reason::None) {
                signer.refusal = Reason::KeyRestriction;
                signer.why =
                    Note(PHRASE("core", "The key is listed with %1, which is no option of an allowed_signers file."),
                         excerpt(option));
            }
        }
        if (isFirst && !hasOption)
            signer.name = excerpt(withoutQuotes(field), 200);
    }
    file.addSigner(Signer::Tool::Ssh, asText(key->numbers()), std::move(signer));
}

} // namespace sigmill
