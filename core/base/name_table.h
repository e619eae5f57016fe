#pragma once

#include "base/index_table.h"

#include <string>
#include <string_view>

namespace sigmill {

/// The ways in which a record can point to a key.
enum class NameKind : std::uint8_t {
    /// What a person writes: a `kid`, a thumbprint, a file name, a comment, a fingerprint.
    Label,
    /// The canonical form of a certificate's subject.
    Subject,
    /// A certificate's subject key identifier.
    KeyId,
    /// A DNSKEY's owner, algorithm and key tag.
    Signer,
    /// The canonical form of a certificate's issuer, and its serial number.
    IssuerAndSerial,
};

/// Numbers distinct names from 0 and holds each once.
class NameTable {
public:
    std::uint32_t add(NameKind kind, std::string_view name) {
        if (const auto known = find(kind, name))
            return *known;
        const std::uint32_t index = size();
        text_ += static_cast<char>(kind);
        text_ += name;
        starts_.push_back(text_.size());
        table_.insert(hashOf(name), index);
        return index;
    }

    [[gnu::always_inline]] std::optional<std::uint32_t> find(NameKind kind, std::string_view name) const {
        return table_.find(hashOf(name), [&](std::uint32_t at) { return kindOf(at) == kind && (*this)[at] == name; });
    }

    std::uint32_t size() const { return static_cast<std::uint32_t>(starts_.size() - 1); }
    NameKind kindOf(std::uint32_t index) const { return static_cast<NameKind>(text_[starts_[index]]); }
    std::string_view operator[](std::uint32_t index) const {
        return {text_.data() + starts_[index] + 1, starts_[index + 1] - starts_[index] - 1};
    }

private:
    static std::size_t hashOf(std::string_view name);

    std::string text_;
    std::vector<std::size_t> starts_{0};
    IndexTable table_;
};

} // namespace sigmill
