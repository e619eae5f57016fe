#include "keys/key_set.h"

#include "keys/jose.h"
#include "keys/openpgp_keyring.h"
#include "syntax/cell_bytes.h"

#include <numeric>
#include <utility>

namespace sigmill {

namespace {

std::size_t numbersHash(const PublicKey& key) {
    return std::hash<std::string_view>()(asText(key.numbers()));
}

Candidates partWith(Candidates sorted, const auto& value, const auto& valueOf) {
    const auto first = std::ranges::lower_bound(sorted, value, {}, valueOf);
    return {first, std::ranges::upper_bound(first, sorted.end(), value, {}, valueOf)};
}

/// Curves in the order of their signatures' sizes, within each family.
unsigned curveOrder(Curve curve) {
    return curve == Curve::Secp256k1 ? 0 : 1 + static_cast<unsigned>(curve);
}

/// The bytes of a hash or a serial number, or none. A short `kid` that happens to be hex has no other spellings.
Bytes hashSpelledBy(std::string_view label) {
    constexpr std::size_t longestSpelling = 3 * maxDigestSize;
    Bytes hash;
    if (label.size() > longestSpelling)
        return {};
    if (decodeCell(label, CellEncoding::Hex, true, hash))
        return withoutLeadingZeros(hash).size() >= shortestSerialName ? hash : Bytes();
    label = label.substr(0, label.find_last_not_of('=') + 1);
    const bool isHash =
        fromBase64(label, hash) && (hash.size() == digestSize(Hash::Sha1) || hash.size() == digestSize(Hash::Sha256));
    // The last digit has bits to spare, and names that differ in those are different names.
    return isHash && toBase64Url(hash).back() == label.back() ? hash : Bytes();
}

} // namespace

Candidates KeySet::named(NameKind kind, std::string_view name) const {
    const auto index = names_.find(kind, name);
    if (!index)
        return {};
    return Candidates(byName_).subspan(nameStarts_[*index], nameStarts_[*index + 1] - nameStarts_[*index]);
}

Candidates KeySet::named(std::string_view label) const {
    if (const Candidates exact = named(NameKind::Label, label); !exact.empty())
        return exact;
    const Bytes hash = hashSpelledBy(label);
    return hash.empty() ? Candidates() : withHash(hash);
}

Candidates KeySet::withHash(ByteView hash) const {
    const std::string base64 = toBase64Url(hash);
    for (const std::string& spelling : {toHex(hash), toHex(withoutLeadingZeros(hash)), base64})
        if (const Candidates found = named(NameKind::Label, spelling); !found.empty())
            return found;
    if (hash.size() != digestSize(Hash::Sha256))
        return {};
    std::call_once(thumbprints_->made, [this] {
        for (const KeyRef& key : keys_)
            thumbprints_->names.add(NameKind::Label, jwkThumbprint(*key));
    });
    const auto index = thumbprints_->names.find(NameKind::Label, base64);
    return index ? all().subspan(*index, 1) : Candidates();
}

Candidates KeySet::ofFamily(Candidates sorted, Family family) const {
    return partWith(sorted, family, [this](const Candidate& one) { return key(one)->family(); });
}

Candidates KeySet::sized(Candidates sorted, std::size_t signatureSize) const {
    return partWith(sorted, signatureSize, [this](const Candidate& one) { return key(one)->signatureSize(); });
}

Candidates KeySet::onCurve(Candidates sorted, Curve curve) const {
    return partWith(sorted, curveOrder(curve),
                    [this](const Candidate& one) { return curveOrder(key(one)->curve().curve); });
}

std::uint64_t KeySet::rank(const Candidate& candidate) const {
    const PublicKey& one = *key(candidate);
    const std::uint64_t curve = one.family() == Family::Rsa ? 0 : curveOrder(one.curve().curve);
    return static_cast<std::uint64_t>(one.family()) << 56 | one.signatureSize() << 40 | curve << 32 | candidate.key;
}

const Candidate* KeySet::find(const Candidate& candidate, Candidates sorted) const {
    const auto found =
        std::ranges::lower_bound(sorted, rank(candidate), {}, [this](const Candidate& one) { return rank(one); });
    return found != sorted.end() && found->key == candidate.key ? &*found : nullptr;
}

const Candidate* KeySet::find(const PublicKey& key) const {
    const auto index = byNumbers_.find(numbersHash(key), [&](std::uint32_t at) { return *keys_[at] == key; });
    return index ? &all_[*index] : nullptr;
}

std::vector<std::string_view> KeySet::labels(const Candidate& candidate) const {
    std::vector<std::string_view> labels;
    for (std::uint32_t at = keyStarts_[candidate.key]; at < keyStarts_[candidate.key + 1]; ++at)
        if (names_.kindOf(keyNames_[at]) == NameKind::Label)
            labels.push_back(names_[keyNames_[at]]);
    return labels;
}

const DerSet& KeySet::certificates(const Candidate& candidate) const {
    static const DerSet none;
    const auto found = certificates_.find(candidate.key);
    return found != certificates_.end() ? found->second : none;
}

std::span<const Signer> KeySet::signers(Signer::Tool tool, std::string_view id) const {
    const auto found = signers_.find({tool, std::string(id)});
    return found != signers_.end() ? found->second : std::span<const Signer>();
}

bool KeySet::hasName(const Candidate& candidate, NameKind kind) const {
    return std::any_of(keyNames_.begin() + keyStarts_[candidate.key], keyNames_.begin() + keyStarts_[candidate.key + 1],
                       [&](std::uint32_t name) { return names_.kindOf(name) == kind; });
}

std::optional<Algorithm> KeySet::permit(const Candidate& candidate, const Algorithm& wanted) const {
    std::optional<Algorithm> narrowed;
    for (const Restriction& restriction : restrictions(candidate)) {
        const auto permitted = restriction.permit(wanted, key(candidate)->bits());
        if (permitted == wanted)
            return permitted;
        if (!narrowed)
            narrowed = permitted;
    }
    return narrowed;
}

const PassedOverKey* KeySet::passedOver(std::string_view name, NameKind kind) const {
    const auto index = passedOverNames_.find(kind, name);
    return index ? &passedOver_[passedOverByName_[*index]] : nullptr;
}

std::uint32_t KeySetBuilder::add(KeyRef key, std::span<const KeyName> names, const Restriction& restriction) {
    const Candidate* known = set_.find(*key);
    Candidate listed{known ? known->key : static_cast<std::uint32_t>(set_.size()), 0, restrictionsIndex({restriction})};
    if (!known)
        fingerprints_.push_back(set_.names_.add(NameKind::Label, key->fingerprint()));
    const auto shown = std::ranges::find_if(
        names, [](const KeyName& name) { return name.kind == NameKind::Label && !name.text.empty(); });
    listed.name = shown == names.end() ? fingerprints_[listed.key] : set_.names_.add(shown->kind, shown->text);

    listings_.push_back({fingerprints_[listed.key], listed});
    for (const KeyName& name : names)
        if (!name.text.empty())
            listings_.push_back({set_.names_.add(name.kind, name.text), listed});

    if (known) {
        mergeInto(set_.all_[listed.key], listed);
        // Memory follows the number of keys, however often they are repeated.
        if (listings_.size() > mergeAt_) {
            mergeListings();
            mergeAt_ = std::max(mergeAt_, 2 * listings_.size());
        }
    } else {
        set_.byNumbers_.insert(numbersHash(*key), listed.key);
        set_.keys_.push_back(std::move(key));
        set_.all_.push_back(listed);
        set_.hasKid_.push_back(false);
    }
    if (std::ranges::any_of(names, &KeyName::isKid))
        set_.hasKid_[listed.key] = true;
    return listed.key;
}

void KeySetBuilder::passOver(PassedOverKey key, std::span<const KeyName> names) {
    for (const KeyName& name : names)
        if (!name.text.empty() && set_.passedOverNames_.add(name.kind, name.text) == set_.passedOverByName_.size())
            set_.passedOverByName_.push_back(static_cast<std::uint32_t>(set_.passedOver_.size()));
    set_.passedOver_.push_back(std::move(key));
}

void KeySetBuilder::addSigner(Signer::Tool tool, std::string_view id, Signer signer) {
    set_.signers_[{tool, std::string(id)}].push_back(std::move(signer));
}

OpenPgpKeyring& KeySetBuilder::keyring() {
    if (!keyring_)
        keyring_ = std::make_shared<OpenPgpKeyring>();
    return *keyring_;
}

std::shared_ptr<const KeySet> KeySetBuilder::finish() && {
    if (keyring_)
        std::exchange(keyring_, nullptr)->settle(*this);
    spreadRevocations();
    indexNames();
    set_.bySize_ = set_.all_;
    const auto rank = [this](const Candidate& one) { return set_.rank(one); };
    const auto sort = [&](std::span<Candidate> list) {
        if (!std::ranges::is_sorted(list, {}, rank))
            std::ranges::sort(list, {}, rank);
    };
    sort(set_.bySize_);
    for (std::uint32_t name = 0; name < set_.names_.size(); ++name)
        sort({set_.byName_.data() + set_.nameStarts_[name], set_.byName_.data() + set_.nameStarts_[name + 1]});
    return std::make_shared<const KeySet>(std::move(set_));
}

std::uint32_t KeySetBuilder::restrictionsIndex(const std::vector<Restriction>& restrictions) {
    auto& known = set_.restrictions_;
    const auto index = static_cast<std::uint32_t>(std::ranges::find(known, restrictions) - known.begin());
    if (index == known.size())
        known.push_back(restrictions);
    return index;
}

void KeySetBuilder::mergeInto(Candidate& known, const Candidate& other) {
    if (known.name == fingerprints_[known.key])
        known.name = other.name;
    if (known.restrictions == other.restrictions)
        return;
    std::vector<Restriction> either = set_.restrictions_[known.restrictions];
    for (const Restriction& restriction : set_.restrictions(other))
        if (std::ranges::find(either, restriction) == either.end())
            either.push_back(restriction);
    known.restrictions = restrictionsIndex(either);
}

void KeySetBuilder::spreadRevocations() {
    const Restriction revoked = Restriction::banned(Restriction::Ban::Revoked);
    for (Listing& listing : listings_) {
        Candidate& key = set_.all_[listing.candidate.key];
        if (std::ranges::count(set_.restrictions(key), revoked) > 0)
            key.restrictions = listing.candidate.restrictions = restrictionsIndex({revoked});
    }
}

void KeySetBuilder::mergeListings() {
    const auto identity = [](const Listing& one) { return std::pair(one.name, one.candidate.key); };
    std::ranges::stable_sort(listings_, {}, identity);
    std::size_t kept = 0;
    for (const Listing& listing : listings_) {
        if (kept > 0 && identity(listings_[kept - 1]) == identity(listing))
            mergeInto(listings_[kept - 1].candidate, listing.candidate);
        else
            listings_[kept++] = listing;
    }
    listings_.resize(kept);
}

void KeySetBuilder::indexNames() {
    mergeListings();
    set_.nameStarts_.assign(set_.names_.size() + 1, 0);
    set_.keyStarts_.assign(set_.size() + 1, 0);
    set_.byName_.reserve(listings_.size());
    for (const Listing& listing : listings_) {
        set_.byName_.push_back(listing.candidate);
        ++set_.nameStarts_[listing.name + 1];
        ++set_.keyStarts_[listing.candidate.key + 1];
    }
    listings_ = std::vector<Listing>();
    std::partial_sum(set_.nameStarts_.begin(), set_.nameStarts_.end(), set_.nameStarts_.begin());
    std::partial_sum(set_.keyStarts_.begin(), set_.keyStarts_.end(), set_.keyStarts_.begin());

    std::vector<std::uint32_t> next = set_.keyStarts_;
    set_.keyNames_.resize(set_.byName_.size());
    for (std::uint32_t name = 0; name < set_.names_.size(); ++name)
        for (std::uint32_t at = set_.nameStarts_[name]; at < set_.nameStarts_[name + 1]; ++at)
            set_.keyNames_[next[set_.byName_[at].key]++] = name;
}

} // namespace sigmill
