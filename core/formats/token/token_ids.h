#pragma once

#include "base/bytes.h"
#include "syntax/json.h"

#include <array>
#include <optional>
#include <string>

namespace sigmill {

/// Names tokens without quoting them: by their `jti`, or else by the start of their SHA-256.
class TokenIds {
public:
    /// `payload` is decoded, and empty if it cannot be. The id lasts as long as that, and until the next call.
    std::string_view of(std::string_view token, std::string_view payload);

private:
    std::string_view jti(std::string_view payload);

    JsonParser json_;
    std::array<char, 16> shortHash_{};
};

/// For a token of three parts in base64url.
std::string idOfPlainToken(std::string_view token);

} // namespace sigmill
