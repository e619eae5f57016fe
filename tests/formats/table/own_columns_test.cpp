#include "base/encoding.h"
#include "formats/table/columns.h"
#include "input/samples.h"
#include "support/suite.h"

namespace sigmill::test::streams {

class OwnColumnsTest : public QObject {
    Q_OBJECT

    static Outcome read(std::string_view pattern, const QString& columns = {}) {
        ReadOptions options = withKeys();
        for (const QString& column : columns.split(' ', Qt::SkipEmptyParts))
            options.columns.push_back(parseColumnName(column.toStdString()));
        return readText(signedText(pattern), options);
    }

    const std::string table_ = "Event ID,hash,Raw Body,x_signature\ne1,9f2c,a,<hex:a>\ne2,77ab,b,<hex:x>\n";
    const std::string nested_ = R"({"event":{"id":"e1","Body":"a"},"auth":[{"x_sig":"<b64:a>"}],"key":"orders/1"})";

private slots:
    void aTableThatBringsItsKeysIsNoKeyFile() {
        const std::string key = toBase64(alice().key()->spki());
        for (const std::string& table : {signedText("body,x_sig,public_key\nm,<hex:m>,") + key + '\n',
                                         signedText(R"({"body":"m","x_sig":"<hex:m>","public_key":")") + key + "\"}\n"})
            QVERIFY(readText(table, {}).failures.contains("--column signature=x_sig --column message=body"));
    }

    void headingsTakeTheirRoles() {
        const Outcome outcome = read(table_, "id=event_id hash= message=RAW-BODY signature=x_signature");
        QCOMPARE(outcome.reasons(), "valid mismatch");
        QCOMPARE(outcome.ids(), "e1 e2");
        QCOMPARE(read("order,sig\n17,<hex:17>\n", "id=order message=order").ids(), "17");
    }

    void anOwnNameDisplacesTheDocumentedOnes() {
        QCOMPARE(read("digest,message,body,sig\n00,hello,a,<hex:a>\n", "message=body").reasons(), "valid");
        QCOMPARE(read("key,kid,message,sig\nrow/1,alice,a,<hex:a>\n", "key=").reasons(), "valid");
        QCOMPARE(read("hash,message,sig\n9f2c,a,<hex:a>\n", "id=hash").ids(), "9f2c");
        QCOMPARE(read("auth,message,sig\n<token:t>,a,<hex:x>\n", "token=auth").ids(), "t");
    }

    void pathsReachIntoJson() {
        const QString columns = "id=event.id message=event.body signature=auth.0.x_sig key=";
        for (const std::string& file : {nested_ + '\n' + nested_, '[' + nested_ + ',' + nested_ + ']'}) {
            QCOMPARE(read(file, columns).reasons(), "valid valid");
            QCOMPARE(read(file, columns).ids(), "e1 e1");
        }
        QCOMPARE(read(replaced(nested_, "\"Body\"", "\"body\":\"x\",\"Body\""), columns).reasons(), "malformed");
        QCOMPARE(read(nested_ + "\n{\"event\":{}}", columns).reasons(), "valid malformed");
    }

    void aMissingColumnShowsTheOptionToType() {
        QVERIFY(read(table_).failures.contains("--column signature=x_signature --column message=raw_body"));
        QVERIFY(read("Id;Signed Text;Seal\n1;a;b\n").failures.contains("signature=NAME --column message=signed_text"));
        QVERIFY(read(R"({"event":{"body":"a"},"auth":{"x_sig":"<b64:a>"}})")
                    .failures.contains("--column signature=auth.x_sig --column message=event.body"));
        QVERIFY(read(R"({"payload":"a","sig":"<b64:a>"})").detail(0).contains("--column message=payload"));
        QVERIFY(read(R"({"message":"Bearer <token:a>"})").detail(0).contains("--format log"));
    }

    void aMisspeltOptionIsRefused() {
        QVERIFY(read("message,sig,signer\na,<hex:a>,bob\n", "key=singer").failures.contains("key=singer names none"));
        QVERIFY(read(table_, "message=raw signature=x_signature").failures.contains("message=raw names none"));
        QVERIFY_THROWS_EXCEPTION(UsageError, parseColumnName("body=message"));
        QVERIFY_THROWS_EXCEPTION(UsageError, parseColumnName("message"));
    }
};

SIGMILL_SUITE(OwnColumnsTest);

} // namespace sigmill::test::streams

#include "own_columns_test.moc"
