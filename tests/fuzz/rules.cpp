#include "rules.h"

#include "bench/results.h"
#include "crypto/curves/curve_test_key.h"
#include "crypto/family.h"
#include "crypto/rsa/test_key.h"
#include "files/archive.h"
#include "files/stored_file.h"
#include "keys/load_keys.h"
#include "probe/check/reproducer.h"
#include "syntax/checksum_list.h"
#include "syntax/flat_json.h"
#include "syntax/json.h"

#include <fstream>
#include <iostream>
#include <sstream>

namespace sigmill {

void require(bool holds, const char* rule) {
    if (holds)
        return;
    std::cerr << "Broken rule: " << rule << '\n';
    std::abort();
}

void holdKeyRules(std::string_view content) {
    KeySetBuilder builder;
    recogniseKeys(content);
    try {
        addKeys(builder, content, "fuzz.keys");
    } catch (const Error&) {
        // The keys before the damage are listed all the same.
    }
    const auto keys = std::move(builder).finish();
    for (const Candidate& candidate : keys->all())
        require(!keys->named(keys->key(candidate)->fingerprint()).empty(), "a key answers to its fingerprint");
}

void holdChecksumListRules(std::string_view text) {
    startsAsSignedChecksumList(text);
    const ChecksumList list = parseChecksumList(text, 1, "SUMS");
    for (const ListedChecksum& entry : list.entries)
        require(!entry.name.empty() && (!entry.hash || entry.digest.size() == digestSize(*entry.hash)),
                "a listed file has a name and a whole digest");
}

void holdFlatJsonRules(std::string_view lines) {
    const auto same = [](const FlatMember& flat, const JsonMember& full) {
        return flat.name == full.name && (flat.type == FlatMember::Type::Number ? flat.value == full.value.json()
                                                                                : flat.value == full.value.string());
    };
    JsonParser parser;
    std::vector<FlatMember> flatMembers;
    std::vector<JsonMember> members;
    std::istringstream text{std::string(lines)};
    for (std::string line; std::getline(text, line);) {
        // Of the exact size, so that the sanitizer sees a read past its end.
        const std::vector<char> copy(line.begin(), line.end());
        std::string unescaped;
        if (!splitFlatJson({copy.data(), copy.size()}, flatMembers, unescaped))
            continue;
        const auto object = parser.parse(line);
        require(object.has_value(), "a flat object is JSON");
        object->members(members);
        require(std::ranges::equal(flatMembers, members, same), "both JSON parsers find the same members");
    }
}

void holdDiagnosisRules(std::string_view block) {
    static const TestKey signer(RsaKey::minBits, 3, 1);
    static const std::array curveKeys{CurveTestKeyFamily(Curve::P256, 1).key(0).key(),
                                      CurveTestKeyFamily(Curve::Ed25519, 1).key(0).key()};
    const auto holdFor = [](const DiagnosisInput& input) {
        require(verdictOf(diagnose(input).reason) == Verdict::Invalid, "a diagnosis changes no verdict");
    };
    for (const KeyRef& key : curveKeys)
        holdFor({.key = *key,
                 .algorithm = usualAlgorithm(key->curve().curve),
                 .signature = asBytes(block),
                 .message = asBytes("message\n")});

    const PublicKey& key = *signer.key();
    const std::string_view number = block.substr(0, key.signatureSize());
    if (number.size() < key.signatureSize() || !key.isInRange(asBytes(number)))
        return;
    const Bytes signature = signer.signBlock(asBytes(number));
    const ByteView message = asBytes(block.substr(number.size()));
    for (const Scheme scheme : rsaSchemes)
        holdFor({.key = key, .algorithm = {.scheme = scheme}, .signature = signature, .message = message});
}

void holdArchiveRules(const std::filesystem::path& file) try {
    const auto digests = [&](const ArchiveMemory& memory) {
        ArchiveAllowance allowance(0);
        allowance.bytes = 1 << 20;
        const Archive archive({std::make_shared<Source>(file), true, "archive", {}, memory}, allowance, {});
        // Backwards, so that there are further passes, and then a spool.
        std::vector<ListedFile> members = archive.files();
        std::ranges::reverse(members);
        std::string all;
        for (const ListedFile& member : members)
            all += asText(storedDigest(Hash::Sha256, member.path, nullptr, {}).view());
        return all;
    };
    const std::string streamed = digests({.keptBytes = 3, .blockBytes = 61, .blocks = 3});
    require(streamed == digests({}), "a member's bytes do not depend on the memory");
} catch (const Error&) {
    // A refusal is a right answer.
}

void holdSavedFileRules(std::string_view content, const std::filesystem::path& folder) {
    const std::size_t split = std::min(content.find('\0'), content.size());
    std::ofstream(folder / "launch.txt") << content.substr(0, split);
    std::ofstream(folder / "input.hex") << content.substr(std::min(split + 1, content.size()));
    for (const char* file : {"reproduce.cl", "options.txt", "expected.hex"})
        std::ofstream(folder / file) << "0\n";
    try {
        if (content.starts_with('{')) {
            toJson(parseBenchResults(content));
        } else {
            const Experiment experiment = readExperiment(folder);
            require(experiment.buffers.at(experiment.output).size() >= experiment.expected.size(),
                    "a reproducer's output holds what is expected of it");
        }
    } catch (const Error&) {
        // A refusal is a right answer.
    }
}

} // namespace sigmill
