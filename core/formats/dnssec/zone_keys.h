#pragma once

#include "formats/dnssec/zone.h"
#include "keys/key_chooser.h"

namespace sigmill {

/// The keys of a zone's DNSKEY records, and which of them count when keys are loaded.
class ZoneKeys {
public:
    /// `loaded` may be null. Throws only Stopped.
    ZoneKeys(const Zone& zone, const KeySet* loaded, const std::stop_token& stop);

    ChosenKeys choose(const Rrsig& rrsig, KeyChooser& keys) const;

private:
    bool isSignedByLoadedKey(const Zone& zone, const ZoneRecord& record) const;
    void vouchFor(const ListedKey& listed, KeySetBuilder& vouched) const;

    const KeySet* loaded_;
    std::shared_ptr<const KeySet> all_;
    /// Those of the DNSKEY sets that a loaded key signed.
    std::shared_ptr<const KeySet> vouched_;
};

} // namespace sigmill
