#pragma once

#include <memory>

namespace sigmill {

template <auto release>
struct OpenSslRelease {
    template <typename Object>
    void operator()(Object* object) const {
        release(object);
    }
};

/// Owns an OpenSSL object: `OpenSslHandle<X509, X509_free>`.
template <typename Object, auto release>
using OpenSslHandle = std::unique_ptr<Object, OpenSslRelease<release>>;

/// Throws Error with the reason on OpenSSL's error queue.
[[noreturn]] void throwOpenSslError();

/// For calls that no input can make fail, only a lack of memory or a broken installation.
inline void requireOpenSsl(bool succeeded) {
    if (!succeeded)
        throwOpenSslError();
}

} // namespace sigmill
