#include "formats/keys/key_samples.h"
#include "support/suite.h"

namespace sigmill::test {
namespace {

// Outside the class, since moc cannot read raw strings. Each script prints a key file.
const std::initializer_list<std::pair<const char*, const char*>> spellingsOfOneKey{
    {"SPKI", "cat pub.pem"},
    {"SPKI in DER", "base64 -d <<<$spki"},
    {"DER with a line ending", "base64 -d <<<$spki; echo"},
    {"PKCS#1", "openssl rsa -in k.pem -RSAPublicKey_out"},
    {"PKCS#1 in DER", "openssl rsa -in k.pem -RSAPublicKey_out -outform der"},
    {"PKCS#8", "cat k.pem"},
    {"PKCS#8 in DER", "sed /-----/d k.pem | base64 -d"},
    {"private PKCS#1", "openssl rsa -in k.pem -traditional"},
    {"certificate", "cat cert.pem"},
    {"certificate in DER", "base64 -d <<<$cert"},
    {"certificate after its text", "openssl x509 -in cert.pem -text"},
    {"trusted certificate", "openssl x509 -in cert.pem -addtrust serverAuth"},
    {"request", "openssl req -new -key k.pem -subj /CN=x"},
    {"several copies", "cat k.pem pub.pem cert.pem"},
    {"SPKI labelled PKCS#1", "sed 's/PUBLIC/RSA PUBLIC/' pub.pem"},
    {"PKCS#1 labelled SPKI", "openssl rsa -in k.pem -RSAPublicKey_out | sed 's/RSA PUB/PUB/'"},
    {"certificate labelled as a key", "sed 's/CERTIFICATE/PUBLIC KEY/' cert.pem"},
    {"literal \\n", R"(sed 's/$/\\n/' pub.pem | tr -d '\n')"},
    {"literal \\r\\n in an env file", R"(printf 'KEY="'; sed 's/$/\\r\\n/' pub.pem | tr -d '\n'; echo '"')"},
    {"one line", R"(tr -d '\n' <pub.pem)"},
    {"one line with spaces", R"(tr '\n' ' ' <pub.pem)"},
    {"indented with CRLF", R"(sed 's/^/    /; s/$/\r/' pub.pem)"},
    {"UTF-16", "iconv -t utf-16 pub.pem"},
    {"gzip", "gzip <pub.pem"},
    {"bare certificate", "echo $cert"},
    {"bare and wrapped", "sed /-----/d cert.pem"},
    {"bare, one a line", "echo $spki; echo $cert"},
    {"PEM in base64", "base64 pub.pem"},
    {"DER in hex", "base64 -d <<<$spki | hex"},
    {"GNUnet", "echo $gnunet32"},
    {"JWK", R"(printf '{"kty":"RSA","n":"%s","e":"AQAB"}' $n64)"},
    {"JWK without kty", R"(printf '{"n":"%s","e":"AQAB"}' $n64)"},
    {"JWK with a zero, padded", R"sh(printf '{"kty":"RSA","n":"%s","e":"AAEAAQ=="}' $(bytes <<<0000$n | base64 -w0))sh"},
    {"JWKS", R"(printf '{ "a": "}\\\\",\n "keys" : [ {"x":"\\"{","kty":"RSA","n":"%s","e":"AQAB"} ] }' $n64)"},
    {"list of JWKs", R"(printf '[{"kty":"RSA","n":"%s","e":"AQAB"}]' $n64)"},
    {"a JWKS a line", R"(printf '{"keys":[{"kty":"RSA","n":"%s","e":"AQAB"}]}\n' $n64 $n64)"},
    {"x5c", R"(printf '{"keys":[{"kty":"RSA","x5c":["%s"]}]}' $cert)"},
    {"x5c beside n", R"(printf '{"kty":"RSA","n":"%s","e":"AQAB","x5c":["%s"]}' $n64 $cert)"},
    {"names with PEM", R"(printf '{"a":"-----BEGIN CERTIFICATE-----\\n%s\\n-----END CERTIFICATE-----"}' $cert)"},
    {"JSON row", R"(printf '{"Key":"a","n":"%s","e":65537}' $n)"},
    {"OpenSSH", "ssh-keygen -y -f k.pem"},
    {"authorized_keys", R"(echo '# who'; printf 'from="a b",no-pty '; ssh-keygen -y -f k.pem)"},
    {"OpenSSH private key", "cp k.pem ssh; ssh-keygen -q -p -N '' -f ssh >&2; cat ssh"},
    {"S-expression", R"(printf '(public-key\n (rsa\n  (n #00%s#)\n  (e #010001#)))\n' $n)"},
    {"canonical S-expression", R"(printf '(10:public-key(3:rsa(1:n128:'; bytes <<<$n; printf ')(1:e3:\1\0\1)))\0')"},
    {"table of numbers", R"(printf 'key,n,e\na,%s,10001\n' $n)"},
    {"table from Excel", R"(printf '\xef\xbb\xbfOur keys;;\r\n;;\r\nE;Key;N\r\n0x010001;a;%s\r\n;;\r\n' $n)"},
    {"table from psql", R"(printf ' key | n | e\n---+---+---\n a | \\x%s | \\x010001\n(1 row)\n' $n)"},
    {"table of PEM", R"(printf 'key,public_key\na,"'; cat pub.pem; echo '"')"},
    {"table of base32", R"(printf 'key\tpublic_key\na\t%s\n' $gnunet32)"},
    {"denominations", R"(printf 'denominations_serial,denom_pub\n1,\\x0000000100000000%s\n' $gnunet)"},
    {"/keys", R"(printf '{"denominations":[{"cipher":"RSA","denoms":[{"rsa_pub":"%s"}]}]}' $gnunet32)"},
    {"DNSKEY", R"(echo '; a key'; echo 'a. IN DNSKEY 257 3 8 ('; bytes <<<03010001$n | base64; echo ')')"},
};

struct UnusableKey {
    const char* name;
    const char* script;
    Reason reason;
    const char* says;
};

const std::initializer_list<UnusableKey> unusableKeys{
    {"curve", "cat ec.pem", Reason::NotRsa, "not an RSA"},
    {"Ed25519", "openssl genpkey -algorithm ed25519 | openssl pkey -pubout", Reason::NotRsa, "not an RSA"},
    {"OpenSSH curve", "ssh-keygen -y -f ec.pem", Reason::NotRsa, "not an RSA"},
    {"JWK curve", R"(echo '{"kty":"EC"}')", Reason::NotRsa, "not an RSA"},
    {"S-expression curve", "echo '(public-key (ecc (q #04#)))'", Reason::NotRsa, "not an RSA"},
    {"Schnorr coin", R"(printf 'denom_pub,key\n0000000200000000aa,1\n')", Reason::NotRsa, "not an RSA"},
    {"encrypted", "openssl pkcs8 -topk8 -in k.pem -passout pass:word", Reason::Unsupported, "encrypted"},
    {"encrypted DER", "openssl pkcs8 -topk8 -in k.pem -passout pass:word -outform der", Reason::Unsupported, "encrypted"},
    {"encrypted PKCS#1", "openssl rsa -in k.pem -traditional -aes128 -passout pass:word", Reason::Unsupported, "encrypted"},
    {"PKCS#12", "openssl pkcs12 -export -in cert.pem -inkey k.pem -passout pass:", Reason::Unsupported, "PKCS#12"},
    {"cut off", "head -n 3 pub.pem", Reason::Malformed, "missing"},
    {"a line lost", "sed 3d pub.pem", Reason::Malformed, "damaged"},
    {"even modulus", R"(printf 'n,e\n%s0,3\n' $n)", Reason::BadKey, "even"},
    {"decimal exponent", R"(printf 'n,e\n%s,65537\n' $n)", Reason::Malformed, "decimal"},
    {"spreadsheet", R"(printf 'n,e\n1.23E+45,3\n')", Reason::Malformed, "spreadsheet"},
    {"two columns", R"(printf 'n,e,n\n%s,3,%s\n' $n $n)", Reason::Malformed, "two columns"},
    {"two members", R"(printf '{"kty":"RSA","n":"%s","e":"AQAB","e":"Aw"}' $n64)", Reason::Malformed, "two members"},
    {"x5c of another key", R"(printf '{"kty":"RSA","n":"%s","e":"Aw","x5c":["%s"]}' $n64 $cert)", Reason::Malformed, "x5c"},
    {"wrong hash", R"(printf 'denom_pub_hash,denom_pub\n00,0000000100000000%s\n' $gnunet)", Reason::Malformed, "hash"},
};

const std::initializer_list<std::pair<const char*, const char*>> refusedKeyFiles{
    {"It holds no keys", "echo hello"},
    {"It holds no keys", R"(echo '{"keys":[]}')"},
    {"encrypted", "openssl pkcs8 -topk8 -in k.pem -passout pass:word"},
    {"Other text", R"(printf '// ours\n{"kty":"RSA","n":"%s","e":"AQAB"}' $n64)"},
    {"ends before", R"(printf '{"keys":[{"kty":"RSA","n":"%s","e":"AQAB"},' $n64)"},
    {"not JSON", R"(printf '{"keys":[{"kty":"RSA","n":"%s","e":"AQAB"} {}]}' $n64)"},
    {"two members named keys", R"(printf '{"keys":[],"keys":[{"kty":"RSA","n":"%s","e":"AQAB"}]}' $n64)"},
    {"nested more than 64", R"(printf '(public-key'; printf '(%.0s' {1..64})"},
    {"cut short", R"(printf '(10:public-key(3:rsa(1:n99999999999999999:')"},
    {"longer than 16 MiB", R"((printf '{"keys":[{"n":"'; head -c 40M /dev/zero) | gzip -1)"},
};

} // namespace

class KeyFormatsTest : public QObject {
    Q_OBJECT

    Workshop workshop_;

    void write(const QString& script) const { workshop_.write("file", workshop_.run(". ./parts; " + script)); }

private slots:
    void initTestCase() { makeKeySamples(workshop_); }

    void everySpellingGivesTheSameKey_data() {
        QTest::addColumn<QString>("script");
        for (const auto& [name, script] : spellingsOfOneKey)
            QTest::newRow(name) << script;
    }
    void everySpellingGivesTheSameKey() {
        QFETCH(QString, script);
        write(script);
        const auto keys = workshop_.load("file");
        QCOMPARE(keys->size(), 1U);
        QCOMPARE(keys->passedOver().size(), 0U);
        QCOMPARE(keys->key(keys->all()[0])->fingerprint(),
                 workshop_.run(". ./parts; base64 -d <<<$spki | sha256sum").substr(0, 64));
        QVERIFY(recogniseKeyFile(workshop_.path() / "file"));
    }

    void anUnusableKeyIsPassedOverWithItsCause_data() {
        QTest::addColumn<int>("row");
        for (const UnusableKey& key : unusableKeys)
            QTest::newRow(key.name) << static_cast<int>(&key - unusableKeys.begin());
    }
    void anUnusableKeyIsPassedOverWithItsCause() {
        QFETCH(int, row);
        const UnusableKey& expected = unusableKeys.begin()[row];
        write(expected.script);
        const auto keys = workshop_.load("file pub.pem");
        QCOMPARE(keys->named("file").size(), 0U);
        QCOMPARE(keys->passedOver().size(), 1U);
        const std::string why = keys->passedOver()[0].why.english();
        QVERIFY2(why.find(expected.says) != std::string::npos, why.c_str());
        QCOMPARE(keys->passedOver()[0].reason, expected.reason);
    }

    void aFileWithoutUsableKeysIsRefusedByName() {
        for (const auto& [says, script] : refusedKeyFiles) {
            write(script);
            try {
                workshop_.load("file");
                QFAIL(script);
            } catch (const Error& error) {
                QVERIFY2(QString(error.what()).contains(says), error.what());
                QVERIFY2(QString(error.what()).contains("/file"), error.what());
            }
        }
    }

    void anOddLengthAndALongExponentAreKept() {
        workshop_.run("openssl genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:1023 "
                      "-pkeyopt rsa_keygen_pubexp:4294967297 -out odd.pem");
        const auto keys = workshop_.load("odd.pem");
        QCOMPARE(keys->key(keys->all()[0])->bits(), 1023U);
        QCOMPARE(keys->key(keys->all()[0])->shortExponent(), 4294967297U);
    }

    void thePublicOpenSshKeysLoad() {
        SIGMILL_NEEDS_PUBLIC_DATA();
        const auto keys = loadKeys({publicData() / "openssh"});
        QCOMPARE(keys->size(), 3U);
        QCOMPARE(keys->key(keys->named("RSA test key #1")[0])->bits(), 1024U);
        QCOMPARE(keys->key(keys->named("rsa_2")[0])->bits(), 2048U);
    }
};

SIGMILL_SUITE(KeyFormatsTest);

} // namespace sigmill::test

#include "key_formats_test.moc"
