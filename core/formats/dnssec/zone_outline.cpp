#include "formats/dnssec/zone_outline.h"

#include "syntax/dns/name.h"
#include "syntax/dns/spelling.h"

namespace sigmill {
namespace {

/// The first line, from a quarter into `window` on, whose owner is not that of the line before. Else the last line.
std::size_t ownerChangeIn(std::string_view window) {
    std::string_view owner;
    std::size_t start = 0;
    for (std::size_t end = window.find('\n', window.size() / 4); end != std::string_view::npos;
         end = window.find('\n', start)) {
        start = end + 1;
        const std::size_t wordEnd = window.find_first_of(" \t\r\n;$()", start);
        if (wordEnd == start || wordEnd == std::string_view::npos)
            continue;
        const std::string_view word = window.substr(start, wordEnd - start);
        if (!owner.empty() && !dns::sameWord(word, owner))
            break;
        owner = word;
    }
    return start;
}

/// The origin after `text`, as far as its last directive shows.
std::string originAfter(std::string_view text, std::string origin) {
    const std::size_t at = text.rfind("\n$ORIGIN");
    if (at == std::string_view::npos)
        return origin;
    dns::ZoneParser parser({.origin = std::move(origin)});
    parser.read(text.substr(at, text.find('\n', at + 1) - at), true, [](const dns::ZoneRecord&) {});
    return parser.context().origin;
}

bool isHeld(std::uint16_t type, std::uint16_t setType) {
    return setType == dns::dnskeyType || type == dns::soaType || type == dns::nsec3ParamType || type == dns::zonemdType;
}

std::uint64_t flagsOfType(std::uint16_t type) {
    std::uint64_t flags = OwnerTable::Scattered;
    if (type != dns::rrsigType && type != dns::nsec3Type)
        flags |= OwnerTable::HasData;
    if (type == dns::nsType || type == dns::dnameType)
        flags |= type == dns::nsType ? OwnerTable::HasNs : OwnerTable::HasDname;
    return flags;
}

} // namespace

struct ZoneSkimmer::Skim {
    dns::ZoneContext start;
    dns::ZoneContext end;
    /// Of the whole entries.
    std::size_t size = 0;
    std::size_t signatures = 0;
    bool hasRecords = false;
    /// Its first record names its owner, so the one before it does not matter.
    bool startsWithOwner = false;
    bool hasNsec = false;
    /// For the `OwnerTable` and the `Nsec3Table`.
    std::vector<std::uint64_t> mentions;
    std::vector<Nsec3Table::Link> links;
    /// The outline's held records, and the first directive that is not followed.
    Zone held;

    void read(std::string_view text, bool isAll, bool isWhole) {
        const auto isLink = [&](std::uint16_t type) {
            return isWhole && (type == dns::nsecType || type == dns::nsec3Type);
        };
        bool hasDirective = false;
        const auto take = [&](const dns::ZoneRecord& record) {
            note(record);
            if (isHeld(record.type, setTypeOf(record)) ||
                (record.problem == dns::Problem::Directive && !std::exchange(hasDirective, true)))
                held.add(record);
            else if (isLink(record.type) && record.problem == dns::Problem::None)
                noteLink(record);
        };
        const auto wants = [&](const dns::ZoneRecord& record, std::uint16_t setType) {
            if (setType == 0 || isHeld(record.type, setType) || isLink(record.type))
                return true;
            note(record);
            return false;
        };
        dns::ZoneParser parser(start);
        size = parser.read(text, isAll, take, wants);
        end = parser.context();
    }

    void note(const dns::ZoneRecord& record) {
        if (!std::exchange(hasRecords, true))
            startsWithOwner = !record.owner.empty();
        signatures += record.type == dns::rrsigType ? 1 : 0;
        // An SOA record is mentioned once it is known not to be the closing one.
        if (record.owner.empty() || record.type == 0 || record.type == dns::soaType)
            return;
        if (record.owner != owner) {
            // In a zone that is in order, the last NSEC record has just mentioned it.
            const std::uint64_t hash = OwnerTable::hashOf(owner = record.owner);
            if (mentions.empty() || (mentions.back() ^ hash) > OwnerTable::allFlags)
                mentions.push_back(hash);
            ownersMention = mentions.size() - 1;
        }
        mentions[ownersMention] |= flagsOfType(record.type);
    }

    void noteLink(const dns::ZoneRecord& record) {
        if (record.type == dns::nsecType) {
            hasNsec = true;
            dns::lowerCaseName(next = record.data.substr(0, dns::nameSize(record.data)));
            mentions.push_back(OwnerTable::hashOf(next) | OwnerTable::IsLinked);
        } else if (const auto link = Nsec3Table::linkOf(record)) {
            links.push_back(*link);
        }
    }

    std::string owner;
    std::size_t ownersMention = 0;
    std::string next;
};

ZoneSkimmer::ZoneSkimmer(ZoneText& text, const std::string& origin, std::size_t blockSize, bool isWhole,
                         ZoneOutline& outline)
    : text_(text), blockSize_(blockSize), overlap_(std::min(blockSize, ZoneText::mostOverlap)), isWhole_(isWhole),
      outline_(outline), guess_{.origin = origin}, context_(guess_) {}

ZoneSkimmer::Task ZoneSkimmer::next(const std::stop_token& stop) {
    if (hasEnded_)
        return {};
    const std::uint64_t number = blocksTaken_++;
    const ZoneText::Range range = text_.take(number * blockSize_, blockSize_ + overlap_, stop);
    const bool isLast = range.size < blockSize_ + overlap_;
    if (isLast)
        hasEnded_ = true;
    if (number == 0) {
        const std::size_t buckets = isLast ? 1 : BucketSpool::mostBuckets;
        outline_.owners = std::make_unique<OwnerTable>(buckets, isWhole_);
        outline_.links = std::make_unique<Nsec3Table>(buckets);
    }
    return [this, number, range, isLast] {
        try {
            skimBlock(number, range, isLast);
        } catch (const Error& error) {
            // Only the step that has its turn throws this, so one thread gets here.
            outline_.failure = error.note();
            hasEnded_ = true;
            turnstile_.abandon(number);
        } catch (...) {
            turnstile_.abandon(number);
            throw;
        }
        return range.diskBytes;
    };
}

void ZoneSkimmer::skimBlock(std::uint64_t number, const ZoneText::Range& range, bool isLast) {
    std::string_view text;
    try {
        text = text_.load(range);
    } catch (const Error& unreadable) {
        turnstile_.pass(number, [&] { throw Error(unreadable.note()); });
        return;
    }
    // The rest of the text overlaps its neighbours.
    const std::size_t start = number == 0 ? 0 : ownerChangeIn(text.substr(0, overlap_));
    const std::size_t end = isLast ? text.size() : blockSize_ + ownerChangeIn(text.substr(blockSize_));
    const std::string_view own = text.substr(start, end - start);
    const bool isAll = isLast && range.failure.empty();
    Skim skim;
    {
        const std::scoped_lock lock(guessMutex_);
        skim.start = guess_;
    }
    skim.start.origin = originAfter(text.substr(0, start), skim.start.origin);
    if (number > 0 && !skim.start.dnsClass)
        skim.start.dnsClass = dns::internetClass;
    skim.read(own, isAll, isWhole_);
    turnstile_.pass(number, [&] {
        outline_.diskBytes += range.diskBytes;
        join(skim, own, range.offset + start, isAll);
        if (!range.failure.empty())
            throw Error(range.failure);
        dns::checkOpenEntry(openEntry_, context_.line, isLast);
    });
}

/// `skim` is of `text`, which is at `start` in the file.
void ZoneSkimmer::join(Skim& skim, std::string_view text, std::uint64_t start, bool isAll) {
    const std::uint64_t offset = start - openEntry_.size();
    if (openEntry_.empty() && skim.start.origin == context_.origin && skim.start.dnsClass == context_.dnsClass &&
        (skim.startsWithOwner || offset == 0)) {
        openEntry_ = text.substr(skim.size);
        keep(skim, offset, context_.line - 1);
    } else {
        Skim again{.start = context_};
        again.read(openEntry_ += text, isAll, isWhole_);
        openEntry_.erase(0, again.size);
        keep(again, offset, 0);
    }
    const std::scoped_lock lock(guessMutex_);
    guess_.origin = context_.origin;
    guess_.dnsClass = context_.dnsClass;
}

void ZoneSkimmer::hold(const dns::ZoneRecord& record, Skim& skim) {
    if (record.problem == dns::Problem::Directive) {
        if (outline_.directive.empty()) {
            outline_.directive = record.data;
            outline_.directiveLine = record.line;
        }
        return;
    }
    if (record.type == dns::soaType && !record.owner.empty()) {
        const auto fieldsOf = [](const dns::ZoneRecord& soa) {
            return std::tie(soa.problem, soa.owner, soa.data, soa.ttl);
        };
        if (firstSoa_ && outline_.closingSoaLine == 0 && record.problem == dns::Problem::None &&
            record.ttl != dns::unknownTtl && fieldsOf(record) == fieldsOf(outline_.held[*firstSoa_])) {
            outline_.closingSoaLine = record.line;
            return;
        }
        firstSoa_ = firstSoa_.value_or(outline_.held.size());
        skim.mentions.push_back(OwnerTable::hashOf(record.owner) | flagsOfType(record.type));
    }
    outline_.held.add(record);
    if (const std::uint64_t mostBytes = Zone::mostBytesFor(outline_.diskBytes); outline_.held.bytes() > mostBytes)
        throw Error(Note(PHRASE("core", "Its SOA and DNSKEY records take more than %1 MiB."), mostBytes >> 20));
}

void ZoneSkimmer::keep(Skim& skim, std::uint64_t offset, std::uint64_t linesBefore) {
    try {
        for (std::size_t index = 0; index < skim.held.size(); ++index) {
            dns::ZoneRecord record = skim.held[index];
            record.line += linesBefore;
            hold(record, skim);
        }
        outline_.owners->add(skim.mentions, outline_.pieces.size());
        for (Nsec3Table::Link& link : skim.links) {
            link.line += linesBefore;
            outline_.links->add(link);
        }
    } catch (const Error&) {
        outline_.pieces.clear();
        outline_.held = {};
        throw;
    }
    if (skim.size > 0)
        outline_.pieces.push_back({offset, skim.size, skim.signatures, skim.end.line - skim.start.line, context_});
    outline_.signedPieces += skim.signatures > 0 ? 1 : 0;
    outline_.hasRecords |= skim.hasRecords;
    outline_.hasNsec |= skim.hasNsec;
    // A guess starts without TTLs.
    skim.end.defaultTtl = skim.end.defaultTtl ? skim.end.defaultTtl : context_.defaultTtl;
    skim.end.lastTtl = skim.end.lastTtl ? skim.end.lastTtl : context_.lastTtl;
    context_ = std::move(skim.end);
    context_.line += linesBefore;
    outline_.dnsClass = context_.dnsClass.value_or(dns::internetClass);
}

} // namespace sigmill
