// Record data is read in two steps: its words become bytes, and the bytes are checked and made canonical (RFC 4034,
// 6.2). Data that is written in hex (RFC 3597, 5) takes the second step too, so both spellings have one set of rules.
#pragma once

#include "base/byte_cursor.h"
#include "base/bytes.h"
#include "syntax/dns/entry.h"
#include "syntax/dns/spelling.h"
#include "syntax/dns/wire.h"

#include <optional>
#include <string>
#include <utility>

namespace sigmill::dns {

/// Takes the words of a record's data and appends their bytes to `wire`. Its methods throw Fault. Its buffers serve
/// one record after another.
class DataText {
public:
    std::string wire;

    /// `origin` is empty if there is none.
    void start(std::span<const Word> words, std::string_view origin);

    std::span<const Word> rest() const { return rest_; }
    bool atEnd() const { return rest_.empty(); }
    const Word* peek() const { return atEnd() ? nullptr : rest_.data(); }
    bool hasNumberNext() const { return !atEnd() && !peek()->isQuoted && isDigit(peek()->text.front()); }
    const Word& anyWord() {
        last_ = atEnd() ? std::string_view() : rest_.front().text;
        require(!atEnd());
        return std::exchange(rest_, rest_.subspan(1)).front();
    }
    /// The next word, which must have no quotes.
    [[gnu::always_inline]] std::string_view word() {
        const Word& next = anyWord();
        require(!next.isQuoted);
        return next.text;
    }
    /// Takes the next word if it is that one.
    bool skip(std::string_view text);
    /// All words that are left, without the blanks between them.
    std::string_view joinedRest();

    /// Blames the word that was taken last.
    [[noreturn]] void fail(Problem problem = Problem::Data) const;
    void require(bool holds) const {
        if (!holds)
            fail();
    }
    template <typename Value>
    Value must(const std::optional<Value>& value) const {
        if (!value)
            fail();
        return *value;
    }
    std::uint32_t number(std::uint32_t most);
    std::uint16_t type();

    void put(std::uint32_t value, std::size_t size) { putNumber(wire, value, size); }
    void putName();
    void putAddress(std::string_view text, std::size_t size);
    void putHex(std::string_view digits);
    void putBase64(std::string_view digits);
    void putUnescaped(std::string_view text);
    /// Writes into the `size` bytes at `at` how many follow them.
    void setLength(std::size_t at, std::size_t size);
    /// What `write` appends, after `size` bytes with its length.
    void putCounted(std::size_t size, const auto& write) {
        const std::size_t at = wire.size();
        put(0, size);
        write();
        setLength(at, size);
    }

    /// For fields that sort their parts.
    std::vector<std::uint16_t> codes;
    std::vector<std::uint32_t> order;
    std::string scratch;

private:
    std::span<const Word> rest_;
    std::string_view last_;
    std::string_view origin_;
    std::string joined_;
    Bytes decoded_;
};

/// Walks over a record's bytes. Its methods throw Fault.
class DataWire {
public:
    explicit DataWire(std::span<char> bytes) : all_(bytes), rest_(bytes) {}

    static void require(bool holds) {
        if (!holds)
            throw Fault();
    }

    /// A byte of a field that has been taken.
    unsigned operator[](std::size_t at) const { return static_cast<std::uint8_t>(all_[at]); }
    std::string_view rest() const { return {rest_.data(), rest_.size()}; }
    bool atEnd() const { return rest_.empty(); }

    std::span<char> part(std::size_t size) {
        require(size <= rest_.size());
        return std::exchange(rest_, rest_.subspan(size)).first(size);
    }
    std::string_view take(std::size_t size) { return {part(size).data(), size}; }
    std::string_view takeRest() { return take(rest_.size()); }
    /// What follows a byte with its length.
    std::string_view counted() { return take(number(1)); }
    std::uint32_t number(std::size_t size) { return ByteCursor(asBytes(take(size))).number(size); }

private:
    std::span<char> all_;
    std::span<char> rest_;
};

struct Field {
    void (*read)(DataText& text) = nullptr;
    void (*check)(DataWire& wire) = nullptr;
};

/// Calls `take` with each part of `text` between separators, also the empty ones.
void forEachPart(std::string_view text, char separator, const auto& take) {
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = text.find(separator, start);
        take(text.substr(start, end - start));
    }
}

// Those called `rest...` and those in the plural take all that is left. fields.cpp has the first group,
// rare_fields.cpp the second, and each of the last has its own file.
extern const Field u8, u16, u32, period, time, date, type, algorithm, protocol, ipv4, ipv6, name, nameInItsCase, signer,
    string, strings, restHex, restBase64, types, optionalTypes, salt, hashedName, digestType, dsDigest, sshDigest,
    zoneDigest, publicKey, caaTag, caaValue, uri;
extern const Field octal, zeroFlags, certificateType, syncScheme, optionalString, optionalBase64, base64OrDash,
    optionalKey, digitString, eui48, eui64, locator, ports, nxtTypes, nsap, atmAddress, a6, prefixes, ipsecGateway,
    amtRelay, hostIdentity;
extern const Field location, substitution, serviceParameters;

} // namespace sigmill::dns
