#include "syntax/dns/name.h"

#include "base/bytes.h"
#include "base/note.h"
#include "syntax/dns/spelling.h"

#include <fmt/format.h>

#include <array>

namespace sigmill::dns {

NameForm appendName(std::string_view text, std::string_view origin, std::string& wire) {
    if (text == "@" || text == ".") {
        wire += text == "@" ? origin : rootName;
        return text == "@" ? NameForm::Relative : NameForm::Absolute;
    }
    // Clearing it would take as long as filling it.
    std::array<char, longestName> name;
    name[0] = 0;
    std::size_t label = 0;
    std::size_t size = 1;
    const auto endLabel = [&] {
        const std::size_t length = size - label - 1;
        name[label] = static_cast<char>(length);
        label = size++;
        return length > 0 && length <= longestLabel;
    };
    if (text.empty())
        return NameForm::Bad;
    for (const char *at = text.data(), *end = at + text.size(); at != end; ++at) {
        if (size == name.size())
            return NameForm::Bad;
        if (*at != '.' && *at != '\\') [[likely]] {
            name[size++] = *at;
        } else if (*at == '.') {
            if (!endLabel())
                return NameForm::Bad;
        } else {
            std::string_view rest(at + 1, end);
            // `\[` starts a binary label (RFC 2673), which RFC 6891 withdrew.
            const auto escaped = size == label + 1 && rest.starts_with('[') ? std::nullopt : takeEscape(rest);
            if (!escaped)
                return NameForm::Bad;
            name[size++] = *escaped;
            at = rest.data() - 1;
        }
    }
    const bool isAbsolute = size == label + 1;
    const std::string_view end = isAbsolute ? rootName : origin;
    if ((!isAbsolute && !endLabel()) || label + end.size() > longestName)
        return NameForm::Bad;
    wire.append(name.data(), label).append(end);
    return isAbsolute ? NameForm::Absolute : NameForm::Relative;
}

std::string originOf(std::string_view text) {
    std::string origin;
    if (!text.empty() && (text == "@" || appendName(text, rootName, origin) == NameForm::Bad))
        throw UsageError(Note(PHRASE("core", "The origin %1 is not a domain name."), text));
    return origin;
}

void lowerCaseName(std::span<char> name) {
    // No label is long enough for its length to be a letter.
    for (char& c : name)
        c = lowerCase(c);
}

std::string nameText(std::string_view name) {
    std::string text;
    appendNameText(name, text);
    return text;
}

void appendNameText(std::string_view name, std::string& text) {
    constexpr std::string_view special = ".;()\\\"@$";
    if (name.size() <= 1)
        text += '.';
    for (; name.size() > 1; name = parentOf(name)) {
        const std::string_view label = name.substr(1, asBytes(name)[0]);
        const auto* plainEnd =
            std::ranges::find_if_not(label, [](char c) { return c >= '_' ? c <= '~' : c == '-' || isDigit(c); });
        text.append(label.begin(), plainEnd);
        for (const char c : std::string_view(plainEnd, label.end())) {
            if (c <= ' ' || c > '~') {
                text += fmt::format("\\{:03}", static_cast<std::uint8_t>(c));
                continue;
            }
            if (!isAlphanumeric(c) && special.find(c) != std::string_view::npos)
                text += '\\';
            text += c;
        }
        text += '.';
    }
}

unsigned labelCount(std::string_view name) {
    unsigned count = 0;
    for (std::size_t at = 0; at < name.size() && name[at] != 0; at += 1U + asBytes(name)[at])
        ++count;
    return count;
}

std::string_view lastLabels(std::string_view name, unsigned count) {
    for (unsigned labels = labelCount(name); labels > count; --labels)
        name = parentOf(name);
    return name;
}

bool isWithin(std::string_view name, std::string_view ancestor) {
    while (name.size() > ancestor.size())
        name = parentOf(name);
    return name == ancestor;
}

bool precedes(std::string_view one, std::string_view other) {
    const unsigned oneCount = labelCount(one);
    const unsigned otherCount = labelCount(other);
    one = lastLabels(one, otherCount);
    other = lastLabels(other, oneCount);
    // The last labels that differ decide. Without any, the ancestor comes first.
    bool isFirst = oneCount < otherCount;
    for (; one != other; one = parentOf(one), other = parentOf(other))
        isFirst = one.substr(1, asBytes(one)[0]) < other.substr(1, asBytes(other)[0]);
    return isFirst;
}

std::size_t nameSize(std::string_view wire) {
    const ByteView bytes = asBytes(wire.substr(0, longestName));
    for (std::size_t at = 0; at < bytes.size() && bytes[at] <= longestLabel; at += 1U + bytes[at])
        if (bytes[at] == 0)
            return at + 1;
    return 0;
}

} // namespace sigmill::dns
