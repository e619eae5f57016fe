#include "bench/generated_files.h"

#include "base/encoding.h"
#include "bench/pool_certificates.h"
#include "crypto/der_writing.h"
#include "formats/ct/log_folder.h"
#include "syntax/asn1/der.h"
#include "syntax/dns/wire.h"
#include "system/atomic_file.h"

namespace sigmill {
namespace {

bool isTestPrecertificate(const Pool& pool, std::size_t record) {
    return record >= pool.keys().size() && record % 3 != 0;
}

/// RFC 6962, 3.1.
Bytes withPoison(ByteView signedPart) {
    using namespace std::string_view_literals;
    constexpr auto poison = "\x30\x13\x06\x0a\x2b\x06\x01\x04\x01\xd6\x79\x02\x04\x03\x01\x01\xff\x04\x02\x05\x00"sv;
    const ByteView content = DerReader(signedPart).take().content;
    DerReader fields(content);
    while (!fields.nextIs(DerTag::Explicit3))
        fields.take();
    const DerElement last = fields.take();
    const Bytes extensions = derElement(0x30, DerReader(last.content).take().content, asBytes(poison));
    return derElement(0x30, content.first(content.size() - last.whole.size()), derElement(0xa3, extensions));
}

std::string logMessage(const Pool& pool, std::size_t record) {
    const Bytes signedPart = poolSignedPart(pool, record);
    return std::string(asText(isTestPrecertificate(pool, record) ? withPoison(signedPart) : signedPart));
}

void putTlsBytes(std::string& tile, ByteView bytes, std::size_t lengthSize) {
    dns::putNumber(tile, bytes.size(), lengthSize);
    tile += asText(bytes);
}

/// A tile's entry around its index, which is all that differs where it repeats.
struct TestEntry {
    std::string head;
    std::string tail;
};

TestEntry testEntryOf(const Pool& pool, std::size_t record, std::span<const Digest> issuerHashes) {
    constexpr std::uint64_t newYear2026 = 1767225600000;
    const Bytes certificate = poolCertificate(pool, record);
    const bool isPrecertificate = isTestPrecertificate(pool, record);
    TestEntry entry;
    dns::putNumber(entry.head, newYear2026, 8);
    dns::putNumber(entry.head, isPrecertificate ? 1 : 0, 2);
    if (isPrecertificate) {
        DerReader fields = DerReader(certificate).enter();
        const ByteView logged = fields.take().whole;
        const ByteView rest = DerReader(certificate).take().content.subspan(logged.size());
        entry.head += asText(digestOf(Hash::Sha256, pool.keys()[pool.keyOf(record)]->spki()).view());
        putTlsBytes(entry.head, logged, 3);
        putTlsBytes(entry.tail, derElement(0x30, withPoison(logged), rest), 3);
    } else {
        putTlsBytes(entry.head, certificate, 3);
    }
    // Eight bytes of extensions: the type of leaf_index, and its length.
    dns::putNumber(entry.head, 8, 2);
    dns::putNumber(entry.head, 5, 3);
    putTlsBytes(entry.tail, issuerHashes[pool.keyOf(record)].view(), 2);
    return entry;
}

void writeLogFile(const std::filesystem::path& path, std::string_view content) {
    // If there is no folder, writing says so.
    std::error_code error;
    create_directories(path.parent_path(), error);
    replaceFile(path, content);
}

} // namespace

GeneratedFiles generateLogTiles(const GeneratePlan& plan) {
    const std::filesystem::path log = plan.folder / "signatures";
    if (std::error_code missing; exists(log, missing) && !is_empty(log, missing))
        throw Error(
            Note(PHRASE("core", "%1 has files already, which would mix with the new tiles. Remove it."), log.string()));
    PoolSpec spec = plan.spec;
    spec.certificates = true;
    spec.message = logMessage;
    const Pool pool(spec, plan.stop, [&](double done) { plan.progress(done, "Signing"); });

    std::vector<Digest> issuerHashes;
    for (std::size_t key = 0; key < pool.keys().size(); ++key) {
        const Bytes issuer = poolCertificate(pool, key);
        issuerHashes.push_back(digestOf(Hash::Sha256, issuer));
        writeLogFile(log / "issuer" / toHex(issuerHashes.back().view()), asText(issuer));
    }
    // Encoding takes longer than signing, so entries that repeat are kept.
    std::vector<TestEntry> kept(plan.count > pool.size() ? pool.size() : 0);
    runOnAllCores(
        kept.size(), [&](std::size_t record) { kept[record] = testEntryOf(pool, record, issuerHashes); }, plan.stop);
    const auto writeTile = [&](std::uint64_t number) {
        const std::uint64_t first = number * fullTileWidth;
        const std::uint64_t width = std::min(fullTileWidth, plan.count - first);
        std::string tile;
        for (std::uint64_t index = first; index < first + width; ++index) {
            const TestEntry entry = kept.empty() ? testEntryOf(pool, index, issuerHashes) : kept[index % kept.size()];
            dns::putNumber(tile += entry.head, index, 5);
            tile += entry.tail;
        }
        writeLogFile(log / "tile/data" / tileName(number, width), tile);
    };
    runOnAllCores((plan.count + fullTileWidth - 1) / fullTileWidth, writeTile, plan.stop,
                  [&](double done) { plan.progress(done, "Writing"); });
    return writeKeysAndVerdicts(plan, pool, {"signatures", "keys.pem"});
}

} // namespace sigmill
