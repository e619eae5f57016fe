#include "formats/x509/revocations.h"

#include "formats/x509/object_records.h"
#include "syntax/csv.h"
#include "syntax/time.h"

#include <algorithm>

namespace sigmill {
namespace {

/// Some CAs pad the number in one place and not in the other.
ByteView withoutPadding(ByteView serial) {
    while (serial.size() > 1 && !isSoundInteger(serial))
        serial = serial.subspan(1);
    return serial;
}

std::size_t hashOfSerial(ByteView serial) {
    return std::hash<std::string_view>()(asText(withoutPadding(serial)));
}

CrlEntry entryAt(const Revocations::List::Entry& entry) {
    DerReader reader({entry.start, entry.size});
    return takeCrlEntry(reader);
}

bool isNewer(const Crl& one, const Crl& other) {
    const auto age = [](const Crl& crl) {
        return std::tuple(crl.thisUpdate, crl.number.size(), asText(crl.number), crl.isDelta,
                          crl.object.entries.size());
    };
    return age(one) > age(other);
}

/// RFC 5280, 6.3.3 (f).
void findSignersNames(Crl& crl, std::initializer_list<const KeySet*> sets) {
    for (const KeySet* set : sets) {
        const Candidate* key = set != nullptr ? set->find(*crl.signer) : nullptr;
        if (key == nullptr || set->find(*key, set->named(NameKind::Subject, crl.issuer)) == nullptr)
            continue;
        crl.signerHasName = true;
        for (const std::string& der : set->certificates(*key))
            if (const X509Object certificate = parseX509(asBytes(der));
                allowsUsage(certificate, CrlSign) && !isSelfSigned(certificate, *crl.signer))
                crl.signerIsDelegate = true;
    }
}

} // namespace

std::string timeText(ByteView time) {
    const std::string text = rfc3339(secondsOf(time));
    return text.empty() ? "?" : text;
}

void reportUnreadCrls(const ReadOptions& options, Findings& findings) {
    if (!options.keys)
        return;
    for (const PassedOverKey& unread : options.keys->passedOver()) {
        // A failed download leaves an empty file or a web page under such a name as ca.crl or crl.pem.
        const std::string name = '.' + columnName(std::filesystem::path(unread.source).filename().string()) + '.';
        if (unread.isCrl || name.find(".crl.") != std::string::npos)
            findings.fail(withCause(Note(PHRASE("core", "The CRL in %1 cannot be read."), unread.source), unread.why));
    }
}

std::optional<std::uint32_t> Revocations::List::find(ByteView serial) const {
    return bySerial.find(hashOfSerial(serial), [&](std::uint32_t index) {
        return asText(withoutPadding(entryAt(entries[index]).serial)) == asText(withoutPadding(serial));
    });
}

Revocations::Revocations(const CertificatePool& input, const IssuerKeys& keys, const ReadOptions& options,
                         const std::stop_token& stop)
    : time_(options.documentTime().value_or(options.now)) {
    if (options.keys)
        for (const std::string& der : options.keys->crls())
            crls_.emplace_back(parseX509(asBytes(der)), time_).isLoaded = true;
    for (const X509Object* crl : input.all())
        crls_.emplace_back(*crl, time_);
    std::ranges::stable_sort(crls_, [](const Crl& one, const Crl& other) {
        return one.issuer != other.issuer ? one.issuer < other.issuer : isNewer(one, other);
    });
    std::vector<const X509Object*> objects(crls_.size());
    std::ranges::transform(crls_, objects.begin(), [](const Crl& crl) { return &crl.object; });
    const std::vector<KeyRef> signers = signersOf(objects, keys, options, stop);

    // The scopes that a complete CRL has had, which leaves out the certificates that are no longer on hold.
    std::set<std::tuple<std::string_view, std::string_view, std::string_view>> completed;
    for (std::size_t place = 0; place < crls_.size(); ++place) {
        Crl& crl = crls_[place];
        throwIfStopped(stop);
        byDer_.emplace(asText(crl.object.whole), &crl);
        crl.listedIssuers.insert(crl.issuer);
        if (!signers[place] || !crl.damage.empty())
            continue;
        crl.signer = signers[place];
        findSignersNames(crl, {options.keys.get(), keys.fromInput, keys.vouched});
        const std::tuple scope{std::string_view(crl.issuer), asText(crl.signer->numbers()), asText(crl.scope)};
        try {
            index(crl, completed.contains(scope));
        } catch (const Error&) {
            crl.damage = Note(PHRASE("core", "An entry of the CRL is damaged."));
        }
        if (crl.isCurrent && !crl.isDelta && crl.damage.empty())
            completed.insert(scope);
    }
}

Revocations::List& Revocations::listFor(const std::string& issuer, Crl& crl) {
    crl.listedIssuers.insert(issuer);
    std::deque<List>& lists = lists_[issuer];
    const auto known = std::ranges::find_if(lists, [&](const List& list) {
        return list.newest->issuer == crl.issuer && *list.newest->signer == *crl.signer;
    });
    List& list = known != lists.end() ? *known : lists.emplace_back(List{&crl, issuer != crl.issuer});
    list.hasCurrentCrl = list.hasCurrentCrl || (crl.isCurrent && !crl.isDelta);
    list.isWhole = list.isWhole || (crl.isCurrent && !crl.isDelta && crl.scope.empty());
    return list;
}

/// Newer CRLs must come first. Only a hold can be lifted (RFC 5280, 5.3.1), so any other entry counts for good, even in
/// a CRL that has expired.
void Revocations::index(Crl& crl, bool isSuperseded) {
    std::vector<List*> lists{&listFor(crl.issuer, crl)};
    const auto place = static_cast<std::uint32_t>(&crl - crls_.data());
    for (DerReader rest(crl.object.entries); !rest.atEnd();) {
        const CrlEntry entry = takeCrlEntry(rest);
        if (entry.hasCriticalExtension && crl.criticalEntry.empty())
            crl.criticalEntry = entry.whole;
        if (entry.certificateIssuer) {
            lists.clear();
            for (const std::string& issuer : directoryNamesIn(*entry.certificateIssuer))
                if (crl.isIndirect || issuer == crl.issuer)
                    lists.push_back(&listFor(issuer, crl));
        }
        const bool isHold = entry.reasonCode == CrlEntry::certificateHold;
        const bool isRemoval = entry.reasonCode == CrlEntry::removeFromCrl;
        if ((isHold && isSuperseded) || (isRemoval && !crl.isCurrent) ||
            (crl.thisUpdate > time_ && secondsOf(entry.date) > time_))
            continue;
        const List::Entry listed{entry.whole.data(), static_cast<std::uint32_t>(entry.whole.size()), place};
        for (List* list : lists) {
            if (const auto known = list->find(entry.serial); !known) {
                list->bySerial.insert(hashOfSerial(entry.serial), static_cast<std::uint32_t>(list->entries.size()));
                list->entries.push_back(listed);
            } else if (!isHold && !isRemoval && entryAt(list->entries[*known]).reasonCode == CrlEntry::removeFromCrl) {
                list->entries[*known] = listed;
            }
        }
    }
}

std::span<const Crl> Revocations::crlsOf(std::string_view issuer) const {
    const auto issuerOf = [](const Crl& crl) { return std::string_view(crl.issuer); };
    return {std::ranges::lower_bound(crls_, issuer, {}, issuerOf),
            std::ranges::upper_bound(crls_, issuer, {}, issuerOf)};
}

const Crl* Revocations::find(const X509Object& crl) const {
    const auto known = byDer_.find(asText(crl.whole));
    return known != byDer_.end() ? known->second : nullptr;
}

Revocations::Lists Revocations::listsFor(std::string_view issuer, const PublicKey& key) const {
    const auto named = lists_.find(issuer);
    if (named == lists_.end())
        return {};
    const auto isOwn = [&](const List& list) { return !list.isIndirect && *list.newest->signer == key; };
    // Another key of that name may be another CA's, whose serial numbers mean something else.
    const bool hasOwn =
        std::ranges::any_of(named->second, [&](const List& list) { return isOwn(list) && list.isWhole; });
    Lists lists;
    for (const List& list : named->second)
        if (list.isIndirect ? list.newest->signerHasName : isOwn(list) || (!hasOwn && list.newest->signerIsDelegate))
            lists.push_back(&list);
    return lists;
}

Breach Revocations::check(const X509Object& certificate, const Lists& lists) const {
    for (const List* list : lists) {
        const auto found = list->find(certificate.serial);
        if (!found)
            continue;
        const CrlEntry entry = entryAt(list->entries[*found]);
        const Crl& crl = crls_[list->entries[*found].crl];
        // RFC 5280, 6.3.3 (b) (1): the certificate says who else may revoke it.
        if (entry.reasonCode == CrlEntry::removeFromCrl ||
            (list->isIndirect && std::ranges::count(crlIssuersNamedBy(certificate), crl.issuer) == 0))
            continue;
        return {Reason::Revoked,
                Note(entry.reasonCode == CrlEntry::certificateHold
                         ? PHRASE("core", "The certificate was put on hold on %1, by the CRL that %2 issued on %3.")
                         : PHRASE("core", "The certificate was revoked on %1, by the CRL that %2 issued on %3."),
                     timeText(entry.date), excerpt(shortName(crl.object.issuer)), timeText(crl.object.notBefore))};
    }
    return {};
}

} // namespace sigmill
