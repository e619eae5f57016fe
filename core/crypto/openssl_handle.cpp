#include "crypto/openssl_handle.h"

#include "base/note.h"

#include <openssl/err.h>

#include <array>

namespace sigmill {

void throwOpenSslError() {
    std::array<char, 256> reason{};
    ERR_error_string_n(ERR_peek_last_error(), reason.data(), reason.size());
    ERR_clear_error();
    throw Error(Note(PHRASE("core", "OpenSSL failed: %1"), std::string_view(reason.data())));
}

} // namespace sigmill
