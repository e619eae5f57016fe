#include "formats/asn1/file_ends.h"

#include "files/stored_file.h"
#include "syntax/asn1/x509.h"

#include <algorithm>

namespace sigmill {
namespace {

bool isLarge(const std::filesystem::path& path, std::optional<std::uint64_t> plainSize) {
    return (plainSize ? *plainSize : sizeOfFile(path).value_or(0)) > std::uint64_t{1} << 20;
}

bool startsWithCertificates(std::string_view head) {
    if (!scansAsPem(head))
        return startsAsX509(asBytes(head)) && !startsAsCrl(asBytes(head));
    return head.find(" CERTIFICATE-----") != std::string_view::npos && head.find(" CRL-----") == std::string_view::npos;
}

std::vector<Source> openedAnew(std::span<const Source> files) {
    std::vector<Source> copies;
    copies.reserve(files.size());
    for (const Source& file : files)
        copies.emplace_back(file.path());
    return copies;
}

} // namespace

FileEnds::FileEnds(std::span<const Source> files)
    : plainSizes_(files.size()),
      feed_(openedAnew(files), ignored_,
            [this](const Sample& sample, std::size_t index, bool) { return planFor(sample, index); }, nullptr,
            {.wholeFileBytes = Source::headSize}) {
    std::ranges::transform(files, plainSizes_.begin(), &Source::lastStoredSize);
}

bool FileEnds::areWorthIt(std::span<const Source> files) {
    return std::ranges::any_of(files, [](const Source& file) { return isLarge(file.path(), file.lastStoredSize()); });
}

ObjectPlan FileEnds::planFor(const Sample& sample, std::size_t index) const {
    ObjectPlan plan = objectPlanFor(sample.head);
    const std::optional<std::uint64_t> size = plainSizes_[index];
    if (!isLarge(sample.path, size) || !startsWithCertificates(sample.head))
        return plan;
    // Only plain PEM can be entered in its middle. The feed passes over a file that it has no plan for.
    if (!size || !plan.findStart)
        throw Error(Note());
    plan.start = *size - *size / 32;
    return plan;
}

} // namespace sigmill
