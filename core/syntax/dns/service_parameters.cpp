// The parameters of SVCB and HTTPS records (RFC 9460).
#include "syntax/dns/field.h"

#include <array>

namespace sigmill::dns {
namespace {

enum ServiceKey : std::uint32_t { Mandatory, Alpn, NoDefaultAlpn, Port, Ipv4Hint, Ech, Ipv6Hint, DohPath, Numbered };

constexpr std::array<std::string_view, Numbered> serviceKeyNames{"mandatory", "alpn", "no-default-alpn", "port",
                                                                 "ipv4hint",  "ech",  "ipv6hint",        "dohpath"};

std::uint16_t serviceKeyOf(const DataText& text, std::string_view word) {
    if (const auto* named = std::ranges::find(serviceKeyNames, word); named != serviceKeyNames.end())
        return static_cast<std::uint16_t>(named - serviceKeyNames.begin());
    text.require(word.starts_with("key") && !word.starts_with("key0"));
    return static_cast<std::uint16_t>(text.must(numberOf(word.substr(3), UINT16_MAX)));
}

/// Appendix A.1: once the string's escapes are undone, a backslash keeps a comma from ending an item.
void readProtocolList(DataText& text, std::string_view value) {
    const auto next = [&] {
        const char c = std::exchange(value, value.substr(1)).front();
        return c == '\\' ? text.must(takeEscape(value)) : c;
    };
    for (bool hasMore = true; hasMore;) {
        hasMore = false;
        text.putCounted(1, [&] {
            while (!value.empty() && !hasMore) {
                const char c = next();
                text.require(c != '\\' || !value.empty());
                if (hasMore = c == ','; !hasMore)
                    text.wire += c == '\\' ? next() : c;
            }
        });
    }
}

void readKeyList(DataText& text, std::string_view value) {
    text.codes.clear();
    forEachPart(value, ',', [&](std::string_view word) { text.codes.push_back(serviceKeyOf(text, word)); });
    std::ranges::sort(text.codes);
    for (const std::uint16_t key : text.codes)
        text.put(key, 2);
}

void readServiceValue(DataText& text, std::uint32_t key, std::string_view value) {
    switch (key) {
    case Mandatory:
        return readKeyList(text, value);
    case Alpn:
        return readProtocolList(text, value);
    case Port:
        return text.put(text.must(numberOf(value, UINT16_MAX)), 2);
    case Ipv4Hint:
    case Ipv6Hint:
        return forEachPart(value, ',', [&](std::string_view one) { text.putAddress(one, key == Ipv4Hint ? 4 : 16); });
    case Ech:
        return text.putBase64(value);
    default:
        return text.putUnescaped(value);
    }
}

/// They may be written in any order, and are sent in that of their keys (2.1).
void readServiceParameters(DataText& text) {
    const std::size_t start = text.wire.size();
    // Each has its key above its offset.
    text.order.clear();
    while (!text.atEnd()) {
        const std::string_view word = text.word();
        const std::string_view keyWord = word.substr(0, word.find('='));
        std::string_view value = word.substr(std::min(keyWord.size() + 1, word.size()));
        if (value.empty() && !text.atEnd() && text.peek()->isValue)
            value = text.anyWord().text;
        const std::uint32_t key = serviceKeyOf(text, keyWord);
        text.require(text.wire.size() <= UINT16_MAX);
        text.order.push_back(key << 16 | static_cast<std::uint32_t>(text.wire.size()));
        text.put(key, 2);
        text.putCounted(2, [&] { readServiceValue(text, keyWord.starts_with("key") ? Numbered : key, value); });
    }
    std::ranges::sort(text.order);
    text.scratch = text.wire;
    text.wire.resize(start);
    for (const std::uint32_t place : text.order) {
        const std::size_t at = place & UINT16_MAX;
        text.wire.append(text.scratch, at, 4 + DataWire(std::span(text.scratch).subspan(at + 2)).number(2));
    }
}

/// RFC 9461, 5: a relative URI template (RFC 6570) with the variable `dns`.
void checkDohPath(std::string_view path) {
    DataWire::require(path.starts_with('/') && std::ranges::all_of(asBytes(path), [](auto c) { return c < 0x80; }));
    for (std::size_t at = path.find('%'); at != std::string_view::npos; at = path.find('%', at + 1))
        DataWire::require(at + 2 < path.size() && numberOf<16>(path.substr(at + 1, 2)));
    bool hasDns = false;
    for (std::size_t open = path.find('{'); open != std::string_view::npos; open = path.find('{', open + 1)) {
        const std::size_t close = path.find('}', open);
        DataWire::require(close != std::string_view::npos);
        std::string_view variables = path.substr(open + 1, close - open - 1);
        variables.remove_prefix(variables.find_first_of("+#./;?&") == 0 ? 1 : 0);
        forEachPart(variables, ',', [&](std::string_view variable) {
            variable.remove_suffix(variable.ends_with('*') ? 1 : 0);
            DataWire::require(!variable.empty() &&
                              std::ranges::all_of(variable, [](char c) { return isAlphanumeric(c) || c == '_'; }));
            hasDns |= variable == "dns";
        });
    }
    DataWire::require(hasDns);
}

void checkServiceValue(std::uint32_t key, DataWire value) {
    const std::size_t size = value.rest().size();
    switch (key) {
    case Mandatory:
        return DataWire::require(size > 0);
    case Alpn:
        do
            DataWire::require(!value.counted().empty());
        while (!value.atEnd());
        return;
    case NoDefaultAlpn:
        return DataWire::require(size == 0);
    case Port:
        return DataWire::require(size == 2);
    case Ipv4Hint:
    case Ipv6Hint:
        return DataWire::require(size > 0 && size % (key == Ipv4Hint ? 4 : 16) == 0);
    case DohPath:
        return checkDohPath(value.rest());
    default:
        return;
    }
}

/// Keys ascend (2.2), the mandatory ones are all there (8), and `no-default-alpn` needs `alpn` (7.1.1).
void checkServiceParameters(DataWire& wire) {
    DataWire mandatory{std::span<char>()};
    for (std::uint32_t lowest = 0; !wire.atEnd();) {
        const std::uint32_t key = wire.number(2);
        const DataWire value(wire.part(wire.number(2)));
        DataWire::require(key >= lowest && (key != NoDefaultAlpn || lowest == Alpn + 1));
        lowest = key + 1;
        checkServiceValue(key, value);
        if (key == Mandatory)
            mandatory = value;
        else if (!mandatory.atEnd() && DataWire(mandatory).number(2) == key)
            mandatory.take(2);
    }
    DataWire::require(mandatory.atEnd());
}

} // namespace

constexpr Field serviceParameters{readServiceParameters, checkServiceParameters};

} // namespace sigmill::dns
