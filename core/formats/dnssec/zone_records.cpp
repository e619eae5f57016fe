#include "formats/dnssec/zone_records.h"

#include "syntax/dns/name.h"

namespace sigmill {

void ZoneRecords::add(const ZonePiece& piece, const ZoneText::Range& range, std::optional<std::uint64_t> ordinal) {
    // Fresh memory for each piece would cost more in page faults than parsing does.
    thread_local Zone zone;
    zone.clear();
    file_.read(piece, range, [](const dns::ZoneRecord& record) { zone.add(record); });
    zone.index();
    heldMessageBytes_ = 0;
    for (std::size_t index = 0; index < zone.size(); ++index) {
        const dns::ZoneRecord record = zone[index];
        const bool isBad = record.problem != dns::Problem::None;
        if (!isBad && record.type != dns::rrsigType)
            continue;
        std::optional<RecordSet> set = file_.heldSet(record);
        if (!set)
            set = zone.setOf(index);
        if (!(isBad && set && set->reports(record)) && (!ordinal || records_.takes((*ordinal)++)))
            addRecord(record, set);
    }
}

void ZoneRecords::addRecord(const dns::ZoneRecord& record, const std::optional<RecordSet>& set) {
    if (records_.stop().stop_requested())
        throw Stopped();
    id_.clear();
    if (!record.owner.empty())
        dns::appendNameText(record.owner, id_);
    const std::size_t ownerSize = id_.size();
    std::string signer;
    RecordFields fields;
    Place place{record.line, id_};
    // Text that cannot be read is an error whatever the algorithm, so the family is known only after it.
    Family family = Family::Rsa;
    try {
        record.check();
        const Rrsig rrsig(record);
        place.id = id_.append(1, ' ').append(dns::typeText(rrsig.coveredType()));
        if (records_.options().keepFields) {
            signer = dns::nameText(rrsig.signer());
            fields = {signer, place.id.substr(0, ownerSize), rrsig.inception(), rrsig.expiration()};
            place.fields = &fields;
        }
        place.ifAccepted = records_.timeliness(rrsig.inception(), rrsig.expiration());
        set.value().check();
        const Algorithm algorithm = rrsig.algorithm();
        family = familyOf(algorithm.scheme);
        set.value().signedData(rrsig, file_.outline().dnsClass, message_);
        if (!signsHash(algorithm.scheme))
            limitHeldMessages();
        records_.add({.place = place,
                      .signature = rrsig.signature(),
                      .ecdsaForm = SignatureForm::Fixed,
                      .content = asBytes(message_),
                      .algorithm = {algorithm.scheme,
                                    signsHash(algorithm.scheme) ? std::optional(algorithm.hash) : std::nullopt},
                      .keys = keysFor(rrsig)});
    } catch (const Error& error) {
        records_.reject(family, place, reasonOf(error), error.note());
    }
}

void ZoneRecords::limitHeldMessages() {
    constexpr std::size_t mostBytes = std::size_t{32} << 20;
    heldMessageBytes_ += message_.size();
    if (heldMessageBytes_ > mostBytes)
        throw Refusal(Reason::TooLarge,
                      Note(PHRASE("core", "This and the EdDSA signatures just before it sign more than %1 MiB."),
                           mostBytes >> 20));
}

/// Keys that are kept remember the algorithm that they permitted, which spares the builder most of its work.
ChosenKeys ZoneRecords::keysFor(const Rrsig& rrsig) {
    rrsig.keyName(keyName_);
    const auto choose = [&] { return keys_.choose(rrsig, file_.outline(), records_.keys()); };
    const std::vector<ChosenKey>& known = chosen_.get(keyName_, [&] {
        const ChosenKeys chosen = choose();
        return std::vector(chosen.begin(), chosen.end());
    });
    // Only the chooser's last call says why there is none.
    return known.empty() ? choose() : ChosenKeys(known);
}

} // namespace sigmill
