// ldns wraps numbers round, pads hex and drops bytes without a word. Text that it has bent so is not what was signed,
// though its wire form may be.
#pragma once

// Without this, ldns defines its own bool.
#define HAVE_STDBOOL_H 1
#include <ldns/ldns.h>

#include <string_view>

namespace sigmill {

/// Whether a word such as `TYPE65537` starts with `prefix`, in any case, and goes on with no 16-bit number.
bool isBadDnsCode(std::string_view word, std::string_view prefix);

/// Whether the fields that ldns has made of a record's data say all that its text does.
bool readsExactly(const ldns_rr& record, std::string_view text);

} // namespace sigmill
