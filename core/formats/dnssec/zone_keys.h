#pragma once

#include "formats/dnssec/zone_outline.h"
#include "input/input.h"
#include "keys/key_chooser.h"

namespace sigmill {

/// The keys of the DNSKEY records in all of the input's zones, and which of them count when keys are loaded.
class ZoneKeys {
public:
    explicit ZoneKeys(const ReadOptions& options) : options_(options), loaded_(options.keys.get()) {}

    /// Throws only Stopped.
    void add(const ZoneOutline& outline, const std::stop_token& stop);
    /// Comes after the last `add` and before the first `choose`.
    void finish();

    ChosenKeys choose(const Rrsig& rrsig, const ZoneOutline& outline, KeyChooser& keys) const;

private:
    bool isAnchored(const dns::ZoneRecord& dnskey) const;
    bool isSignedByLoadedKey(const ZoneOutline& outline, std::uint32_t index, const KeySet& own,
                             const KeySet& anchored) const;
    void vouchFor(const ListedKey& listed);

    const ReadOptions& options_;
    /// Null if there are none.
    const KeySet* loaded_;
    KeySetBuilder allSoFar_;
    KeySetBuilder vouchedSoFar_;
    std::shared_ptr<const KeySet> all_;
    /// Those of the DNSKEY sets that a loaded key signed, and those that a loaded DS record stands for.
    std::shared_ptr<const KeySet> vouched_;
};

} // namespace sigmill
