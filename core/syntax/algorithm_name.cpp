#include "syntax/algorithm_name.h"

#include "syntax/csv.h"

namespace sigmill {

AlgorithmChoice parseAlgorithmName(std::string_view text) {
    struct Spelling {
        std::string_view beforeHash;
        std::string_view afterHash;
        std::optional<Scheme> scheme;
    };
    static constexpr std::array spellings{
        Spelling{"", "withrsa", Scheme::Pkcs1},
        Spelling{"", "withrsaencryption", Scheme::Pkcs1},
        Spelling{"", "withrsa/pss", Scheme::Pss},
        Spelling{"", "withrsaandmgf1", Scheme::Pss},
        Spelling{"rsassa_pkcs1_v1_5_", "", Scheme::Pkcs1},
        Spelling{"rsassa_pss_", "", Scheme::Pss},
        // Node signs with either padding under this name.
        Spelling{"rsa_", "", std::nullopt},
        Spelling{"rs", "", Scheme::Pkcs1},
        Spelling{"ps", "", Scheme::Pss},
        Spelling{"", "withecdsa", Scheme::Ecdsa},
        Spelling{"ecdsa_with_", "", Scheme::Ecdsa},
        Spelling{"ecdsa_", "", Scheme::Ecdsa},
        Spelling{"es", "", Scheme::Ecdsa},
    };
    const std::string name = columnName(text);
    if (name == "ed25519" || name == "ed448")
        return {Scheme::Eddsa};
    for (const auto& [before, after, scheme] : spellings) {
        if (!name.starts_with(before) || !std::string_view(name).substr(before.size()).ends_with(after))
            continue;
        const std::string middle = name.substr(before.size(), name.size() - before.size() - after.size());
        const bool isJose = before.size() == 2 && middle.size() == 3;
        if (const auto hash = parseHash(isJose ? "sha" + middle : middle))
            return {scheme, hash};
    }
    return {};
}

} // namespace sigmill
