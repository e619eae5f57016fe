#include "base/encoding.h"
#include "crypto/rsa/fdh.h"
#include "files/source.h"
#include "input/samples.h"
#include "keys/load_keys.h"
#include "support/suite.h"

namespace sigmill::test::streams {

class PublicTablesTest : public QObject {
    Q_OBJECT

    static std::string coinSignature(const std::string& committed) {
        std::mt19937_64 random(1);
        const Digest message = digestOf(Hash::Sha512, asBytes(committed));
        return toHex(withoutLeadingZeros(
            alice().sign({Scheme::Fdh}, FdhHasher(alice().key()->rsa()).digest(message.view()).view(), random)));
    }

private slots:
    void eachFileAndItsPackGiveTheirAnswer_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("answer");
        QTest::newRow("JOSE") << "jose/tokens.jwt"
                              << "jose/keys.jwks"
                              << "valid valid valid";
        QTest::newRow("blind RSA") << "blind-rsa/rfc9474.csv"
                                   << ""
                                   << "valid valid valid valid";
        QTest::newRow("Taler's draft") << "taler/coins.csv"
                                       << ""
                                       << "valid valid valid valid";
        QTest::newRow("Taler's exchange") << "taler/known_coins.csv"
                                          << "taler/denominations.csv"
                                          << "valid valid valid";
    }
    void eachFileAndItsPackGiveTheirAnswer() {
        SIGMILL_NEEDS_PUBLIC_DATA();
        QFETCH(QString, file);
        QFETCH(QString, keys);
        QFETCH(QString, answer);
        const ReadOptions options{keys.isEmpty() ? nullptr : loadKeys({publicData() / keys.toStdString()})};
        const std::string content = Source(publicData() / file.toStdString()).readAll({});
        QCOMPARE(readText(content, options).reasons(), answer);
        QCOMPARE(readText(packOf(content, options), {}).reasons(), answer);
    }

    void aCoinCommitsToItsAgeHashUnlessThatIsNullOrZero() {
        const std::string coin(32, 'c');
        const std::string age(32, 'a');
        const std::string rsa = "0000000100000000";
        std::string table = "known_coin_id,denominations_serial,coin_pub,age_commitment_hash,denom_sig\n";
        const auto add = [&](const std::string& ageCell, const std::string& signature) {
            table += "5,7,\\x" + toHex(asBytes(coin)) + ',' + ageCell + ",\\x" + signature + '\n';
        };
        add("", rsa + coinSignature(coin));
        add("\\N", rsa + coinSignature(coin));
        add("\\x" + std::string(64, '0'), rsa + coinSignature(coin));
        add("\\x" + toHex(asBytes(age)), rsa + coinSignature(coin + age));
        add("\\x" + toHex(asBytes(age)), rsa + coinSignature(coin));
        add("", "0000000200000000" + std::string(128, '1'));
        add("", "0000000100000001" + coinSignature(coin));
        add("\\x01", rsa + coinSignature(coin));
        const Outcome outcome = readText(table, withKeys());
        QCOMPARE(outcome.reasons(), "valid valid valid valid mismatch not-rsa malformed malformed");
        QCOMPARE(outcome.records[0].id, "5");
    }
};

SIGMILL_SUITE(PublicTablesTest);

} // namespace sigmill::test::streams

#include "public_tables_test.moc"
