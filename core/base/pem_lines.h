// The inner loops of reading PEM, which is most of what a certificate costs the host.
#pragma once

#include "base/bytes.h"

namespace sigmill {

struct TextBeforeDash {
    /// The whole text's if it has no dash.
    std::size_t size = 0;
    std::uint64_t lineEnds = 0;
};
TextBeforeDash measureUpToDash(std::string_view text);

/// Decodes what stands between a BEGIN and an END marker, if that is as RFC 7468, 2 has generators write it. False
/// for anything else, and on most processors always.
bool fromPemLines(std::string_view text, Bytes& out);

} // namespace sigmill
