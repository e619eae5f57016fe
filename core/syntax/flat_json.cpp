#include "syntax/flat_json.h"

#include "base/marks.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace sigmill {
namespace {

/// For the letter after a backslash. 0 for `u`, and for one that is no escape.
char unescapedLetter(char letter) {
    if (letter == '"' || letter == '\\' || letter == '/')
        return letter;
    const std::size_t place = std::string_view("nrtbf").find(letter);
    return place == std::string_view::npos ? '\0' : "\n\r\t\b\f"[place];
}

struct FlatCursor {
    FlatCursor(std::string_view text, Marks::Places& places)
        : start(text.data()), end(start + text.size()), marks(text, '"', '\\', places) {}

    const char* start;
    const char* at = start;
    const char* end;
    Marks marks;
    /// Room for strings with escapes, or null.
    char* unescaped = nullptr;

    bool take(char letter) {
        if (at != end && *at != letter) [[unlikely]]
            while (at != end && *at == ' ')
                ++at;
        if (at == end || *at != letter)
            return false;
        ++at;
        return true;
    }

    bool takeRestOfString(std::string_view& content) {
        // The first mark is the quote that has just been taken, since none can stand outside a string.
        marks.next();
        const char* mark = start + marks.next();
        char* const first = unescaped;
        for (; unescaped != nullptr && end - mark > 1 && *mark == '\\'; mark = start + marks.next()) {
            const char letter = unescapedLetter(mark[1]);
            if (letter == 0)
                return false;
            if (letter == '"' || letter == '\\')
                marks.next();
            unescaped = std::copy(at, mark, unescaped);
            *unescaped++ = letter;
            at = mark + 2;
        }
        if (mark == end || *mark != '"')
            return false;
        content = unescaped == first ? std::string_view(at, mark)
                                     : std::string_view(first, unescaped = std::copy(at, mark, unescaped));
        at = mark + 1;
        return true;
    }

    /// The quick way for `"name":"value"` without a space or an escape.
    bool takeUsualMember(FlatMember& member) {
        const auto quotes = marks.ahead();
        if (quotes.size() < 4 || start + quotes[0] != at)
            return false;
        const char* nameEnd = start + quotes[1];
        const char* valueEnd = start + quotes[3];
        if (*at != '"' || quotes[2] != quotes[1] + 2 || std::memcmp(nameEnd, "\":\"", 3) != 0 || *valueEnd != '"')
            return false;
        member.name = {at + 1, nameEnd};
        member.value = {nameEnd + 3, valueEnd};
        at = valueEnd + 1;
        marks.skip(4);
        return true;
    }

    bool takeNumber(std::string_view& digits) {
        constexpr std::size_t mostDigits = 18;
        const char* first = at;
        while (at != end && *at >= '0' && *at <= '9')
            ++at;
        digits = {first, at};
        return digits.size() == 1 || (!digits.empty() && digits.size() <= mostDigits && *first != '0');
    }

    bool closesObject() { return take('}') && at == end && marks.isPlain(); }

    bool takeName(std::string_view& name) { return take('"') && takeRestOfString(name) && take(':'); }

    bool skipValue(unsigned depth) {
        constexpr unsigned deepest = 8;
        std::string_view text;
        if (take('"'))
            return takeRestOfString(text);
        for (const auto [open, close] : {std::array{'[', ']'}, std::array{'{', '}'}}) {
            if (!take(open))
                continue;
            if (take(close))
                return depth < deepest;
            do {
                if (depth == deepest || (open == '{' && !takeName(text)) || !skipValue(depth + 1))
                    return false;
            } while (take(','));
            return take(close);
        }
        for (const std::string_view word : {"true", "false", "null"}) {
            if (std::string_view(at, end).starts_with(word)) {
                at += word.size();
                return true;
            }
        }
        return takeNumber(text);
    }
};

template <bool mayNest>
[[gnu::flatten]] bool splitObject(std::string_view text, std::vector<FlatMember>& members, char* unescaped) {
    constexpr std::size_t mostMembers = 1024;
    Marks::Places places;
    FlatCursor cursor(text, places);
    cursor.unescaped = unescaped;
    members.clear();
    if (!cursor.take('{'))
        return false;
    do {
        FlatMember& member = members.emplace_back();
        if (cursor.takeUsualMember(member)) [[likely]]
            continue;
        if (!cursor.takeName(member.name))
            return false;
        if (cursor.take('"')) {
            if (!cursor.takeRestOfString(member.value))
                return false;
        } else if (cursor.at != cursor.end && *cursor.at >= '0' && *cursor.at <= '9') {
            member.type = FlatMember::Type::Number;
            if (!cursor.takeNumber(member.value))
                return false;
        } else {
            member.type = FlatMember::Type::Other;
            // On a copy, so that the cursor itself can stay in registers.
            FlatCursor inner = cursor;
            if (!mayNest || !inner.skipValue(0))
                return false;
            cursor = inner;
        }
    } while (members.size() < mostMembers && cursor.take(','));
    return cursor.closesObject();
}

} // namespace

bool splitFlatJson(std::string_view text, std::vector<FlatMember>& members, std::string& unescaped) {
    unescaped.resize(std::max(unescaped.size(), text.size()));
    return splitObject<false>(text, members, unescaped.data());
}

bool splitPlainJson(std::string_view text, std::vector<FlatMember>& members) {
    return splitObject<true>(text, members, nullptr);
}

} // namespace sigmill
