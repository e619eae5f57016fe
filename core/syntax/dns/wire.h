// DNS names and record data in canonical wire form (RFC 4034, 6.2). This keeps ldns from the other files.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace sigmill {

inline constexpr std::uint16_t internetClass = 1;
inline constexpr std::uint16_t soaType = 6;
inline constexpr std::uint16_t dsType = 43;
inline constexpr std::uint16_t rrsigType = 46;
inline constexpr std::uint16_t dnskeyType = 48;
inline constexpr std::string_view rootName{"\0", 1};

/// 0 for a word that names none.
std::uint16_t dnsTypeOf(const std::string& word);
std::uint16_t dnsClassOf(const std::string& word);
std::string dnsTypeText(std::uint16_t type);

bool isAbsoluteName(const std::string& text);
/// A relative name continues with `origin`. The result keeps its letter case. None if it is no name.
std::optional<std::string> wireName(const std::string& text, std::string_view origin);
std::string lowerCaseName(std::string name);
std::string dnsNameText(std::string_view name);

/// Without the root's empty label.
unsigned labelCount(std::string_view name);
/// The name that is left after all but the last `count` labels.
std::string_view lastLabels(std::string_view name, unsigned count);

/// The data of a record from its text. Throws Error, which names `line`.
std::string wireData(std::uint16_t type, std::string_view text, std::string_view origin, std::uint64_t line);

} // namespace sigmill
