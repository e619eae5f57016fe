#pragma once

#include "keys/dnssec.h"

namespace sigmill {

/// The records of a zone file, in memory so that they may come in any order. Once built, any thread may read it.
class Zone {
public:
    /// Reads records to the end of the file. If that throws Error, those before it stay. Call `index` either way.
    /// None stay of a zone that takes more memory than a file of `fileSize` bytes on disk can account for.
    void read(TextWindow& text, std::uint64_t fileSize);
    void index();

    std::size_t size() const { return entries_.size(); }
    ZoneRecord operator[](std::size_t index) const;

    /// The indices of the sound records of that type with the owner and class of `member`, in the order of the file.
    std::span<const std::uint32_t> recordSet(const ZoneRecord& member, std::uint16_t type) const;

    /// What an RRSIG record signs (RFC 4035, 5.3.2). Throws Refusal if it cannot be a signature of its records, and
    /// Error if those are missing or unreadable.
    std::string signedData(const ZoneRecord& record, const Rrsig& rrsig) const;

private:
    struct Entry {
        std::uint64_t line;
        std::uint32_t owner;
        std::uint32_t origin;
        std::uint32_t dataStart;
        std::uint32_t dataSize;
        std::uint16_t type;
        std::uint16_t dnsClass;
        ZoneRecord::Problem problem;
    };

    std::uint64_t setOf(std::uint32_t index) const;

    std::vector<Entry> entries_;
    NameTable names_;
    std::string data_;
    std::vector<std::uint32_t> bySet_;
};

} // namespace sigmill
