#include "input/tool_folder.h"
#include "support/suite.h"

#include <QRegularExpression>

namespace sigmill::test {
namespace {

/// Makes `k.pem` on the curve $crv, and sets $x, $y and $point in hex, and $jwk to the members of its JWK.
const char* const curveKeySample = R"sh(
    case $crv in
    Ed*) openssl genpkey -algorithm $crv -out k.pem;;
    *) openssl genpkey -algorithm ec -pkeyopt ec_paramgen_curve:$crv -out k.pem;;
    esac
    point=$(openssl pkey -in k.pem -pubout -text_pub -noout | grep '^ ' | tr -d ' :\n')
    half=$((${#point} / 2 - 1)); x=${point:2:half}; y=${point:2+half}
    case $crv in
    Ed*) jwk='"crv":"'$crv'","kty":"OKP","x":"'$(bytes <<<$point | base64url)'"';;
    *) jwk='"crv":"'$crv'","kty":"EC","x":"'$(bytes <<<$x | base64url)'","y":"'$(bytes <<<$y | base64url)'"';;
    esac
    declare -p crv point x y jwk >parts
    openssl pkey -in k.pem -pubout -outform der | sha256sum | head -c 64
)sh";

struct CurveSpelling {
    /// A regular expression for the curves that have it.
    const char* curves;
    const char* script;
};

const std::initializer_list<CurveSpelling> curveKeySpellings{
    {".", "cat k.pem"},
    {".", "openssl pkey -in k.pem -pubout"},
    {".", "openssl pkey -in k.pem -pubout -outform der"},
    {".", "openssl req -x509 -key k.pem -subj /CN=x"},
    {".", "echo {$jwk}"},
    {".", "echo $point"},
    {".", R"sh(printf 'key,public_key\na,%s\n' $(bytes <<<$point | base64 -w0))sh"},
    {"^[Ps]", "openssl ecparam -name ${crv/P-256/prime256v1}; openssl ec -in k.pem"},
    {"^[Ps]", "openssl ec -in k.pem -no_public -outform der"},
    {"^[Ps]", "openssl ec -in k.pem -pubout -conv_form compressed"},
    {"^[Ps]", R"(printf 'key,curve,x,y\na,%s,00%s,%s\n' $crv $x $y)"},
    {"^[Ps]", R"(printf 'curve,public_key\n%s,0%s%s\n' $crv $((2 + 0x${y: -1} % 2)) $x)"},
    {"^P", "ssh-keygen -y -f k.pem"},
    {"^P", "ssh-keygen -e -f k.pem"},
    {"^P", "cp k.pem ssh; ssh-keygen -q -p -N '' -f ssh >&2; cat ssh"},
    {"^P", "ssh-keygen -y -f k.pem >id.pub; ssh-keygen -q -s k.pem -I me id.pub; cat id-cert.pub"},
    {"P-384",
     R"sh(printf '<ECKeyValue><NamedCurve URI="urn:oid:1.3.132.0.34"/><PublicKey>%s</PublicKey></ECKeyValue>' $(bytes <<<$point | base64 -w0))sh"},
    {"P-256", R"(printf '(public-key (ecc (curve "NIST P-256") (q #%s#)))' $point)"},
    {"Ed25519", "echo ssh-ed25519 $(bytes <<<0000000b$(printf ssh-ed25519 | hex)00000020$point | base64 -w0)"},
    {"Ed25519", "echo \"v=DKIM1; k=ed25519; p=$(bytes <<<$point | base64)\""},
};

} // namespace

class CurveKeysTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;

    std::string makeKey(const QString& curve) const { return folder_.run("crv=" + curve + curveKeySample); }
    std::shared_ptr<const KeySet> load(const QString& script) const {
        folder_.write("file", folder_.run(". ./parts; " + script));
        return folder_.load("file");
    }

private slots:
    void everySpellingGivesOpenSslsKey_data() {
        QTest::addColumn<QString>("curve");
        for (const char* curve : {"P-256", "P-384", "P-521", "secp256k1", "Ed25519", "Ed448"})
            QTest::newRow(curve) << curve;
    }
    void everySpellingGivesOpenSslsKey() {
        QFETCH(QString, curve);
        const std::string fingerprint = makeKey(curve);
        for (const auto& [curves, script] : curveKeySpellings) {
            if (!curve.contains(QRegularExpression(curves)))
                continue;
            const auto keys = load(script);
            QVERIFY2(keys->size() == 1 && keys->passedOver().empty(), script);
            QVERIFY2(keys->key(keys->all()[0])->fingerprint() == fingerprint, script);
        }
        const std::string thumbprint = folder_.run(". ./parts; printf %s {$jwk} | openssl sha256 -binary | base64url");
        QCOMPARE(folder_.load("k.pem")->named(thumbprint).size(), 1U);
    }

    void aJwksAlgMustFitItsCurve() {
        makeKey("P-256");
        const auto allowed = [&](const QString& alg) {
            const auto keys = load(QString(R"(echo "{$jwk,\"alg\":\"%1\"}")").arg(alg));
            std::string marks;
            for (const Hash hash : {Hash::Sha256, Hash::Sha384})
                marks += keys->permit(keys->all()[0], {Scheme::Ecdsa, hash}) ? '1' : '0';
            return marks;
        };
        QCOMPARE(allowed(""), "11");
        QCOMPARE(allowed("ES256"), "10");
        for (const char* other : {"ES384", "ES256K", "EdDSA", "RS256", "ECDH-ES"})
            QCOMPARE(allowed(other), "00");
    }
};

SIGMILL_SUITE(CurveKeysTest);

} // namespace sigmill::test

#include "curve_keys_test.moc"
