// Preloaded, it makes OpenSSL refuse SHA-1 in signatures, at the call where the policies of RHEL 9 and Fedora 41 do.
#include <dlfcn.h>
#include <openssl/evp.h>

#include <cstdlib>
#include <fstream>

int EVP_PKEY_CTX_set_signature_md(EVP_PKEY_CTX* ctx, const EVP_MD* md) {
    if (EVP_MD_get_type(md) == NID_sha1) {
        if (const char* log = std::getenv("SIGMILL_CALL_LOG"))
            std::ofstream(log, std::ios::app) << "fault\n";
        return 0;
    }
    static const auto next =
        reinterpret_cast<decltype(&EVP_PKEY_CTX_set_signature_md)>(dlsym(RTLD_NEXT, "EVP_PKEY_CTX_set_signature_md"));
    return next(ctx, md);
}
