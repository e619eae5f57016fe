#include "base/encoding.h"
#include "input/tool_folder.h"
#include "support/suite.h"

#include <gcrypt.h>

namespace sigmill::test {
namespace {

using Sexp = std::unique_ptr<gcry_sexp, decltype(&gcry_sexp_release)>;

/// `make` is a libgcrypt call that fills in its argument.
template <typename Make>
Sexp sexpFrom(const Make& make) {
    gcry_sexp_t made = nullptr;
    if (const gcry_error_t error = make(&made))
        throw std::runtime_error(gcry_strerror(error));
    return {made, gcry_sexp_release};
}

Sexp sexpOf(const std::string& text) {
    return sexpFrom([&](gcry_sexp_t* out) { return gcry_sexp_new(out, text.data(), text.size(), 1); });
}

Sexp partOf(const Sexp& whole, const char* name) {
    return {gcry_sexp_find_token(whole.get(), name, 0), gcry_sexp_release};
}

std::string printed(const Sexp& sexp, int form) {
    std::string text(gcry_sexp_sprint(sexp.get(), form, nullptr, 0), '\0');
    text.resize(gcry_sexp_sprint(sexp.get(), form, text.data(), text.size()));
    return text;
}

} // namespace

class LibgcryptTest : public QObject {
    Q_OBJECT

private slots:
    void itsSignaturesVerifyUnderItsKeysUntilAByteChanges() {
        gcry_check_version(nullptr);
        const Sexp pair = sexpFrom([](gcry_sexp_t* out) {
            return gcry_pk_genkey(out, sexpOf("(genkey (rsa (nbits 4:1024) (flags transient-key)))").get());
        });
        const ToolFolder folder;
        folder.write("text", printed(partOf(pair, "public-key"), GCRYSEXP_FMT_ADVANCED));
        folder.write("canonical", printed(partOf(pair, "public-key"), GCRYSEXP_FMT_CANON));
        folder.write("pair", printed(pair, GCRYSEXP_FMT_DEFAULT));

        const std::string hash = "(hash sha256 #" + toHex(digestOf(Hash::Sha256, asBytes("coin")).view()) + "#)";
        for (const Scheme scheme : {Scheme::Pkcs1, Scheme::Pss, Scheme::Raw}) {
            const Sexp data = sexpOf("(data (flags " + std::string(name(scheme)) + ") " +
                                     (scheme == Scheme::Raw ? "(value 4:coin)" : hash) + ')');
            const Sexp signature = sexpFrom(
                [&](gcry_sexp_t* out) { return gcry_pk_sign(out, data.get(), partOf(pair, "private-key").get()); });
            const Sexp number = partOf(signature, "s");
            std::size_t size = 0;
            const char* bytes = gcry_sexp_nth_data(number.get(), 1, &size);
            const std::string cell = toHex(asBytes({bytes, size}));
            folder.write("table.csv",
                         std::string("message,signature\ncoin,").append(cell).append("\ncoio,").append(cell) + '\n');
            for (const char* keys : {"text", "canonical", "pair"})
                QCOMPARE(folder.verify("table.csv", keys, {.algorithm = {scheme}, .padSignatures = true}).reasons(),
                         "valid mismatch");
        }
    }
};

SIGMILL_SUITE(LibgcryptTest);

} // namespace sigmill::test

#include "libgcrypt_test.moc"
