#include "base/display.h"
#include "base/json_writer.h"
#include "cli/arguments.h"
#include "keys/load_keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace sigmill::cli {
namespace {

/// What a record can call the key, besides its fingerprint. The name that verdicts show comes first.
std::vector<std::string_view> namesOf(const KeySet& keys, const Candidate& key, std::string_view fingerprint) {
    std::vector<std::string_view> names = keys.labels(key);
    std::erase(names, fingerprint);
    std::stable_partition(names.begin(), names.end(), [&](std::string_view name) { return name == keys.name(key); });
    return names;
}

std::string restrictionText(const Restriction& restriction) {
    if (!restriction.verifies)
        return restriction.whyBanned().english();
    const auto& [scheme, hash, mgf1, salt] = restriction.algorithm;
    return fmt::format("Only {}{}{}{}.", name(*scheme), hash ? fmt::format(" with {}", name(*hash)) : "",
                       mgf1 ? fmt::format(", MGF1 with {}", name(*mgf1)) : "", salt ? ", salt " + saltName(*salt) : "");
}

/// One for each way in which the key is listed, and none if one of them allows everything.
std::vector<std::string> restrictionsOf(const KeySet& keys, const Candidate& key) {
    std::vector<std::string> texts;
    for (const Restriction& restriction : keys.restrictions(key)) {
        if (restriction == Restriction())
            return {};
        texts.push_back(restrictionText(restriction));
    }
    return texts;
}

std::string keyListJson(const KeySet& keys) {
    JsonWriter json;
    json.beginObject().key("keys").beginArray();
    for (const Candidate& candidate : keys.all()) {
        const PublicKey& key = *keys.key(candidate);
        const std::string fingerprint = key.fingerprint();
        json.beginObject().member("kind", key.title()).member("bits", key.bits()).member("fingerprint", fingerprint);
        json.key("names").beginArray();
        for (const std::string_view name : namesOf(keys, candidate, fingerprint))
            json.value(name);
        json.endArray().key("restrictions").beginArray();
        for (const std::string& restriction : restrictionsOf(keys, candidate))
            json.value(restriction);
        json.endArray().endObject();
    }
    json.endArray().key("digests").beginArray();
    for (const std::string& digest : keys.digests())
        json.value(digest);
    json.endArray().key("unusable").beginArray();
    for (const PassedOverKey& key : keys.passedOver()) {
        json.beginObject().member("source", key.source).member("name", key.name);
        json.member("reason", name(key.reason)).member("detail", key.why.english()).endObject();
    }
    return json.endArray().endObject().takeLine();
}

void printKeyList(const KeySet& keys, std::ostream& out) {
    for (const Candidate& candidate : keys.all()) {
        const PublicKey& key = *keys.key(candidate);
        const std::string fingerprint = key.fingerprint();
        out << fmt::format("{}, {} bits, fingerprint {}\n", key.title(), key.bits(), fingerprint);
        for (const std::string_view name : namesOf(keys, candidate, fingerprint))
            out << "  Name: " << printable(name) << '\n';
        for (const std::string& restriction : restrictionsOf(keys, candidate))
            out << "  " << restriction << '\n';
    }
    for (const std::string& digest : keys.digests())
        out << "Digest: " << digest << '\n';
    for (const PassedOverKey& key : keys.passedOver())
        out << printable(fmt::format("Unusable: {} in {} ({})", key.name, key.source, name(key.reason))) << "\n  "
            << printable(key.why.english()) << '\n';
}

} // namespace

ExitStatus keysCommand(Arguments& arguments, const Context& context) {
    std::vector<std::filesystem::path> paths;
    bool json = false;
    arguments.path("PATH", "", paths, "A file or a folder of keys, or - for standard input").required();
    arguments.flag("--json", json, "Print one JSON object");
    arguments.read();

    const auto keys = readKeyFiles(paths, context.stop);
    if (json)
        context.out << keyListJson(*keys);
    else
        printKeyList(*keys, context.out);
    if (keys->empty() && keys->digests().empty())
        throw Error(Note("No key is usable."));
    return std::ranges::any_of(keys->passedOver(), &PassedOverKey::isFatal) ? ExitStatus::Trouble : ExitStatus::Success;
}

} // namespace sigmill::cli
