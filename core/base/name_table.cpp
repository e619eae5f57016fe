#include "base/name_table.h"

#include <xxhash.h>

namespace sigmill {

std::size_t NameTable::hashOf(std::string_view name) {
    return XXH3_64bits(name.data(), name.size());
}

} // namespace sigmill
