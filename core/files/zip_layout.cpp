// The sections are those of PKWARE's APPNOTE.TXT.
#include "files/zip_layout.h"

#include "files/source.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace sigmill {
namespace {

constexpr std::size_t localHeaderSize = 30;

/// Little-endian. Bytes past the end count as zero.
std::uint64_t zipNumber(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint64_t number = 0;
    for (std::size_t place = std::min(at + size, bytes.size()); place > at; --place)
        number = number << 8 | static_cast<std::uint8_t>(bytes[place - 1]);
    return number;
}

struct ZipEntry {
    std::uint64_t offset = 0;
    std::uint64_t storedSize = 0;
    std::string_view name;
};

/// 4.5.3: a number that has all bits set continues in the Zip64 extra field, in this order.
ZipEntry zipEntryOf(std::string_view header, std::string_view name, std::string_view extra) {
    while (!extra.empty() && zipNumber(extra, 0, 2) != 1)
        extra.remove_prefix(std::min<std::size_t>(4 + zipNumber(extra, 2, 2), extra.size()));
    std::array numbers{zipNumber(header, 24, 4), zipNumber(header, 20, 4), zipNumber(header, 42, 4)};
    for (std::size_t next = 4; std::uint64_t & number : numbers)
        if (number == UINT32_MAX)
            number = zipNumber(extra, std::exchange(next, next + 8), 8);
    return {numbers[2], numbers[1], name};
}

/// 4.3.12. In the order of their offsets, and none if the directory holds anything else.
std::vector<ZipEntry> zipEntriesIn(std::string_view directory) {
    constexpr std::size_t headerSize = 46;
    std::vector<ZipEntry> entries;
    while (!directory.empty()) {
        const std::size_t nameSize = zipNumber(directory, 28, 2);
        const std::size_t extraSize = zipNumber(directory, 30, 2);
        const std::size_t size = headerSize + nameSize + extraSize + zipNumber(directory, 32, 2);
        if (!directory.starts_with("PK\1\2") || size > directory.size())
            return {};
        entries.push_back(zipEntryOf(directory, directory.substr(headerSize, nameSize),
                                     directory.substr(headerSize + nameSize, extraSize)));
        directory.remove_prefix(size);
    }
    std::ranges::sort(entries, {}, &ZipEntry::offset);
    return entries;
}

/// 4.3.14 to 4.3.16. The directory's offset and size, if the records in the file's `tail` follow it directly.
std::optional<std::pair<std::uint64_t, std::uint64_t>> zipDirectoryOf(std::string_view tail, std::uint64_t tailStart) {
    constexpr std::size_t zip64RecordSize = 56;
    constexpr std::size_t zip64Size = zip64RecordSize + 20;
    const std::size_t end = tail.rfind("PK\5\6");
    if (end == std::string_view::npos)
        return std::nullopt;
    const bool isZip64 = end >= zip64Size && tail.substr(end - zip64Size).starts_with("PK\6\6");
    const std::size_t start = isZip64 ? end - zip64Size : end;
    const std::uint64_t size = isZip64 ? zipNumber(tail, start + 40, 8) : zipNumber(tail, end + 12, 4);
    const std::uint64_t offset = isZip64 ? zipNumber(tail, start + 48, 8) : zipNumber(tail, end + 16, 4);
    // A tool that does not know Zip64 goes by the short offset.
    const std::uint64_t shortOffset = zipNumber(tail, end + 16, 4);
    const bool fits = size <= std::min<std::uint64_t>(tailStart + start, maxDocumentBytes) &&
                      offset == tailStart + start - size && (shortOffset == offset || shortOffset == UINT32_MAX) &&
                      (!isZip64 || zipNumber(tail, start + zip64RecordSize + 8, 8) == tailStart + start);
    return fits ? std::optional(std::pair(offset, size)) : std::nullopt;
}

} // namespace

bool zipHasOneReading(std::uint64_t size, const ReadAt& readAt) {
    const auto bytesAt = [&](std::uint64_t offset, std::size_t count) {
        std::string bytes(std::min<std::uint64_t>(count, size - offset), '\0');
        readAt(offset, bytes);
        return bytes;
    };
    // The last records, and a comment of up to 64 KiB.
    constexpr std::size_t longestTail = 66'000;
    const std::uint64_t tailStart = size - std::min<std::uint64_t>(size, longestTail);
    const auto place = zipDirectoryOf(bytesAt(tailStart, longestTail), tailStart);
    if (!place)
        return false;
    const auto [directoryStart, directorySize] = *place;
    const std::string directory = bytesAt(directoryStart, directorySize);

    // A data descriptor may follow an entry (4.3.9). It is too short to hide a header.
    std::uint64_t reached = 0;
    const auto follows = [&](std::uint64_t offset) { return offset >= reached && offset - reached < localHeaderSize; };
    for (const ZipEntry& entry : zipEntriesIn(directory)) {
        if (!follows(entry.offset) || std::max(entry.offset, entry.storedSize) > directoryStart)
            return false;
        const std::string header = bytesAt(entry.offset, localHeaderSize + entry.name.size());
        if (zipNumber(header, 26, 2) != entry.name.size() || !header.ends_with(entry.name))
            return false;
        reached = entry.offset + header.size() + zipNumber(header, 28, 2) + entry.storedSize;
    }
    return reached > 0 && follows(directoryStart);
}

} // namespace sigmill
