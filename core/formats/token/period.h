#pragma once

#include "syntax/json.h"

namespace sigmill {

/// The first and the last whole second at which a token may be accepted.
struct TokenPeriod {
    std::optional<std::int64_t> first;
    std::optional<std::int64_t> last;
};

/// From `nbf` and `exp` (RFC 7519, 4.1.4 and 4.1.5). A payload that is no JSON object has no period. Throws Error if it
/// may state one that cannot be read.
TokenPeriod periodOfClaims(std::string_view payload, JsonParser& json);

} // namespace sigmill
