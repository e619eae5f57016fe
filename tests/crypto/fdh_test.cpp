#include "base/encoding.h"
#include "crypto/rsa/fdh.h"
#include "crypto/rsa/test_key.h"
#include "support/suite.h"

#include <QMessageAuthenticationCode>

namespace sigmill::test {

class FdhTest : public QObject {
    Q_OBJECT

private slots:
    void theEncodingGivesBothLengthsFirst() {
        const Bytes modulus(256, 0xc1);
        QCOMPARE(toHex(gnunetEncoding(RsaKey(modulus, 65537))), "01000003" + toHex(modulus) + "010001");
    }

    void theDigestIsAnHmacUnderTheEncodedKey() {
        // An encoding of more than 128 bytes, which these lengths straddle, is hashed before HMAC uses it.
        for (const unsigned bits : {512, 968, 976, 2048}) {
            const KeyRef key = TestKey(bits, 65537, 1).key();
            const QByteArray secret = QByteArray::fromStdString(std::string(asText(gnunetEncoding(key->rsa()))));
            const FdhHasher hasher(key->rsa());
            for (const std::string& message : {std::string(), std::string(300, 'm')})
                QCOMPARE(asText(hasher.digest(asBytes(message)).view()),
                         QMessageAuthenticationCode::hash(message.c_str(), secret, QCryptographicHash::Sha512)
                             .toStdString());
        }
    }
};

SIGMILL_SUITE(FdhTest);

} // namespace sigmill::test

#include "fdh_test.moc"
