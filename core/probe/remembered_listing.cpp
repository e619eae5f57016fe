#include "probe/remembered_listing.h"

#include "system/environment.h"

#include <algorithm>

namespace sigmill {
namespace {

/// Each vendor reads variables of its own, so all count but those that differ from one command to the next.
bool mayMatterToDrivers(std::string_view variable) {
    constexpr std::array passing{"_", "PWD", "OLDPWD", "SHLVL", "HYPERFINE_", "PARALLEL_", "SLURM_ARRAY_"};
    return std::ranges::none_of(passing, [&](std::string_view name) {
        return variable == name || (name.size() > 1 && name.ends_with('_') && variable.starts_with(name));
    });
}

std::string listingCircumstances() {
    Fields fields{SIGMILL_VERSION, bootIdentity()};
    for (const Icd& icd : installedIcds())
        fields.insert(fields.end(), {icd.fileName, icd.library});
    for (const auto& [name, value] : environmentVariables())
        if (mayMatterToDrivers(name))
            fields.insert(fields.end(), {name, value});
    return shortHash(joinFields(fields));
}

std::string libraryStamp(const std::filesystem::path& library) {
    std::error_code error;
    return joinFields(makeFields(std::filesystem::file_size(library, error),
                                 std::filesystem::last_write_time(library, error).time_since_epoch().count()));
}

} // namespace

RememberedListing::RememberedListing(const std::filesystem::path& cache)
    : store_(cache.empty() ? cache : cache / "listing"), circumstances_(listingCircumstances()) {}

std::optional<Listing> RememberedListing::recall() const {
    FieldReader reader(splitFields(store_.get("listing").value_or("")));
    if (reader.text() != circumstances_)
        return std::nullopt;
    Listing listing;
    for (auto count = reader.number(); count > 0; --count)
        listing.devices.push_back(readListedDevice(reader));
    for (auto count = reader.number(); count > 0; --count)
        listing.advice.push_back(reader.note());
    while (!reader.done()) {
        const auto& library = listing.libraries.emplace_back(reader.text());
        if (reader.text() != libraryStamp(library))
            return std::nullopt;
    }
    return listing;
}

void RememberedListing::remember(const Listing& listing) {
    if (listing.devices.empty() || !listing.devices.back().device.usable())
        return forget();
    Fields fields = makeFields(circumstances_, listing.devices.size());
    for (const ListedDevice& listed : listing.devices)
        append(fields, listed);
    append(fields, listing.advice.size());
    for (const Note& note : listing.advice)
        append(fields, note);
    for (const auto& library : listing.libraries)
        fields.insert(fields.end(), {library, libraryStamp(library)});
    store_.put("listing", joinFields(fields));
}

void RememberedListing::forget() {
    store_.put("listing", "");
}

} // namespace sigmill
