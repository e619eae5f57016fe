#include "syntax/json_splitter.h"

#include "syntax/text.h"

namespace sigmill {
namespace {

constexpr std::size_t jsonGoesOn = std::string_view::npos;

/// The length of the string that `text` starts with.
std::size_t jsonStringSize(std::string_view text) {
    for (std::size_t at = text.find('"', 1); at != jsonGoesOn; at = text.find('"', at + 1))
        if ((at - text.find_last_not_of('\\', at - 1)) % 2 == 1)
            return at + 1;
    return jsonGoesOn;
}

/// The length of the object that `text` starts with.
std::size_t jsonObjectSize(std::string_view text) {
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            const std::size_t size = jsonStringSize(text.substr(at));
            if (size == jsonGoesOn)
                break;
            at += size - 1;
        } else if (text[at] == '{') {
            ++depth;
        } else if (text[at] == '}' && --depth == 0) {
            return at + 1;
        }
    }
    return jsonGoesOn;
}

void limitJsonPiece(std::size_t size) {
    if (size > maxRecordBytes)
        throw Error(Note(PHRASE("core", "A key in it is longer than %1 MiB."), maxRecordBytes >> 20));
}

[[noreturn]] void throwCutJson() {
    throw Error(Note(PHRASE("core", "The JSON ends before its last bracket or quote is closed.")));
}

std::string_view wholeJsonToken(TextWindow& text, std::size_t (*sizeOf)(std::string_view)) {
    for (;;) {
        const std::size_t size = sizeOf(text.view());
        limitJsonPiece(std::min(size, text.view().size()));
        if (size != jsonGoesOn)
            return text.view().substr(0, size);
        if (!text.grow())
            throwCutJson();
    }
}

} // namespace

void splitJson(TextWindow& text, const std::function<void(const JsonPiece&)>& take) {
    // The outermost value so far, without the white space between its tokens.
    std::string outer;
    std::uint64_t line = 0;
    int depth = 0;
    // The depth of the list whose objects are cut out, or 0.
    int listDepth = 0;
    for (std::string_view token; !(token = text.first(1)).empty(); text.drop(token.size())) {
        const char first = token.front();
        if (trimmed(token).empty())
            continue;
        if (outer.empty())
            line = text.line();
        if (first == '{' && depth > 0 && depth == listDepth) {
            token = wholeJsonToken(text, jsonObjectSize);
            take({token, text.line(), false});
            if (outer.ends_with("[[],"))
                outer.pop_back();
            else
                outer += "[]";
            continue;
        }
        if (first == '"')
            token = wholeJsonToken(text, jsonStringSize);
        if (first == '[' && (depth == 0 || (depth == 1 && outer.ends_with("\"keys\":"))))
            listDepth = depth + 1;
        outer += token;
        limitJsonPiece(outer.size());
        if (first == '{' || first == '[')
            ++depth;
        else if ((first == '}' || first == ']') && --depth < listDepth)
            listDepth = 0;
        if (depth <= 0) {
            take({outer, line, true});
            outer.clear();
        }
    }
    if (!outer.empty())
        throwCutJson();
}

} // namespace sigmill
