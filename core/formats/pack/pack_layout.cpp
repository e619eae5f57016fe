#include "formats/pack/pack_layout.h"

#include <xxhash.h>
// Where the library has it, this makes the calls below choose the widest vectors at run time.
#if defined(__x86_64__) && __has_include(<xxh_x86dispatch.h>)
#include <xxh_x86dispatch.h>
#endif

#include <cstddef>

namespace sigmill::pack {

std::uint64_t checksum(const BlockHead& head, ByteView content) {
    return XXH3_64bits_withSeed(content.data(), content.size(), XXH3_64bits(&head, offsetof(BlockHead, checksum)));
}

} // namespace sigmill::pack
