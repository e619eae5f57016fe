#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace sigmill {

/// Who hashes the messages of the records that an OpenCL device verifies.
enum class Hashing : std::uint8_t { Auto, Host, Device };

/// What the environment's `SIGMILL_HASHING` asks for.
inline Hashing hashingSetting() {
    const char* const variable = std::getenv("SIGMILL_HASHING");
    const std::string_view setting = variable != nullptr ? variable : "";
    return setting == "host" ? Hashing::Host : setting == "device" ? Hashing::Device : Hashing::Auto;
}

} // namespace sigmill
