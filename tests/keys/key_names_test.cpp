#include "base/encoding.h"
#include "crypto/rsa/test_key.h"
#include "keys/key_samples.h"
#include "support/suite.h"

namespace sigmill::test {
namespace {

std::string jwkOf(const PublicKey& key, const std::string& members) {
    return "{\"kty\":\"RSA\",\"n\":\"" + toBase64Url(key.rsa().modulus()) + "\",\"e\":\"AQAB\"," + members + '}';
}

std::string jwkNamed(const PublicKey& key, const std::string& name) {
    return jwkOf(key, "\"kid\":\"" + name + '"');
}

std::string jwksOf(const std::string& list) {
    return R"({"keys":[)" + list + "]}";
}

/// A JWK's members, and which of RS256, RS384 and PS256 it then allows.
const std::initializer_list<std::pair<const char*, const char*>> jwkRestrictions{
    {R"("use":"sig")", "111"},           {R"("use":"enc")", "000"},          {R"("alg":"RS256")", "100"},
    {R"("alg":"PS256")", "001"},         {R"("alg":"RSA-OAEP-256")", "000"}, {R"("alg":"ES256")", "000"},
    {R"("alg":"SHA256withRSA")", "111"}, {R"("alg":null)", "111"},           {R"("key_ops":["verify"])", "111"},
    {R"("key_ops":["encrypt"])", "000"}, {R"("key_ops":["sign"])", "000"},   {R"("key_ops":["sign"],"d":"AQ")", "111"},
};

std::string allowedBy(const KeySet& keys, const Candidate& key) {
    std::string allowed;
    for (const Algorithm& algorithm :
         {Algorithm{}, Algorithm{.hash = Hash::Sha384}, Algorithm{.scheme = Scheme::Pss, .salt = saltDigest}})
        allowed += keys.permit(key, algorithm) ? '1' : '0';
    return allowed;
}

} // namespace

class KeyNamesTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;
    TestKeyFamily family_{512, 65537, 1};

    PublicKey key(std::uint64_t index) const { return *family_.key(index).key(); }

private slots:
    void initTestCase() { makeKeySamples(folder_); }

    void identicalKeysMergeAndKeepAllTheirNames() {
        folder_.run("(ssh-keygen -y -f k.pem | tr -d '\\n'; echo ' me at home') >id.pub");
        const auto keys = folder_.load("pub.pem cert.pem id.pub");
        QCOMPARE(keys->size(), 1U);
        QCOMPARE(keys->name(keys->all()[0]), "pub.pem");
        const auto thumbprint = [&](const QString& hash) {
            return folder_.run("openssl x509 -in cert.pem -outform der | openssl dgst -binary -" + hash +
                               " | base64url");
        };
        const std::string fingerprint =
            folder_.run(". ./parts; base64 -d <<<$spki | sha256sum | tr a-f A-F").substr(0, 64);
        for (const std::string& name : std::vector<std::string>{"pub", "pub.pem", "cert", "Holder", "me at home",
                                                                thumbprint("sha1"), thumbprint("sha256"), fingerprint})
            QVERIFY2(keys->named(name).size() == 1, name.c_str());
        QVERIFY(keys->named("me").empty());
    }

    void aHashOrASerialNamesItsKeyInAnySpelling() {
        const auto keys = folder_.load("cert.pem ec.pem");
        const QString names = QString::fromStdString(folder_.run(R"sh(. ./parts
            openssl x509 -in cert.pem -noout -serial -fingerprint | cut -d= -f2
            base64 -d <<<$cert | sha256sum | cut -c-64
            base64 -d <<<$cert | openssl sha1 -binary | base64
            base64 -d <<<$spki | openssl sha256 -binary | base64url; echo
            printf '{"e":"AQAB","kty":"RSA","n":"%s"}' $n64 | openssl sha256 -binary >thumbprint
            base64url <thumbprint; echo; base64 thumbprint; hex <thumbprint)sh"));
        QCOMPARE(names.count('\n'), 7);
        for (const QString& name : names.split('\n')) {
            const Candidates found = keys->named(name.toStdString());
            QVERIFY2(found.size() == 1 && keys->name(found[0]) == "Holder", qPrintable(name));
        }
    }

    void aKeyThatVerifiesNothingSaysWhy() {
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {R"("use" is "enc")", R"(printf '{"n":"%s","e":"AQAB","use":"enc"}' $n64)"},
            {"key_ops", R"(printf '{"key":{"n":"%s","e":"AQAB","keyOps":["wrapKey"]}}' $n64)"},
            {"alg", R"(printf '{"keys":[{"kid":"a","publicKey":"%s","algorithm":"RSA-OAEP"}]}' $spki)"},
            {"encryption", R"(printf '{"PublicKey":"%s","KeyUsage":"ENCRYPT_DECRYPT"}' $spki)"},
            {"encryption",
             R"(printf '<KeyDescriptor use="encryption"><X509Certificate>%s</X509Certificate></KeyDescriptor>' $cert)"},
        };
        for (const auto& [says, script] : cases) {
            folder_.write("banned", folder_.run(QString(". ./parts; ") + script));
            const auto keys = folder_.load("banned");
            QCOMPARE(allowedBy(*keys, keys->all()[0]), "000");
            QVERIFY2(keys->restrictions(keys->all()[0])[0].whyBanned().english().find(says) != std::string::npos,
                     script);
        }
    }

    void aDenominationAnswersToItsSerialAndItsHash() {
        folder_.run(". ./parts; printf 'denominations_serial,denom_pub\\n7,0000000100000105%s' $gnunet >d.csv");
        const auto keys = folder_.load("d.csv");
        QCOMPARE(keys->named("7").size(), 1U);
        const std::string hash = folder_.run(". ./parts; bytes <<<0000010500000001$gnunet | sha512sum");
        QCOMPARE(keys->named("\\x" + hash.substr(0, 128)).size(), 1U);
    }

    void aJwkRestrictsItsKey() {
        for (const auto& [members, allowed] : jwkRestrictions) {
            folder_.write("one.jwk", jwkOf(key(0), members));
            const auto keys = folder_.load("one.jwk");
            QVERIFY2(allowedBy(*keys, keys->all()[0]) == allowed, members);
        }
    }

    void aRestrictionStaysWithTheNameThatItWasListedUnder() {
        folder_.write("two.jwks", jwksOf(jwkOf(key(0), "\"kid\":\"a\",\"alg\":\"RS256\"") + ',' +
                                         jwkOf(key(0), "\"kid\":\"b\",\"alg\":\"PS256\"")));
        const auto keys = folder_.load("two.jwks");
        QCOMPARE(allowedBy(*keys, keys->named("a")[0]), "100");
        QCOMPARE(allowedBy(*keys, keys->named("b")[0]), "001");
        QCOMPARE(allowedBy(*keys, keys->all()[0]), "101");
    }

    void anRsaPssKeyAllowsOnlyItsParameters() {
        folder_.run(
            "openssl genpkey -algorithm RSA-PSS -pkeyopt rsa_keygen_bits:1024 -pkeyopt rsa_pss_keygen_md:sha384 "
            "-pkeyopt rsa_pss_keygen_mgf1_md:sha512 -pkeyopt rsa_pss_keygen_saltlen:24 | openssl pkey -pubout >pss.pem");
        const auto keys = folder_.load("pss.pem");
        const Candidate& pss = keys->all()[0];
        QCOMPARE(allowedBy(*keys, pss), "000");
        QVERIFY(keys->permit(pss, {Scheme::Pss, Hash::Sha384, Hash::Sha512, 24}));
        QVERIFY(!keys->permit(pss, {Scheme::Pss, Hash::Sha384, Hash::Sha512, 23}));
        QVERIFY(!keys->permit(pss, {Scheme::Pss, Hash::Sha384, Hash::Sha384, 24}));
    }

    void aFolderOfSnapshotsIsOneSet() {
        folder_.write("daily/1.json", jwksOf(jwkNamed(key(0), "old") + ',' + jwkNamed(key(1), "current")));
        folder_.write("daily/later/2.json", jwksOf(jwkNamed(key(0), "old") + ',' + jwkNamed(key(2), "current")));
        folder_.write("daily/notes.txt", "Fetched each night.");
        const auto keys = folder_.load("daily");
        QCOMPARE(keys->size(), 3U);
        QCOMPARE(keys->named("old").size(), 1U);
        QCOMPARE(keys->named("current").size(), 2U);
        QCOMPARE(keys->passedOver().size(), 1U);
        QCOMPARE(keys->passedOver()[0].name, "notes.txt");
    }

    void aSetLongerThanItsWindowLosesNoKey() {
        constexpr std::uint64_t count = 3000;
        std::string list = "{\"kid\":\"broken\",\"kty\":\"RSA\"}";
        for (std::uint64_t index = 0; index < count; ++index)
            list += ",\n" + jwkNamed(key(index), "\\\\\\\"}" + std::to_string(index));
        folder_.write("long.jwks", jwksOf(list));
        const auto keys = folder_.load("long.jwks long.jwks long.jwks");
        QCOMPARE(keys->size(), count);
        for (const Candidate& candidate : keys->all())
            QCOMPARE(keys->name(candidate), "\\\"}" + std::to_string(candidate.key));
        QVERIFY(*keys->key(keys->all().back()) == key(count - 1));
        QCOMPARE(keys->named("long").size(), count);
        QVERIFY(keys->passedOver("broken") != nullptr);
    }

    void loadingCanBeStopped() {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Stopped, loadKeys({folder_.path() / "pub.pem"}, stop.get_token()));
    }
};

SIGMILL_SUITE(KeyNamesTest);

} // namespace sigmill::test

#include "key_names_test.moc"
