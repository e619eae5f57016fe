#include "bench/test_zone.h"

#include "base/encoding.h"
#include "bench/filler.h"
#include "keys/dnssec.h"

#include <fmt/format.h>

namespace sigmill {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view testZoneName = "\4test\0"sv;
constexpr std::uint32_t testZoneTtl = 86400;
/// The first records sign these sets.
constexpr std::array<std::uint16_t, 3> testApexTypes{dns::soaType, 2, dns::dnskeyType};
/// A DNSKEY set has to fit in a DNS message.
constexpr std::size_t mostZoneKeys = 30;

void putNumber(std::string& wire, std::uint64_t number, std::size_t size) {
    while (size-- > 0)
        wire += static_cast<char>(number >> 8 * size);
}

unsigned dnsAlgorithmOf(const Pool& pool) {
    const KeyType type = pool.spec().keyType;
    return type == KeyType::Rsa ? 8 : type == KeyType::P256 ? 13 : type == KeyType::P384 ? 14 : 15;
}

/// RFC 3110, 2; RFC 6605, 4; RFC 8080, 3.
std::string dnskeyData(const Pool& pool, const PublicKey& key) {
    std::string data = "\1\1\3";
    putNumber(data, dnsAlgorithmOf(pool), 1);
    if (key.family() != Family::Rsa)
        return data.append(asText(key.curve().point()));
    putNumber(data, key.rsa().exponent().size(), 1);
    return data.append(asText(key.rsa().exponent())).append(asText(key.rsa().modulus()));
}

unsigned signersTag(const Pool& pool, std::size_t record) {
    return dnsKeyTag(asBytes(dnskeyData(pool, *pool.keys()[pool.keyOf(record)])));
}

/// They rise in the canonical order of names.
std::string delegatedLabel(std::uint64_t number) {
    return fmt::format("d{:012}", number);
}

/// The data of the records that a pool's record signs, in canonical order.
std::vector<std::string> signedSet(const Pool& pool, std::size_t record) {
    if (record >= testApexTypes.size()) {
        Filler filler(pool.spec().seed, record);
        return {std::string(asText(filler.bytes(2))).append("\15\2").append(asText(filler.bytes(32)))};
    }
    const std::string server("\2ns\7example\0"sv);
    if (testApexTypes[record] == dns::soaType) {
        std::string data = server + std::string("\5admin\7example\0"sv);
        for (const std::uint32_t number : {1U, 1800U, 900U, 604800U, testZoneTtl})
            putNumber(data, number, 4);
        return {data};
    }
    if (testApexTypes[record] != dns::dnskeyType)
        return {server};
    std::vector<std::string> keys;
    for (const KeyRef& key : pool.keys())
        keys.push_back(dnskeyData(pool, *key));
    std::ranges::sort(keys);
    return keys;
}

/// RFC 4034, 3.1.8.1.
template <bool repeats>
std::string zoneMessage(const Pool& pool, std::size_t record) {
    // From 2025 to 2037.
    constexpr std::uint32_t inception = 1735689600;
    constexpr std::uint32_t expiration = 2114380800;
    const bool isApex = record < testApexTypes.size();
    const std::uint16_t type = isApex ? testApexTypes[record] : dns::dsType;
    const std::string label = repeats ? "*" : delegatedLabel(record);
    std::string message;
    putNumber(message, type, 2);
    putNumber(message, dnsAlgorithmOf(pool), 1);
    putNumber(message, isApex || repeats ? 1 : 2, 1);
    for (const std::uint32_t number : {testZoneTtl, expiration, inception})
        putNumber(message, number, 4);
    putNumber(message, signersTag(pool, record), 2);
    message += testZoneName;
    for (const std::string& data : signedSet(pool, record)) {
        if (!isApex)
            message.append(1, static_cast<char>(label.size())).append(label);
        message += testZoneName;
        putNumber(message, type, 2);
        putNumber(message, dns::internetClass, 2);
        putNumber(message, testZoneTtl, 4);
        putNumber(message, data.size(), 2);
        message += data;
    }
    return message;
}

std::string zoneApexText(const Pool& pool) {
    std::string text = fmt::format("test.\t{0}\tIN\tSOA\tns.example. admin.example. 1 1800 900 604800 {0}\n"
                                   "test.\t{0}\tIN\tNS\tns.example.\n",
                                   testZoneTtl);
    for (const KeyRef& key : pool.keys())
        text += fmt::format("test.\t{}\tIN\tDNSKEY\t257 3 {} {}\n", testZoneTtl, dnsAlgorithmOf(pool),
                            toBase64(asBytes(dnskeyData(pool, *key)).subspan(4)));
    return text;
}

void appendSignedOwner(const Pool& pool, std::uint64_t number, std::size_t record, bool repeats, std::string& text) {
    const auto out = std::back_inserter(text);
    const bool isApex = record < testApexTypes.size();
    const std::string owner = isApex ? "test." : delegatedLabel(number) + ".test.";
    if (!isApex) {
        const std::uint64_t provider = Filler(pool.spec().seed, number).number() % 1000;
        for (const int server : {1, 2})
            fmt::format_to(out, "{}\t172800\tIN\tNS\tns{}.h{:03}.example.\n", owner, server, provider);
        const std::string ds = signedSet(pool, record).front();
        fmt::format_to(out, "{}\t{}\tIN\tDS\t{} 13 2 {}\n", owner, testZoneTtl, ByteCursor(asBytes(ds)).number(2),
                       toHex(asBytes(ds).subspan(4)));
    }
    fmt::format_to(out, "{}\t{}\tIN\tRRSIG\t{} {} {} {} 20370101000000 20250101000000 {} test. {}\n", owner,
                   testZoneTtl, dns::typeText(isApex ? testApexTypes[record] : dns::dsType), dnsAlgorithmOf(pool),
                   isApex || repeats ? 1 : 2, testZoneTtl, signersTag(pool, record), toBase64(pool.signature(record)));
}

} // namespace

GeneratedFiles generateZone(const GeneratePlan& plan) {
    constexpr std::size_t apexRecords = testApexTypes.size();
    PoolSpec spec = plan.spec;
    if (spec.scheme != Scheme::Pkcs1)
        throw UsageError(Note(PHRASE("core", "Zones are signed with pkcs1, not with %1."), name(spec.scheme)));
    if (std::min(spec.keyCount, spec.size) > mostZoneKeys)
        throw UsageError(Note(PHRASE("core", "A zone has at most %1 keys."), mostZoneKeys));
    spec.size = std::min<std::uint64_t>(std::max(spec.size, apexRecords + 1), plan.count);
    const bool repeats = spec.size < plan.count;
    spec.message = repeats ? zoneMessage<true> : zoneMessage<false>;
    const Pool pool(spec, plan.stop, [&](double done) { plan.progress(done, "Signing"); });

    const auto recordOf = [&](std::uint64_t number) {
        return number < pool.size() ? number : apexRecords + (number - apexRecords) % (pool.size() - apexRecords);
    };
    const auto owner = [&](std::uint64_t number, std::string& text) {
        appendSignedOwner(pool, number, recordOf(number), repeats, text);
    };
    const auto verdict = [&](std::uint64_t number, std::string& text) {
        text.append(name(pool.valid(recordOf(number)) ? Verdict::Valid : Verdict::Invalid)) += '\n';
    };
    writeNumberedText(plan.folder / "signatures.zone", zoneApexText(pool), plan.count, owner, "", plan.stop,
                      [&](double done) { plan.progress(done, "Writing"); });
    writeKeys(pool, plan.folder / "keys.jwks", plan.stop);
    writeNumberedText(plan.folder / "expected.txt", "", plan.count, verdict, "", plan.stop);
    return {"signatures.zone", "keys.jwks", pool.keys().size()};
}

} // namespace sigmill
