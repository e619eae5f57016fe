#include "keys/key_chooser.h"

#include "base/excerpt.h"

namespace sigmill {

ChosenKeys KeyChooser::from(const KeySet& set, Candidates candidates, Standing standing) {
    if (candidates.empty())
        return none(Note(PHRASE("core", "The signer's key was not found. Load it with --keys.")));
    chosen_.clear();
    const bool isLoaded = &set == loaded_;
    for (const Candidate& candidate : candidates) {
        if (isLoaded || loaded_ == nullptr || standing != Standing::Unvouched)
            choose(set, candidate, loaded_ == nullptr || (!isLoaded && standing == Standing::Requester));
        else if (const Candidate* same = loaded_->find(*set.key(candidate)))
            choose(*loaded_, *same, false);
        if (chosen_.size() > maxCandidates)
            return tooMany();
    }
    return chosen_.empty() ? notLoaded() : chosen_;
}

ChosenKeys KeyChooser::own(const KeyRef& key, std::string_view name, const Restriction& restriction,
                           Standing standing) {
    chosen_.clear();
    if (loaded_ == nullptr || standing != Standing::Unvouched) {
        chosen_.push_back({.index = name.empty() ? place(key, key->fingerprint()) : place(key, name),
                           .selfKeyed = loaded_ == nullptr || standing == Standing::Requester,
                           .restriction = restriction});
        return chosen_;
    }
    const Candidate* same = loaded_->find(*key);
    if (same == nullptr)
        return notLoaded();
    // A key that is loaded under several names has each name's own restrictions.
    for (const Candidate& candidate : loaded_->named(name))
        if (candidate.key == same->key)
            same = &candidate;
    choose(*loaded_, *same, false);
    return chosen_;
}

ChosenKeys KeyChooser::named(std::string_view label, ByteView signature, bool signatureIsNumber) {
    if (loaded_ == nullptr)
        return none(Note(PHRASE("core", "No keys are loaded and the record brings none. Load them with --keys.")));
    if (const ChosenKey* known = soleKey(label))
        return {known, 1};
    const Candidates candidates = label.empty() ? loaded_->all() : loaded_->named(label);
    if (candidates.empty())
        return unknown(label);
    if (candidates.size() == 1) {
        soleLabels_.add(NameKind::Label, label);
        return {&soleKeys_.emplace_back(from(*loaded_, candidates).front()), 1};
    }
    if (!label.empty() && candidates.size() <= maxCandidates)
        return from(*loaded_, candidates);
    return bySize(candidates, signature, signatureIsNumber);
}

ChosenKeys KeyChooser::bySize(Candidates among, ByteView signature, bool signatureIsNumber) {
    // One signature in 2^32 has lost more leading zero bytes than this.
    constexpr std::size_t mostDropped = 3;
    const std::size_t shortest = signatureIsNumber ? withoutLeadingZeros(signature).size() : signature.size();
    const std::size_t longest = signatureIsNumber ? std::max(shortest + mostDropped, signature.size()) : shortest;
    fitting_.clear();
    const auto offer = [&](Candidates candidates) {
        for (const Candidate& candidate : candidates) {
            if (const std::size_t size = loaded_->key(candidate)->signatureSize(); size >= shortest && size <= longest)
                fitting_.push_back(candidate);
            if (fitting_.size() > maxCandidates)
                return;
        }
    };
    if (among.data() != loaded_->all().data())
        offer(among);
    else
        for (std::size_t size = shortest; size <= std::min<std::size_t>(longest, RsaKey::maxBits / 8); ++size)
            offer(loaded_->sized(size));
    if (fitting_.empty())
        return none(
            Note(PHRASE("core", "No loaded key makes signatures of %1 bits. Load the signer's key with --keys."),
                 signature.size() * 8));
    return fitting_.size() > maxCandidates ? tooMany() : from(*loaded_, fitting_);
}

ChosenKeys KeyChooser::unknown(std::string_view label) {
    const PassedOverKey* unusable = loaded_->passedOver(label);
    if (unusable == nullptr)
        return none(Note(PHRASE("core", "No loaded key is named %1."), excerpt(label, 128)));
    // Never `not-rsa`: a record that claims to be RSA must not be skipped for naming another kind of key.
    return none(unusable->why, unusable->reason == Reason::NotRsa ? Reason::UnknownKey : Reason::BadKey);
}

ChosenKeys KeyChooser::none(Note why, Reason reason) {
    missing_ = {reason, std::move(why)};
    return {};
}

ChosenKeys KeyChooser::tooMany() {
    return none(Note(
        PHRASE("core", "More than %1 keys could have made this signature. Name the key in the record, or load fewer."),
        maxCandidates));
}

ChosenKeys KeyChooser::notLoaded() {
    return none(
        Note(PHRASE("core", "The input brings a key that is not among the loaded keys, and only those count.")));
}

void KeyChooser::choose(const KeySet& set, const Candidate& candidate, bool selfKeyed) {
    chosen_.push_back({.index = place(set.key(candidate), set.name(candidate)),
                       .selfKeyed = selfKeyed,
                       .set = &set,
                       .candidate = candidate});
}

std::uint32_t KeyChooser::place(const KeyRef& key, std::string_view name) {
    const std::size_t hash = reinterpret_cast<std::uintptr_t>(key.get()) * 0x9e3779b97f4a7c15 >> 32;
    const auto known = places_.find(hash, [&](std::uint32_t index) {
        return chunk_.batch.keys()[index] == key && chunk_.view(chunk_.keyNames[index]) == name;
    });
    if (known)
        return *known;
    const std::uint32_t index = chunk_.batch.addKey(key);
    chunk_.keyNames.push_back(chunk_.keep(name));
    places_.insert(hash, index);
    return index;
}

} // namespace sigmill
