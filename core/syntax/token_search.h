#pragma once

#include "base/bytes.h"

#include <string>

namespace sigmill {

/// Without the spaces, the quotes and the `Authorization:` and `Bearer` that surround a pasted token.
std::string_view bareToken(std::string_view text);

struct TokenText {
    std::string_view text;
    /// The places of its dots if it is three runs of base64url, and otherwise 0.
    std::size_t headerEnd = 0;
    std::size_t payloadEnd = 0;
};

/// Empty unless the text starts with three runs of base64url that have dots between them.
TokenText leadingToken(std::string_view text);
/// For a text that is to be one token.
TokenText splitToken(std::string_view token);

/// The first token in any text, even one that is cut off. Empty if there is none.
TokenText findTokenText(std::string_view text, Bytes& scratch);
inline std::string_view findToken(std::string_view text, Bytes& scratch) {
    return findTokenText(text, scratch).text;
}
/// Whether the text has a percent-escape, single or double, of a character that tokens are made of.
bool hasEscapedTokenLetter(std::string_view text);
/// With those characters in place of their escapes.
std::string withTokensUnescaped(std::string_view text);
inline constexpr std::size_t shortestToken = 16;
bool holdsToken(std::string_view text);
/// With `[token]` in place of each, since a token is a credential.
std::string withoutTokens(std::string_view text);

} // namespace sigmill
