#pragma once

#include "crypto/openssl_handle.h"

#include <openssl/evp.h>

namespace sigmill {

using KeyContext = OpenSslHandle<EVP_PKEY_CTX, EVP_PKEY_CTX_free>;

/// A context for operations under the public key of that type with these numbers.
inline KeyContext importPublicKey(const char* type, OSSL_PARAM* numbers) {
    const KeyContext importer(EVP_PKEY_CTX_new_from_name(nullptr, type, nullptr));
    EVP_PKEY* imported = nullptr;
    requireOpenSsl(numbers != nullptr && importer && EVP_PKEY_fromdata_init(importer.get()) == 1 &&
                   EVP_PKEY_fromdata(importer.get(), &imported, EVP_PKEY_PUBLIC_KEY, numbers) == 1);
    const OpenSslHandle<EVP_PKEY, EVP_PKEY_free> publicKey(imported);
    KeyContext context(EVP_PKEY_CTX_new_from_pkey(nullptr, publicKey.get(), nullptr));
    requireOpenSsl(context != nullptr);
    return context;
}

} // namespace sigmill
