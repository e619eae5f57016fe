#include "crypto/eddsa/eddsa.h"

#include "crypto/curves/curve_cases.h"
#include "crypto/curves/curve_diagnosis.h"

#include <openssl/err.h>
#include <openssl/evp.h>

namespace sigmill {
namespace {

Reason normaliseEddsa(const PublicKey& key, Scheme, SignatureForm, ByteView& signature, Bytes&) {
    return signature.size() == key.signatureSize() ? Reason::None : Reason::SignatureLength;
}

class EddsaVerifier final : public OpenSslVerifier {
public:
    explicit EddsaVerifier(const CurveKey& key)
        : key_(EVP_PKEY_new_raw_public_key(key.curve == Curve::Ed25519 ? EVP_PKEY_ED25519 : EVP_PKEY_ED448, nullptr,
                                           key.point().data(), key.point().size())) {
        requireOpenSsl(key_ && context_);
    }

    bool accepts(const Algorithm&, ByteView signature, ByteView message) override {
        // Later versions of OpenSSL allow one verification for each start.
        requireOpenSsl(EVP_DigestVerifyInit(context_.get(), nullptr, nullptr, nullptr, key_.get()) == 1);
        if (EVP_DigestVerify(context_.get(), signature.data(), signature.size(), message.data(), message.size()) == 1)
            return true;
        ERR_clear_error();
        return false;
    }

private:
    OpenSslHandle<EVP_PKEY, EVP_PKEY_free> key_;
    OpenSslHandle<EVP_MD_CTX, EVP_MD_CTX_free> context_{EVP_MD_CTX_new()};
};

std::unique_ptr<OpenSslVerifier> makeEddsaVerifier(const PublicKey& key) {
    return std::make_unique<EddsaVerifier>(key.curve());
}

} // namespace

const SignatureFamily eddsaFamily{curveSizeClass, normaliseEddsa,  makeEddsaVerifier,
                                  curveCanaries,  ed25519SelfTest, diagnoseOnCurve};

} // namespace sigmill
