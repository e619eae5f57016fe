#include "crypto/rsa/rsa_family.h"

#include "crypto/bignum.h"
#include "crypto/key_context.h"
#include "crypto/rsa/padding.h"

#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/param_build.h>
#include <openssl/rsa.h>

namespace sigmill {
namespace {

/// Builds what a scheme needs at first use.
class RsaVerifier final : public OpenSslVerifier {
public:
    explicit RsaVerifier(const RsaKey& key) : key_(&key) {}
    bool accepts(const Algorithm& algorithm, ByteView signature, ByteView digest) override;

private:
    bool acceptsPadded(const Algorithm& algorithm, ByteView signature, ByteView digest);
    void makeContext();
    void configure(const Algorithm& algorithm, int saltLength);
    BigNum recover(ByteView signature);
    BigNum fullDomainHash(ByteView digest);

    const RsaKey* key_;
    BigNum modulus_{key_->modulus()};
    BigNum exponent_{key_->exponent()};
    KeyContext context_;
    std::optional<Algorithm> configured_;
    bool refused_ = false;
    MontgomeryContext montgomery_;
    OpenSslHandle<EVP_KDF_CTX, EVP_KDF_CTX_free> expander_;
};

bool RsaVerifier::accepts(const Algorithm& algorithm, ByteView signature, ByteView digest) {
    if (algorithm.scheme == Scheme::Raw)
        return BN_cmp(recover(signature), BigNum(digest)) == 0;
    if (algorithm.scheme == Scheme::Fdh)
        return BN_cmp(recover(signature), fullDomainHash(digest)) == 0;
    return acceptsPadded(algorithm, signature, digest);
}

bool RsaVerifier::acceptsPadded(const Algorithm& algorithm, ByteView signature, ByteView digest) {
    // OpenSSL 3.0 verifies its "max" as if it were "auto", so every rule but "auto" goes in as a number.
    const auto salt = algorithm.scheme == Scheme::Pss ? demandedSalt(algorithm, key_->bits()) : std::nullopt;
    if (salt && *salt < 0)
        return false;
    if (configured_ != algorithm)
        configure(algorithm, salt.value_or(RSA_PSS_SALTLEN_AUTO));
    const OpenSslAnswer answer = verifyIn(refused_ ? nullptr : context_.get(), signature, digest);
    // Some systems build OpenSSL to refuse SHA-1, short keys or long salts. It then does the arithmetic alone.
    if (answer == OpenSslAnswer::Refused)
        return blockMatches(*key_, algorithm, recover(signature).bytes(key_->size()), digest);
    return answer == OpenSslAnswer::Yes;
}

void RsaVerifier::makeContext() {
    const OpenSslHandle<OSSL_PARAM_BLD, OSSL_PARAM_BLD_free> builder(OSSL_PARAM_BLD_new());
    requireOpenSsl(builder && OSSL_PARAM_BLD_push_BN(builder.get(), OSSL_PKEY_PARAM_RSA_N, modulus_) == 1 &&
                   OSSL_PARAM_BLD_push_BN(builder.get(), OSSL_PKEY_PARAM_RSA_E, exponent_) == 1);
    const OpenSslHandle<OSSL_PARAM, OSSL_PARAM_free> numbers(OSSL_PARAM_BLD_to_param(builder.get()));
    context_ = verifyingContext("RSA", numbers.get());
}

void RsaVerifier::configure(const Algorithm& algorithm, int saltLength) {
    configured_.reset();
    if (!context_)
        makeContext();
    EVP_PKEY_CTX* context = context_.get();
    const bool pss = algorithm.scheme == Scheme::Pss;
    const auto setUp = [&] {
        return EVP_PKEY_verify_init(context) == 1 &&
               EVP_PKEY_CTX_set_rsa_padding(context, pss ? RSA_PKCS1_PSS_PADDING : RSA_PKCS1_PADDING) == 1 &&
               EVP_PKEY_CTX_set_signature_md(context, openSslDigest(algorithm.hash)) == 1 &&
               (!pss || (EVP_PKEY_CTX_set_rsa_mgf1_md(context, openSslDigest(algorithm.mgf1)) == 1 &&
                         EVP_PKEY_CTX_set_rsa_pss_saltlen(context, saltLength) == 1));
    };
    refused_ = context == nullptr || askOpenSsl(setUp) != OpenSslAnswer::Yes;
    configured_ = algorithm;
}

BigNum RsaVerifier::recover(ByteView signature) {
    if (!montgomery_)
        montgomery_ = makeMontgomeryContext(modulus_);
    BigNum block;
    requireOpenSsl(BN_mod_exp_mont(block, BigNum(signature), exponent_, modulus_, bigNumContext(), montgomery_.get()) ==
                   1);
    return block;
}

BigNum RsaVerifier::fullDomainHash(ByteView digest) {
    if (!expander_) {
        const OpenSslHandle<EVP_KDF, EVP_KDF_free> hkdf(EVP_KDF_fetch(openSslLibrary(), OSSL_KDF_NAME_HKDF, nullptr));
        decltype(expander_) expander(EVP_KDF_CTX_new(hkdf.get()));
        std::string hash = "SHA256";
        int mode = EVP_KDF_HKDF_MODE_EXPAND_ONLY;
        const std::array settings{OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST, hash.data(), 0),
                                  OSSL_PARAM_construct_int(OSSL_KDF_PARAM_MODE, &mode), OSSL_PARAM_construct_end()};
        requireOpenSsl(expander && EVP_KDF_CTX_set_params(expander.get(), settings.data()) == 1);
        expander_ = std::move(expander);
    }
    Bytes secret(digest.begin(), digest.end());
    Bytes expanded(key_->size());
    for (unsigned counter = 0;; ++counter) {
        std::string info = "RSA-FDA FTpsW!";
        info += {static_cast<char>(counter >> 8), static_cast<char>(counter)};
        const std::array inputs{OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_KEY, secret.data(), secret.size()),
                                OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_INFO, info.data(), info.size()),
                                OSSL_PARAM_construct_end()};
        requireOpenSsl(EVP_KDF_derive(expander_.get(), expanded.data(), expanded.size(), inputs.data()) == 1);
        BigNum candidate(expanded);
        // This reports failure for a number that is short enough already.
        BN_mask_bits(candidate, static_cast<int>(key_->bits()));
        if (BN_cmp(candidate, modulus_) < 0)
            return candidate;
    }
}

} // namespace

std::unique_ptr<OpenSslVerifier> makeRsaVerifier(const PublicKey& key) {
    return std::make_unique<RsaVerifier>(key.rsa());
}

} // namespace sigmill
