#include "bench/generated_files.h"

#include "base/encoding.h"
#include "bench/filler.h"
#include "keys/dnssec.h"
#include "syntax/dns/name.h"
#include "syntax/dns/wire.h"

#include <fmt/format.h>

namespace sigmill {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view testZoneName = "\4test\0"sv;
constexpr std::uint32_t testZoneTtl = 86400;
/// The first records sign these sets. Then each delegation has two, for its NSEC and its DS record.
constexpr std::array testApexTypes{dns::soaType, dns::nsType, dns::dnskeyType, dns::nsecType};
constexpr std::size_t keySetRecord = 2;
/// A DNSKEY set has to fit in a DNS message.
constexpr std::size_t mostZoneKeys = 30;

unsigned dnsAlgorithmOf(const Pool& pool) {
    const KeyType type = pool.spec().keyType;
    return type == KeyType::Rsa ? 8 : type == KeyType::P256 ? 13 : type == KeyType::P384 ? 14 : 15;
}

/// RFC 3110, 2; RFC 6605, 4; RFC 8080, 3.
std::string dnskeyData(const Pool& pool, const PublicKey& key) {
    // Only the key that signs the DNSKEY set has the SEP flag.
    std::string data{1, &key == pool.keys()[pool.keyOf(keySetRecord)].get() ? '\1' : '\0', 3};
    dns::putNumber(data, dnsAlgorithmOf(pool), 1);
    if (key.family() != Family::Rsa)
        return data.append(asText(key.curve().point()));
    dns::putNumber(data, key.rsa().exponent().size(), 1);
    return data.append(asText(key.rsa().exponent())).append(asText(key.rsa().modulus()));
}

unsigned signersTag(const Pool& pool, std::size_t record) {
    return dnsKeyTag(asBytes(dnskeyData(pool, *pool.keys()[pool.keyOf(record)])));
}

std::uint16_t signedType(std::size_t record) {
    return record < testApexTypes.size() ? testApexTypes[record] : record % 2 == 0 ? dns::nsecType : dns::dsType;
}

/// The owner of a record's set, or the apex after the last. Names rise in the canonical order.
std::string testOwner(const Pool& pool, std::size_t record) {
    if (record < testApexTypes.size() || record >= pool.size())
        return std::string(testZoneName);
    return fmt::format("\15d{:012}{}", (record - testApexTypes.size()) / 2, testZoneName);
}

/// What the NSEC record that `record` signs leads to, and the types that it lists. With an odd count of records, the
/// last delegation has no DS record.
std::pair<std::string, std::vector<std::uint16_t>> testLink(const Pool& pool, std::size_t record) {
    if (record < testApexTypes.size())
        return {testOwner(pool, record + 1),
                {dns::nsType, dns::soaType, dns::rrsigType, dns::nsecType, dns::dnskeyType}};
    std::vector types{dns::nsType, dns::dsType, dns::rrsigType, dns::nsecType};
    if (record + 1 == pool.size())
        std::erase(types, dns::dsType);
    return {testOwner(pool, record + 2), types};
}

/// The data of the records that a pool's record signs, in canonical order.
std::vector<std::string> signedSet(const Pool& pool, std::size_t record) {
    const std::string server("\2ns\7example\0"sv);
    switch (signedType(record)) {
    case dns::dsType: {
        Filler filler(pool.spec().seed, record);
        return {std::string(asText(filler.bytes(2))).append("\15\2").append(asText(filler.bytes(32)))};
    }
    case dns::nsecType: {
        auto [data, types] = testLink(pool, record);
        dns::putTypeBitmaps(data, types);
        return {data};
    }
    case dns::soaType: {
        std::string data = server + std::string("\5admin\7example\0"sv);
        for (const std::uint32_t number : {1U, 1800U, 900U, 604800U, testZoneTtl})
            dns::putNumber(data, number, 4);
        return {data};
    }
    case dns::nsType:
        return {server};
    default:
        std::vector<std::string> keys;
        for (const KeyRef& key : pool.keys())
            keys.push_back(dnskeyData(pool, *key));
        std::ranges::sort(keys);
        return keys;
    }
}

/// RFC 4034, 3.1.8.1.
std::string zoneMessage(const Pool& pool, std::size_t record) {
    // From 2025 to 2037.
    constexpr std::uint32_t inception = 1735689600;
    constexpr std::uint32_t expiration = 2114380800;
    const std::string owner = testOwner(pool, record);
    std::string message;
    dns::putNumber(message, signedType(record), 2);
    dns::putNumber(message, dnsAlgorithmOf(pool), 1);
    dns::putNumber(message, dns::labelCount(owner), 1);
    for (const std::uint32_t number : {testZoneTtl, expiration, inception})
        dns::putNumber(message, number, 4);
    dns::putNumber(message, signersTag(pool, record), 2);
    message += testZoneName;
    for (const std::string& data : signedSet(pool, record))
        dns::putRecord(message, owner, signedType(record), dns::internetClass, testZoneTtl, data);
    return message;
}

std::string zoneApexText(const Pool& pool) {
    std::string text = fmt::format("test.\t{0}\tIN\tSOA\tns.example. admin.example. 1 1800 900 604800 {0}\n"
                                   "test.\t{0}\tIN\tNS\tns.example.\n",
                                   testZoneTtl);
    for (const KeyRef& key : pool.keys()) {
        const std::string data = dnskeyData(pool, *key);
        text += fmt::format("test.\t{}\tIN\tDNSKEY\t{} 3 {} {}\n", testZoneTtl, ByteCursor(asBytes(data)).number(2),
                            dnsAlgorithmOf(pool), toBase64(asBytes(data).subspan(4)));
    }
    return text;
}

void appendSignedSet(const Pool& pool, std::size_t record, std::string& text) {
    const auto out = std::back_inserter(text);
    const std::uint16_t type = signedType(record);
    const std::string wireOwner = testOwner(pool, record);
    const std::string owner = dns::nameText(wireOwner);
    if (type == dns::nsecType && record >= testApexTypes.size()) {
        const std::uint64_t provider = Filler(pool.spec().seed, record).number() % 1000;
        for (const int server : {1, 2})
            fmt::format_to(out, "{}\t172800\tIN\tNS\tns{}.h{:03}.example.\n", owner, server, provider);
    }
    if (type == dns::nsecType) {
        const auto [next, types] = testLink(pool, record);
        fmt::format_to(out, "{}\t{}\tIN\tNSEC\t{}", owner, testZoneTtl, dns::nameText(next));
        for (const std::uint16_t listed : types)
            text.append(1, ' ').append(dns::typeText(listed));
        text += '\n';
    } else if (type == dns::dsType) {
        const std::string ds = signedSet(pool, record).front();
        fmt::format_to(out, "{}\t{}\tIN\tDS\t{} 13 2 {}\n", owner, testZoneTtl, ByteCursor(asBytes(ds)).number(2),
                       toHex(asBytes(ds).subspan(4)));
    }
    fmt::format_to(out, "{}\t{}\tIN\tRRSIG\t{} {} {} {} 20370101000000 20250101000000 {} test. {}\n", owner,
                   testZoneTtl, dns::typeText(type), dnsAlgorithmOf(pool), dns::labelCount(wireOwner), testZoneTtl,
                   signersTag(pool, record), toBase64(pool.signature(record)));
}

} // namespace

GeneratedFiles generateZone(const GeneratePlan& plan) {
    PoolSpec spec = plan.spec;
    if (spec.scheme != Scheme::Pkcs1)
        throw UsageError(Note(PHRASE("core", "Zones are signed with pkcs1, not with %1."), name(spec.scheme)));
    if (std::min<std::uint64_t>(spec.keyCount, plan.count) > mostZoneKeys)
        throw UsageError(Note(PHRASE("core", "A zone has at most %1 keys."), mostZoneKeys));
    if (plan.count < testApexTypes.size())
        throw UsageError(Note(PHRASE("core", "A whole zone has at least %1 signatures."), testApexTypes.size()));
    spec.size = plan.count;
    spec.message = zoneMessage;
    const Pool pool(spec, plan.stop, [&](double done) { plan.progress(done, "Signing"); });

    const auto set = [&](std::uint64_t record, std::string& text) { appendSignedSet(pool, record, text); };
    writeNumberedText(plan.folder / "signatures.zone", zoneApexText(pool), plan.count, set, "", plan.stop,
                      [&](double done) { plan.progress(done, "Writing"); });
    return writeKeysAndVerdicts(plan, pool, {"signatures.zone"});
}

} // namespace sigmill
