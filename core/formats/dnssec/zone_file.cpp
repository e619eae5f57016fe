#include "formats/dnssec/zone_file.h"

#include "syntax/refusal.h"
#include "system/parallel.h"

namespace sigmill {

ZoneFile::ZoneFile(Source source, const std::string& origin, const ReadOptions& options)
    : options_(options), name_(source.name()), text_(std::move(source)),
      skimmer_(
          std::make_unique<ZoneSkimmer>(text_, origin, options.zoneBlockBytes, !options.signaturesOnly, outline_)) {}

void ZoneFile::survey(unsigned cores, const std::stop_token& stop) {
    if (!skimmer_)
        return;
    while (const ZoneSkimmer::Task task = skimmer_->next(stop))
        task();
    text_.rewind();
    readApex(stop);
    try {
        if (apex_)
            outline_.links->sort(apex_->nsec3Chains, cores, stop);
        if (!outline_.pieces.empty())
            scatteredPieces_ = outline_.owners->sort(outline_.pieces.size(), cores, stop);
    } catch (const Error& error) {
        giveUp(error);
    }
    skimmer_.reset();
}

void ZoneFile::readApex(const std::stop_token& stop) {
    outline_.held.index();
    keys_ = FileKeys(outline_, options_, stop);
    // Of a file that is cut short, all that is missing would be a finding.
    if (!options_.signaturesOnly && outline_.failure.empty()) {
        apex_ = std::make_unique<ZoneApex>(outline_.held, outline_.hasNsec);
        if (!apex_->digests.empty() && options_.shard.index == 1)
            digest_ = std::make_unique<ZoneDigest>(apex_->name, outline_.dnsClass);
    }
    outline_.held = {};
}

void ZoneFile::gather(const std::stop_token& stop) {
    if (scatteredPieces_.empty())
        return;
    scattered_ = std::make_unique<ScatteredRecords>(outline_.diskBytes);
    std::mutex taking;
    auto next = scatteredPieces_.begin();
    const auto gatherNext = [&](std::size_t) {
        std::unique_lock lock(taking);
        const std::size_t piece = *next++;
        const ZoneText::Range range = take(piece, stop);
        lock.unlock();
        gatherPiece(piece, range);
    };
    try {
        runOnAllCores(scatteredPieces_.size(), gatherNext, stop, {}, options_.cores);
        scattered_->group(options_.cores, stop);
    } catch (const Error& error) {
        giveUp(error);
    }
    text_.rewind();
    scatteredPieces_.clear();
}

void ZoneFile::gatherPiece(std::size_t piece, const ZoneText::Range& range) {
    std::string owner;
    bool isWanted = false;
    Zone found;
    read(piece, range, found, [&](const dns::ZoneRecord& record, std::uint16_t) {
        if (record.owner != owner)
            isWanted =
                (outline_.owners->flagsOf(OwnerTable::hashOf(owner = record.owner)) & OwnerTable::Scattered) != 0;
        return isWanted;
    });
    scattered_->add(found, piece);
}

/// Without whole tables no verdict can be given.
void ZoneFile::giveUp(const Error& error) {
    outline_.failure = error.note();
    outline_.pieces.clear();
    apex_.reset();
}

ZoneText::Range ZoneFile::take(std::size_t piece, const std::stop_token& stop) {
    return text_.take(outline_.pieces[piece].offset, outline_.pieces[piece].size, stop);
}

void ZoneFile::read(std::size_t piece, const ZoneText::Range& range, Zone& zone,
                    const dns::ZoneParser::Filter& wants) const {
    if (!range.failure.empty())
        throw Error(range.failure);
    zone.clear();
    // The filter is not asked about a record that has a problem before its data.
    const auto take = [&](const dns::ZoneRecord& record) {
        if (record.line != outline_.closingSoaLine &&
            (!wants || (record.type != 0 && !record.owner.empty() && wants(record, record.type))))
            zone.add(record);
    };
    const ZonePiece& place = outline_.pieces[piece];
    if (range.size != place.size ||
        dns::ZoneParser(place.context).read(text_.load(range), true, take, wants) != place.size)
        throw Error(changedWhileRead(name_));
}

void ZoneFile::finish(Findings& findings, const std::stop_token& stop) try {
    if (outline_.signedPieces == 0 && outline_.hasRecords && outline_.failure.empty())
        findings.remark(Note(PHRASE("core", "The zone %1 has no RRSIG records."), name_));
    if (apex_ && options_.shard.count > 1)
        findings.remark(Note(PHRASE("core", "A share does not judge the whole zone %1. It is sound only if all %2 "
                                            "shares pass."),
                             name_, options_.shard.count)
                            .tagged(NoteTag::ShareOnly));
    if (!outline_.failure.empty())
        throw Error(outline_.failure);
    text_.drain(stop);
} catch (const Error& error) {
    findings.fail(aboutFile(name_, error.note()));
}

} // namespace sigmill
