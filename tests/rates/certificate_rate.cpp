// Certificates verified in a second of CPU time on one thread: Sigmill's reader beside OpenSSL's usual loop.
// Both sides leave the arithmetic to OpenSSL, so the difference is the cost of decoding.
#include "crypto/family.h"
#include "input/input.h"
#include "keys/load_keys.h"

#include <fmt/format.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <ctime>
#include <functional>
#include <unistd.h>

namespace sigmill {
namespace {

using Certificate = OpenSslHandle<X509, X509_free>;
using KeyPair = OpenSslHandle<EVP_PKEY, EVP_PKEY_free>;
using PemFile = OpenSslHandle<BIO, BIO_free>;

constexpr std::size_t certificateCount = 10000;

Certificate issue(long serial, EVP_PKEY* key, X509* issuer, EVP_PKEY* issuerKey) {
    Certificate made(X509_new());
    X509* const certificate = made.get();
    const std::string host = fmt::format("host-{}.example.org", serial);
    for (const auto& [field, text] : {std::pair<const char*, std::string>{"C", "DE"}, {"O", "Example"}, {"CN", host}})
        requireOpenSsl(X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), field, MBSTRING_UTF8,
                                                  asBytes(text).data(), static_cast<int>(text.size()), -1, 0));
    issuer = issuer != nullptr ? issuer : certificate;
    requireOpenSsl(X509_set_version(certificate, X509_VERSION_3) &&
                   ASN1_INTEGER_set(X509_get_serialNumber(certificate), serial) &&
                   X509_set_issuer_name(certificate, X509_get_subject_name(issuer)) &&
                   X509_gmtime_adj(X509_getm_notBefore(certificate), 0) &&
                   X509_gmtime_adj(X509_getm_notAfter(certificate), 86400) && X509_set_pubkey(certificate, key));
    X509V3_CTX context{};
    X509V3_set_ctx(&context, issuer, certificate, nullptr, nullptr, 0);
    for (const auto& [name, value] : {std::pair<const char*, std::string>{"subjectKeyIdentifier", "hash"},
                                      {"authorityKeyIdentifier", "keyid"},
                                      {"subjectAltName", "DNS:" + host}}) {
        const OpenSslHandle<X509_EXTENSION, X509_EXTENSION_free> extension(
            X509V3_EXT_conf(nullptr, &context, name, value.c_str()));
        requireOpenSsl(extension && X509_add_ext(certificate, extension.get(), -1));
    }
    requireOpenSsl(X509_sign(certificate, issuerKey, EVP_sha256()) > 0);
    return made;
}

/// `run` returns how many certificates came out right, which must be all.
void measure(std::string_view title, const std::function<std::size_t()>& run) {
    std::array<double, 5> rates{};
    for (double& rate : rates) {
        const std::clock_t start = std::clock();
        if (run() != certificateCount)
            throw std::runtime_error("a certificate was lost or did not verify");
        rate = certificateCount * double{CLOCKS_PER_SEC} / static_cast<double>(std::clock() - start);
    }
    std::ranges::sort(rates);
    fmt::print("{:<58} {:>8.0f} /s ({:.0f} to {:.0f})\n", title, rates[2], rates.front(), rates.back());
}

std::size_t verifyWithOpenSsl(const std::vector<Bytes>& certificates, EVP_PKEY* issuerKey) {
    std::size_t valid = 0;
    for (const Bytes& der : certificates) {
        const std::uint8_t* start = der.data();
        const Certificate certificate(d2i_X509(nullptr, &start, static_cast<long>(der.size())));
        valid += certificate && X509_verify(certificate.get(), issuerKey) == 1 ? 1U : 0U;
    }
    return valid;
}

std::size_t readWithSigmill(const std::filesystem::path& file, const ReadOptions& options, bool verifies) {
    std::size_t count = 0;
    const auto input = openInput({file}, options);
    for (Chunk chunk; input->read(chunk, 2048, {});) {
        const Batch& batch = chunk.batch;
        std::vector<std::unique_ptr<OpenSslVerifier>> verifiers;
        for (const KeyRef& key : batch.keys())
            verifiers.push_back(familyRow(key->family()).openSslVerifier(*key));
        for (std::size_t index = 0; index < batch.size(); ++index)
            if (const Attempt& attempt = batch[index];
                !verifies ||
                verifiers[attempt.key]->accepts(attempt.algorithm, batch.signature(attempt), batch.payload(attempt)))
                ++count;
    }
    return count;
}

void compare(const std::filesystem::path& folder) {
    const KeyPair rootKey(EVP_RSA_gen(2048));
    const KeyPair hostKey(EVP_RSA_gen(2048));
    const Certificate root = issue(1, rootKey.get(), nullptr, rootKey.get());
    requireOpenSsl(PEM_write_bio_X509(PemFile(BIO_new_file((folder / "root.pem").c_str(), "w")).get(), root.get()));
    const std::filesystem::path bundle = folder / "all.pem";
    std::vector<Bytes> certificates;
    for (const PemFile file(BIO_new_file(bundle.c_str(), "w")); certificates.size() < certificateCount;) {
        const Certificate certificate = certificates.empty() ? Certificate(X509_dup(root.get()))
                                                             : issue(static_cast<long>(certificates.size() + 1),
                                                                     hostKey.get(), root.get(), rootKey.get());
        std::uint8_t* der = certificates.emplace_back(i2d_X509(certificate.get(), nullptr)).data();
        requireOpenSsl(i2d_X509(certificate.get(), &der) > 0 && PEM_write_bio_X509(file.get(), certificate.get()));
    }

    const ReadOptions loaded{loadKeys({folder / "root.pem"})};
    fmt::print("{} certificates, RSA-2048 with SHA-256, {}; median of 5\n", certificateCount,
               OpenSSL_version(OPENSSL_VERSION));
    measure("d2i_X509 + X509_verify, DER in memory, issuer given",
            [&] { return verifyWithOpenSsl(certificates, rootKey.get()); });
    measure("Sigmill, PEM file, issuer given", [&] { return readWithSigmill(bundle, loaded, true); });
    measure("Sigmill, PEM file, issuer searched", [&] { return readWithSigmill(bundle, {}, true); });
    measure("Sigmill, issuer given, reading and hashing alone", [&] { return readWithSigmill(bundle, loaded, false); });
    measure("Sigmill, issuer searched, reading and hashing alone", [&] { return readWithSigmill(bundle, {}, false); });
}

} // namespace
} // namespace sigmill

int main() try {
    const auto folder = std::filesystem::temp_directory_path() / ("sigmill-certificates-" + std::to_string(getpid()));
    create_directory(folder);
    sigmill::compare(folder);
    remove_all(folder);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
