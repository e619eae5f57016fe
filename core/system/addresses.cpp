#include "system/addresses.h"

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#endif

namespace sigmill {

bool parseIpAddress(const char* text, std::span<char> address) {
    return inet_pton(address.size() == sizeof(in6_addr) ? AF_INET6 : AF_INET, text, address.data()) == 1;
}

} // namespace sigmill
