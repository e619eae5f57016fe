#include "base/encoding.h"
#include "input/samples.h"
#include "support/suite.h"

namespace sigmill::test::streams {

class JsonTableTest : public QObject {
    Q_OBJECT

    static Outcome read(std::string_view pattern) { return readText(signedText(pattern), withKeys()); }

    const std::string good_ = "{\"message\":\"m\",\"signature\":\"<hex:m>\"}";

private slots:
    void linesAndArraysReadTheSame() {
        const std::string first =
            "{\"id\":1,\"key\":7,\"message\":\"\\u00fc]}\\\"\\\\\",\"signature\":\"<hex:ü]}\"\\>\",\"more\":[{}]}";
        const std::string second =
            "{\"Sig\":\"<b64:x>\",\"message\":null,\"Message_Hex\":\"62\",\"hash\":null,\"ID\":\"2\"}";
        const std::string lines = signedText(first + '\n' + second + '\n');
        const std::string array = signedText('[' + first + ',' + second + ']');
        const auto pretty = [](const std::string& json) {
            return replaced(replaced(json, "{\"", "{\r\n  \""), ",\"", ",\r\n  \"");
        };
        for (const std::string& file :
             {lines, replaced(lines, "\n", "\r\n \r\n\xef\xbb\xbf"), utf16(lines, false), array, pretty(array),
              utf16(pretty(array), false), pretty(lines), array + "\n[]"}) {
            const Outcome outcome = readText(file, withKeys());
            QCOMPARE(outcome.reasons(), "valid mismatch");
            QCOMPARE(outcome.ids(), "1 2");
        }
        QCOMPARE(readText(pretty(array), withKeys()).lines(), "1 6");
    }

    void aBadRecordIsOneErrorThatSaysWhy_data() {
        QTest::addColumn<QString>("record");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no JSON") << "{\"message\":\"m\" \"signature\":\"<hex:m>\"}"
                                 << "not JSON";
        QTest::newRow("no object") << "17"
                                   << "not a JSON object";
        QTest::newRow("twice") << "{\"message\":\"x\",\"message\":\"m\",\"signature\":\"<hex:m>\"}"
                               << "message twice";
        QTest::newRow("twice, escaped") << "{\"message\":null,\"m\\u0065ssage\":\"m\",\"signature\":\"<hex:m>\"}"
                                        << "message twice";
        QTest::newRow("two messages") << "{\"message\":\"m\",\"message_hex\":\"6d\",\"sig\":\"<hex:m>\"}"
                                      << "both";
        QTest::newRow("no message") << "{\"text\":\"m\",\"signature\":\"<hex:>\"}"
                                    << "It has: text, signature";
        QTest::newRow("null message") << "{\"message\":null,\"signature\":\"<hex:>\"}"
                                      << "message (null)";
        QTest::newRow("object as message") << "{\"message\":{},\"signature\":\"<hex:{}>\"}"
                                           << "not a string";
        QTest::newRow("number as message") << "{\"message\":1.0,\"signature\":\"<hex:1.0>\"}"
                                           << "not a string";
    }
    void aBadRecordIsOneErrorThatSaysWhy() {
        QFETCH(QString, record);
        QFETCH(QString, cause);
        const std::string bad = record.toStdString();
        for (const std::string& file :
             {good_ + '\n' + bad + '\n' + good_, '[' + good_ + ",\n" + bad + ",\n" + good_ + ']'}) {
            const Outcome outcome = read(file);
            QCOMPARE(outcome.reasons(), "valid malformed valid");
            QCOMPARE(outcome.lines(), "1 2 3");
            QVERIFY2(outcome.detail(1).contains(cause), qPrintable(outcome.detail(1)));
        }
    }

    void aBadFirstLineDoesNotHideTheFormat() {
        QCOMPARE(read("oops\n" + good_).reasons(), "malformed valid");
        QCOMPARE(read("// of May\n[\n" + good_ + "\n]").reasons(), "malformed valid");
    }

    void oneRecordsMembersDoNotLeakIntoTheNext() {
        QCOMPARE(read(replaced(good_, "{", "{\"key\":\"bob\",\"hash\":\"sha1\",") + '\n' + good_).records[1].reason,
                 Reason::None);
    }

    void aRecordReadsTheSameAfterOneOfItsShape() {
        const std::string first =
            signedText(R"({"id":7,"key":"7","message":"a long message","sig":"<b64:a long message>"})");
        std::string alone;
        std::string preceded;
        for (const char letter : std::string_view(" \t\"\\,:{}0-e.\x7f\xc3"))
            for (std::size_t place = 0; place < first.size(); place += place < 60 || place + 9 > first.size() ? 1 : 50)
                for (const std::size_t replaced : {0, 1}) {
                    const std::string changed = std::string(first).replace(place, replaced, 1, letter) + '\n';
                    alone += "{}\n" + changed;
                    preceded.append(first).append("\n").append(changed);
                }
        ReadOptions options = withKeys();
        options.format = "jsonl";
        const Outcome expected = readText(alone, options);
        const Outcome outcome = readText(preceded, options);
        QCOMPARE(outcome.records.size(), expected.records.size());
        for (std::size_t record = 1; record < outcome.records.size(); record += 2) {
            QCOMPARE(outcome.records[record - 1].reason, Reason::None);
            QVERIFY2(outcome.records[record] == expected.records[record], qPrintable(outcome.detail(record)));
        }
    }

    void nestingEndsAt64() {
        const auto nested = [&](std::size_t depth) {
            return read(replaced(good_, "}",
                                 ",\"x\":" + std::string(depth - 1, '[') + '1' + std::string(depth - 1, ']') + '}'));
        };
        QCOMPARE(nested(64).reasons(), "valid");
        QCOMPARE(nested(65).reasons(), "malformed");
        QVERIFY(nested(100'000).detail(0).contains("64 levels"));
    }

    void anExponentMayBeANumber() {
        const std::string key = "{\"n\":\"" + toHex(alice().key()->rsa().modulus()) + "\",\"e\":65537,";
        QCOMPARE(readText(signedText(replaced(good_, "{", key)), {}).reasons(), "valid");
    }

    void tokensComeAsMembersOrAsStrings() {
        QCOMPARE(read("{\"token\":\"Bearer <token:a>\"}").reasons(), "valid");
        QCOMPARE(read("[\"<token:a>\", \"<token:b>\"]").ids(), "a b");
    }

    void aLostQuoteInAnArrayFailsFromItsLine() {
        const Outcome outcome = read("[\n" + good_ + ",\n" + replaced(good_, "\"m\"", "\"m") + ",\n" + good_ + "\n]\n");
        QCOMPARE(outcome.reasons(), "valid FAILED");
        QVERIFY(outcome.failures.contains("from line 3"));
    }

    void oddNumbersAreNumbers() {
        const std::string big = "123456789012345678901234567890";
        const Outcome outcome = read(replaced(good_, "{", "{\"id\":" + big + ",\"x\":[NaN,-Infinity,\"\\\" NaN \"],"));
        QCOMPARE(outcome.reasons(), "valid");
        QCOMPARE(outcome.records[0].id, big);
        QCOMPARE(read("{\"message\":NaN,\"signature\":\"<hex:NaN>\"}").reasons(), "malformed");
    }

    void anSnsMessageIsNotCalledInvalid() {
        const Outcome outcome = read(replaced(good_, "{", R"({"TopicArn":"arn:demo","SignatureVersion":"2",)"));
        QCOMPARE(outcome.reasons(), "unsupported");
        QVERIFY(outcome.detail(0).contains("SNS"));
    }

    void noCutGoesUnnoticed() {
        const std::string line = signedText(good_);
        const std::string array = '[' + line + ',' + line + ']';
        for (std::size_t size = 1; size < array.size(); size += 7) {
            QVERIFY(readText(array.substr(0, size), withKeys("json")).failures.contains("cut short"));
            if (size < line.size())
                QCOMPARE(readText(line + '\n' + line.substr(0, size), withKeys()).reasons(), "valid malformed");
        }
        QCOMPARE(readText(array.substr(0, array.size() - 1), withKeys()).reasons(), "valid valid FAILED");
    }
};

SIGMILL_SUITE(JsonTableTest);

} // namespace sigmill::test::streams

#include "json_table_test.moc"
