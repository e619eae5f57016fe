#include "library/settings.h"

#include "base/encoding.h"
#include "files/file_list.h"
#include "files/source.h"
#include "keys/load_keys.h"
#include "syntax/packed_values.h"
#include "syntax/refusal.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace sigmill {

void applySettings(RunSpec& spec, const std::vector<Verifier::Setting>& settings,
                   const std::function<bool(const OptionRow&)>& permits, const char* refusal) {
    using Values = OptionRow::Values;
    for (const Verifier::Setting& setting : settings)
        if (std::ranges::count(optionTable(), setting.name, &OptionRow::name) == 0)
            setOption(spec, setting.name); // Throws.
    // In the table's order, since a hash's name may have to agree with the scheme.
    for (const OptionRow& row : optionTable()) {
        std::vector<std::string> values;
        for (const auto& [name, value] : settings)
            if (name == row.name)
                values.push_back(value);
        if (values.empty())
            continue;
        if (!permits(row))
            throw UsageError(Note(refusal, row.name));
        if (row.values == Values::List)
            values = {fmt::to_string(fmt::join(values, ","))};
        if (row.values != Values::Repeated && values.size() > 1)
            throw UsageError(Note("--%1 can be given only once.", row.name));
        // "false" must not set a flag.
        if (row.values == Values::None && !values.front().empty())
            throw UsageError(Note("--%1 is a flag, and takes no value such as \"%2\".", row.name, values.front()));
        for (const std::string& value : values)
            setOption(spec, row.name, value);
    }
}

void setKeys(RunSpec& spec, const std::vector<Verifier::StoredKeyFile>& files) {
    KeySetBuilder builder;
    std::set<std::string> identity;
    for (const auto& [content, path, inFolder] : files) {
        const std::string fileName = std::filesystem::path(path).filename().string();
        identity.insert(fileName + '/' + toHex(digestOf(Hash::Sha256, asBytes(content)).view()));
        try {
            addKeys(builder, content, path);
        } catch (const Error& error) {
            if (isFatalToKeys(error, inFolder))
                throw Error(path.empty() ? error.note() : aboutFile(path, error.note()));
            builder.passOver({path, fileName, reasonOf(error), error.note()});
        }
    }
    auto keys = std::move(builder).finish();
    if (keys->empty() && keys->digests().empty())
        throw Error(keys->passedOver().empty() ? Note("There is no usable key.") : keys->passedOver().front().why);
    spec.reading.keys = std::move(keys);
    spec.keysDigest = toHex(digestOf(Hash::Sha256, asBytes(packed(identity))).view());
}

std::vector<Verifier::StoredKeyFile> Verifier::readKeyFiles(const std::vector<std::string>& paths) {
    std::vector<StoredKeyFile> files;
    for (const ListedFile& file : listFiles({paths.begin(), paths.end()})) {
        StoredKeyFile& stored = files.emplace_back(StoredKeyFile{{}, absolute(file.path).string(), file.inFolder});
        try {
            stored.content = Source(file.path).readAll({});
        } catch (const Error& error) {
            if (isFatalToKeys(error, file.inFolder))
                throw;
        }
    }
    if (files.empty() && !paths.empty())
        throw Error(Note(PHRASE("core", "No key files were found in %1."), paths.front()));
    return files;
}

} // namespace sigmill
