#include "formats/pack/pack_layout.h"

#include <lzma.h>

#include <cstddef>

namespace sigmill::pack {

std::uint64_t checksum(const BlockHead& head, ByteView content) {
    const auto fields = std::bit_cast<std::array<std::uint8_t, sizeof head>>(head);
    return lzma_crc64(content.data(), content.size(), lzma_crc64(fields.data(), offsetof(BlockHead, checksum), 0));
}

} // namespace sigmill::pack
