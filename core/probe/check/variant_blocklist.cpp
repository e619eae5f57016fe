#include "probe/check/variant_blocklist.h"

#include "base/note.h"

namespace sigmill {
namespace {

std::string failingSeedKey(const std::string& variant) {
    return "failing seed " + variant;
}

} // namespace

void VariantBlocklist::record(const CheckResult& result, const std::vector<std::string>& variants) {
    for (const std::string& variant : variants) {
        bool& passed = passed_.try_emplace(variant, true).first->second;
        // The first failure is the one to name: probes come first, and explain the rest.
        if (!result.reproducer.empty() && failed_.insert(variant).second) {
            cache_.bar(variant, withCause(Note(PHRASE("core", "It failed the driver check %1 with seed %2."),
                                               result.name, seed_),
                                          result.detail));
            cache_.remember(failingSeedKey(variant), seed_);
        }
        passed = passed && result.status == CheckStatus::Passed;
    }
}

std::vector<std::string> VariantBlocklist::settle() {
    std::vector<std::string> barred;
    for (const auto& [variant, passed] : passed_) {
        const std::string failingSeed = cache_.recall(failingSeedKey(variant)).value_or("");
        if (passed && (failingSeed.empty() || failingSeed == seed_)) {
            cache_.bar(variant, {});
            cache_.remember(failingSeedKey(variant), "");
        }
        if (cache_.barred(variant))
            barred.push_back(variant);
    }
    return barred;
}

} // namespace sigmill
