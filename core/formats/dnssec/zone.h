#pragma once

#include "keys/dnssec.h"

namespace sigmill {

/// The records of a zone file, in memory so that they may come in any order. Once built, any thread may read it.
class Zone {
public:
    enum class Keep { All, KeysAndTheirSignatures };

    /// Reads records to the end of the file. If that throws Error, those before it stay. Call `index` either way.
    /// None stay of a zone that takes more memory than a file of `fileSize` bytes on disk can account for.
    void read(TextWindow& text, const std::string& origin, std::uint64_t fileSize, Keep keep);
    void index();

    std::size_t size() const { return entries_.size(); }
    dns::ZoneRecord operator[](std::size_t index) const;

    /// What needs a verdict: the RRSIGs, and the bad records that no RRSIG's verdict reports.
    std::span<const std::uint32_t> claims() const { return claims_; }
    /// The distinct records of the set that a record belongs to or an RRSIG signs, in canonical order (RFC 4034, 6.3).
    std::span<const std::uint32_t> recordSet(std::size_t index) const;
    /// About how long `signedData` is.
    std::size_t signedSize(std::size_t index) const;
    /// The first directive that was not followed, which may be why something is missing.
    std::optional<dns::ZoneRecord> unfollowedDirective() const;

    /// Replaces `data` with what the RRSIG at `index` signs (RFC 4035, 5.3.2). Throws Refusal if it cannot be a
    /// signature of its records, and Error if those are missing or unreadable.
    void signedData(std::size_t index, std::string& data) const;
    /// Throws the problem of a record that the RRSIG at `index` signs, if one has any.
    void checkSigned(std::size_t index) const;

private:
    struct Entry {
        std::uint64_t line;
        /// `none` for a record without an owner or a type.
        std::uint32_t set;
        std::uint32_t dataStart;
        std::uint32_t dataSize;
        std::uint16_t type;
        dns::Problem problem;

        bool isSignature() const { return type == dns::rrsigType && problem == dns::Problem::None; }
    };
    struct Set {
        /// Its place in `members_`.
        std::uint32_t start = 0;
        std::uint32_t count = 0;
        std::uint32_t dataSize = 0;
        std::uint32_t signatures = 0;
        std::uint32_t firstBad = none;
    };
    static constexpr std::uint32_t none = UINT32_MAX;

    std::uint32_t setNumber(std::string_view owner, std::uint16_t type);
    std::string_view dataOf(std::uint32_t index) const;
    void sortMembers(Set& set);

    std::vector<Entry> entries_;
    std::string data_;
    std::uint16_t class_ = dns::internetClass;
    /// A set's name is its type and its owner.
    NameTable setNames_;
    std::string setName_;
    std::vector<Set> sets_;
    std::vector<std::uint32_t> members_;
    std::vector<std::uint32_t> claims_;
    std::uint32_t directive_ = none;
};

} // namespace sigmill
