// What a pool's records say, apart from certificates. Realistic ones vary where real ones do, so they compress alike.
#pragma once

#include "bench/pool.h"

namespace sigmill {

/// Plain ASCII that needs no quoting in CSV or JSON.
std::string poolText(const Pool& pool, std::size_t record);
/// A token up to the dot before its signature.
std::string poolSigningInput(const Pool& pool, std::size_t record);
/// Appends the `number`th line of a JSON log, which has `token` as a member.
void appendLogLine(const PoolSpec& spec, std::uint64_t number, std::string_view token, std::string& text);

} // namespace sigmill
