#include "rsa/verdict.h"

#include <array>

namespace sigmill {

std::string_view name(Verdict verdict) {
    constexpr std::array<std::string_view, verdictCount> names{"valid", "invalid", "error", "skipped"};
    return names[static_cast<std::size_t>(verdict)];
}

std::string_view name(Reason reason) {
    static constexpr auto names = std::to_array<std::string_view>({"",
                                                                   "mismatch",
                                                                   "signature-length",
                                                                   "signature-range",
                                                                   "key-restriction",
                                                                   "malformed",
                                                                   "unknown-key",
                                                                   "bad-key",
                                                                   "unsupported",
                                                                   "too-large",
                                                                   "not-rsa",
                                                                   "message-changed",
                                                                   "wrong-key",
                                                                   "other-key",
                                                                   "other-hash",
                                                                   "other-scheme",
                                                                   "salt-length",
                                                                   "mgf1-hash",
                                                                   "no-digestinfo",
                                                                   "digestinfo-null",
                                                                   "hashed-twice",
                                                                   "line-ending",
                                                                   "byte-reversed",
                                                                   "leading-zero"});
    static_assert(names.size() == reasonCount);
    return names[static_cast<std::size_t>(reason)];
}

std::optional<Verdict> parseVerdict(std::string_view text) {
    for (const Verdict verdict : {Verdict::Valid, Verdict::Invalid, Verdict::Error, Verdict::Skipped})
        if (name(verdict) == text)
            return verdict;
    return std::nullopt;
}

} // namespace sigmill
