#include "base/encoding.h"
#include "input/samples.h"
#include "support/suite.h"
#include "syntax/cell_bytes.h"

namespace sigmill::test::streams {

class CsvTableTest : public QObject {
    Q_OBJECT

    static Outcome read(std::string_view pattern) { return readText(signedText(pattern), withKeys()); }

private slots:
    void everyToolsExportReadsTheSame_data() {
        QTest::addColumn<QByteArray>("file");
        const auto add = [](const char* name, const std::string& file) {
            QTest::newRow(name) << QByteArray::fromStdString(file);
        };
        const std::string clean = signedText("id,key,message,signature\n1,alice,für,<hex:für>\n2,alice,b,<b64:x>\n");
        const std::string quoted =
            signedText("\"Id\",\"Key\",\"Message\",\"Signature\"\r\n\"1\",\"alice\",\"für\",\"<hex:für>\"\r\n"
                       "\"2\",\"alice\",\"b\",\"<b64:x>\"\r\n");
        add("clean", clean);
        add("no last line ending", clean.substr(0, clean.size() - 1));
        add("Excel's CSV UTF-8", "\xef\xbb\xbf" + replaced(clean, "\n", "\r\n"));
        add("Excel in German", replaced(replaced(clean, ",", ";"), "\n", "\r\n"));
        add("Excel's separator line", "sep=;\n" + replaced(clean, ",", ";"));
        add("Excel's Unicode text", utf16(replaced(replaced(clean, ",", "\t"), "\n", "\r\n"), false));
        add("Excel on an old Mac", replaced(clean, "\n", "\r"));
        add("Excel's used range", "Signatures of May,,,,,\n,,,,,\n" + replaced(clean, "\n", ",,\n") + ",,,,,\n");
        add("PowerShell's Export-Csv", "#TYPE System.Management.Automation.PSCustomObject\r\n" + quoted);
        add("PowerShell's redirection", utf16(quoted, false));
        add("big-endian UTF-16", utf16(clean, true));
        add("Python's csv in text mode", replaced(clean, "\n", "\r\r\n"));
        add("blank rows", "\n\n" + replaced(clean, "\n", "\n \n\n"));
        add("psql --csv",
            signedText(
                "id,key,message_hex,signature,hash\n1,alice,\\x66c3bc72,\\x<hex:für>,\n2,alice,\\x62,\\x<hex:x>,\n"));
        add("psql's COPY",
            signedText(
                "id\tkey\tmessage\tsig\thash\n1\talice\tfür\t\\\\x<hex:für>\t\\N\n2\t\\N\tb\t\\\\x<hex:x>\t\\N\n"));
        add("psql -A", replaced(clean, ",", "|") + "(2 rows)\n");
        add("psql's table",
            signedText(
                " id | message_hex | signature\n----+-------------+----------\n  1 | \\x66c3bc72  | \\x<hex:für>\n"
                "  2 | \\x62        | \\x<hex:x>\n(2 rows)\n\n"));
        add("sqlite3's quote()", signedText("id|message|signature\n1|für|X'<hex:für>'\n2|b|X'<hex:x>'\n"));
        add("other names and order",
            signedText("SIG,Note,Key ID,Note,ID,Message\n0x<hex:für>,n,alice,n,1,für\n<b64:x>,n,,n,2,b\n"));
        add("joined exports",
            signedText("id,message,sig\n1,für,<hex:für>\n\xef\xbb\xbf\"id\",message,sig\n2,b,<hex:x>\n"));
        add("empty cells dropped", signedText("id,message,sig,hash\n1,für,<hex:für>\n2,b,<hex:x>,sha256\n"));
    }
    void everyToolsExportReadsTheSame() {
        QFETCH(QByteArray, file);
        for (const std::size_t wanted : {1, 1000}) {
            const Outcome outcome = readText(file.toStdString(), withKeys(), {wanted});
            QCOMPARE(outcome.reasons(), "valid mismatch");
            QCOMPARE(outcome.ids(), "1 2");
            QCOMPARE(outcome.records[0].key, "alice");
        }
    }

    void aMessageIsItsCellsBytes() {
        const Outcome outcome =
            read("message,signature\n a ,<hex: a >\n,<hex:>\n\"x,\"\"y\"\"\r\nz\",<hex:x,\"y\"\r\nz>\n"
                 "5\" disk,<hex:5\" disk>\n\\N,<hex:\\N>\n1.23E+45,<hex:1.23E+45>\n");
        QCOMPARE(outcome.reasons(), "valid valid valid valid valid valid");
        QCOMPARE(outcome.lines(), "2 3 4 6 7 8");
    }

    void aMessageThatIsNotUtf8IsCheckedAndRemarkedOn() {
        const Outcome outcome = read("message,signature\nf\xfcr,<hex:f\xfcr>\nf\xfcr,<hex:für>\n");
        QCOMPARE(outcome.reasons(), "valid mismatch");
        QVERIFY(outcome.remarks.contains("not UTF-8"));
    }

    void spacesAfterSeparatorsAreRemarkedOnWhereTheyCount() {
        const Outcome outcome = read("sig, message\n<hex:m>, m\n");
        QCOMPARE(outcome.reasons(), "mismatch");
        QVERIFY(outcome.remarks.contains("spaces after its separators"));
        QCOMPARE(read("sig, message_hex\n<hex:m>, 6d\n").remarks, "");
    }

    void messagesComeInEveryColumn() {
        const Digest digest = digestOf(Hash::Sha256, asBytes("hi"));
        for (const std::string& cells : std::vector<std::string>{
                 "message_hex\n6869", "message_hex\n68:69", "message_base64\naGk=", "message_base32\nD1MG",
                 "digest\n" + toHex(digest.view()), "digest\n" + toBase64(digest.view())})
            QCOMPARE(read(replaced(cells, "\n", ",signature\n") + ",<hex:hi>\n").reasons(), "valid");
        QCOMPARE(read("digest,signature\n" + toHex(digest.view().first(20)) + ",<hex:hi>\n").reasons(), "malformed");
    }

    void signaturesComeInEveryEncoding() {
        const Bytes signature = signatureOf("m");
        const QByteArray bytes = QByteArray::fromStdString(std::string(asText(signature)));
        for (const std::string& cell :
             {toBase64Url(signature), bytes.toHex().toUpper().toStdString(), bytes.toHex(':').toStdString(),
              '"' + toBase64(signature).insert(76, "\n") + '"', ' ' + toHex(signature) + ' ',
              toBase64(signature).insert(76, "\\n"), bytes.toHex('-').toUpper().toStdString(),
              bytes.toBase64().toPercentEncoding().toStdString(), toBase64(signature).insert(128, " ").insert(64, " "),
              "b'" + toBase64(signature) + '\''})
            QCOMPARE(read("message,signature\nm," + cell).reasons(), "valid");
    }

    void plusSignsMayHaveBecomeSpaces() {
        std::mt19937 random(1);
        for (int round = 0; round < 3000; ++round) {
            Bytes bytes(64 + round % 3 * 96);
            std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random()); });
            const std::string cell = replaced(toBase64(bytes), "+", " ");
            Bytes decoded;
            QVERIFY2(decodeCell(cell, CellEncoding::HexOrBase64, false, decoded) && decoded == bytes, cell.c_str());
        }
    }

    void aCellMayNameAWholeAlgorithm() {
        const auto row = [](const std::string& cells, const Algorithm& algorithm) {
            return read("message,sig,scheme,hash\nm," + toHex(signatureOf("m", alice(), algorithm)) + ',' + cells)
                .reasons();
        };
        for (const char* cells : {",SHA384withRSA", ",RSA-SHA384", "sha384WithRSAEncryption,", "RS384,sha384",
                                  ",RSASSA_PKCS1_V1_5_SHA_384"})
            QCOMPARE(row(cells, {Scheme::Pkcs1, Hash::Sha384}), "valid");
        for (const char* cells : {",SHA384withRSA/PSS", "pss,RSA-SHA384", "PS384,"})
            QCOMPARE(row(cells, {Scheme::Pss, Hash::Sha384, Hash::Sha384, 48}), "valid");
        QCOMPARE(row("pss,SHA256withRSA", {}), "malformed");
        QCOMPARE(row("RS256,sha1", {}), "malformed");
        QCOMPARE(row(",MD5withRSA", {}), "unsupported");
    }

    void aMessageFileLiesBesideItsTable() {
        const Folder folder;
        const std::string large(200'000, 'x');
        folder.write("deep/large", large);
        const auto table = folder.write(
            "deep/t.csv", signedText("message_file,sig\nlarge,<hex:" + large + ">\ngone,<hex:>\n,<hex:>\n"));
        QCOMPARE(readPaths({table}, withKeys()).reasons(), "valid malformed malformed");
    }

    void aBadRowIsOneErrorThatSaysWhy_data() {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("cause");
        QTest::newRow("spreadsheet") << "1.23E+45,6d,,"
                                     << "malformed"
                                     << "spreadsheet";
        QTest::newRow("German spreadsheet") << "<hex:m>,\"1,23E+45\",,"
                                            << "malformed"
                                            << "spreadsheet";
        QTest::newRow("spreadsheet's key") << "<hex:m>,6d,1E+20,"
                                           << "malformed"
                                           << "spreadsheet";
        QTest::newRow("odd hex") << "<hex:m>0,6d,,"
                                 << "malformed"
                                 << "odd number";
        QTest::newRow("no encoding") << "what?,6d,,"
                                     << "malformed"
                                     << "neither hex nor base64";
        QTest::newRow("no signature") << ",6d,,"
                                      << "malformed"
                                      << "signature is empty";
        QTest::newRow("too few cells") << "<hex:m>"
                                       << "malformed"
                                       << "1 in this row and 4";
        QTest::newRow("too many cells") << "<hex:m>,6d,,,more"
                                        << "malformed"
                                        << "5 in this row and 4";
        QTest::newRow("stray quote") << "<hex:m>,\"6\"d,,"
                                     << "malformed"
                                     << "quote";
        QTest::newRow("MD5") << "<hex:m>,6d,,md5"
                             << "unsupported"
                             << "md5";
        QTest::newRow("unknown key") << "<hex:m>,6d,carol,"
                                     << "unknown-key"
                                     << "carol";
    }
    void aBadRowIsOneErrorThatSaysWhy() {
        QFETCH(QString, row);
        QFETCH(QString, reason);
        QFETCH(QString, cause);
        const Outcome outcome =
            read("signature,message_hex,key,hash\n<hex:m>,6d,,\n" + row.toStdString() + "\n<hex:m>,6d,,\n");
        QCOMPARE(outcome.reasons(), "valid " + reason + " valid");
        QCOMPARE(outcome.lines(), "2 3 4");
        QVERIFY2(outcome.detail(1).contains(cause), qPrintable(outcome.detail(1)));
    }

    void columnsThatContradictEachOtherAreMalformed() {
        for (const std::string third : {"signature", "sig", "Message", "digest"})
            QCOMPARE(read("message,signature," + third + "\nm,<hex:m>,<hex:m>\n").reasons(), "malformed");
    }

    void aMissingColumnIsNamedWithThoseFound() {
        for (const char* format : {"", "csv"}) {
            const Outcome outcome = readText("id,payload,signature\n1,m,00\n", withKeys(format));
            QCOMPARE(outcome.reasons(), "FAILED");
            QVERIFY(outcome.failures.contains("message_hex") && outcome.failures.contains("id, payload, signature"));
        }
        QVERIFY(read("n,e,payload,signature\nff,3,m,00\n").failures.contains("lacks a column"));
        QVERIFY(read("message;seal\nm;00\n").failures.contains("needs one of: signature"));
    }

    void rowsThatSortingMovedAboveTheHeaderAreRead() {
        const std::string title = "https://example.org/" + std::string(99, 'x') + ",,\nKey,alice\n";
        const Outcome outcome = read(title + "\na,m,<b64:x>\nb,m,<hex:m>,\nc,m,\nid,message,sig,note\nz,m,<hex:m>\n");
        QCOMPARE(outcome.reasons(), "mismatch valid malformed valid");
        QCOMPARE(outcome.lines(), "4 5 6 8");
        QCOMPARE(outcome.passedOver.lines, 2U);
    }

    void titlesAreCountedUnlessTheyCouldHoldASignature_data() {
        QTest::addColumn<QString>("title");
        QTest::addColumn<bool>("couldHold");
        const auto add = [](const char* name, const std::string& title, bool couldHold) {
            QTest::newRow(name) << QString::fromStdString(title) << couldHold;
        };
        const Bytes signature = signatureOf("x");
        const ByteView shortest = ByteView(signature).first(64);
        add("a ruler", "Report " + std::string(200, '_'), false);
        add("a path", replaced(std::string(12, '*'), "*", "/exports/may-2025"), false);
        add("63 bytes of hex", "Sum " + toHex(shortest.first(63)), false);
        add("63 bytes of base64", "Sum " + toBase64(shortest.first(63)), false);
        add("hex", "Sum " + toHex(shortest), true);
        add("hex with colons", QByteArray::fromHex(toHex(shortest).c_str()).toHex(':').toStdString(), true);
        add("base64url", "Sum " + toBase64Url(shortest), true);
        add("wrapped base64", toBase64(shortest).insert(64, "\n"), true);
        add("a token", "Asked with eyJhbGciOiJub25lIn0.e30.", true);
    }
    void titlesAreCountedUnlessTheyCouldHoldASignature() {
        QFETCH(QString, title);
        QFETCH(bool, couldHold);
        const Outcome outcome = read(title.toStdString() + "\nid,message,sig\n1,m,<hex:m>\n");
        QCOMPARE(outcome.reasons(), couldHold ? "malformed valid" : "valid");
        QCOMPARE(outcome.passedOver.lines, couldHold ? 0U : 1U);
    }

    void strictRefusesTitlesButNotSyntax() {
        ReadOptions options = withKeys();
        options.strict = true;
        const std::string table = signedText("id,message,sig\n1,m,<hex:m>\n");
        QCOMPARE(readText("1,a,NULL\n" + table, options).reasons(), "valid FAILED");
        QCOMPARE(readText("sep=,\n#TYPE Order\n\n,,\n" + table, options).reasons(), "valid");
    }

    void aFileThatStartsAsAnotherFormatIsReadAsThat() {
        const Outcome outcome = read("{\"message\":\"m\",\"sig\":\"<hex:m>\"}\nmessage,sig\nm,<hex:m>\n");
        QCOMPARE(outcome.reasons(), "valid malformed malformed");
        const std::string certificate = "\"-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\"";
        QVERIFY(read("payload,sig,cert\nm,00," + certificate + '\n').failures.contains("--column message=payload"));
    }

    void aStrayQuoteIsAnErrorThatNamesItsLines() {
        const Outcome letter = read("message,signature\n\"Dear Bob,\nsay \"no\" now\",<hex:m>\nm,<hex:m>\n");
        QCOMPARE(letter.reasons(), "malformed valid");
        QVERIFY(letter.detail(0).contains("lines 2 to 3"));
        QVERIFY(read("message,signature\n\"open,<hex:m>\nm,<hex:m>\n").failures.contains("line 2 is never closed"));
    }

    void aRowWithinAnIgnoredCellIsAnError() {
        const Outcome last = read("message,sig,note\nm,<hex:m>,\"urgent\nm,<hex:x>,n\nsee above\nm,<hex:m>,3.5\"\n");
        QCOMPARE(last.reasons(), "valid malformed malformed");
        QCOMPARE(last.lines(), "2 3 5");
        QCOMPARE(read("note,message,sig\n\"urgent,m,<hex:x>\n3.5\",m,<hex:m>\n").reasons(), "valid malformed");
        QCOMPARE(read("message,sig,note\nm,<hex:m>,\"Earlier:\n<hex:x>\n<token:a>\"\n").reasons(), "valid");
    }

    void aCutTableIsNeverAllValid() {
        QCOMPARE(read("message,signature\nm,<hex:m>\n\"Dear Bob,\nyes, the").reasons(), "valid malformed FAILED");
        QCOMPARE(read("message,signature,note\nm,<hex:m>,a\nm,<hex:m>").reasons(), "valid malformed");
    }

    void messagesPaddedForAlignmentAreRefused() {
        QVERIFY(read(" message | sig\n---------+----\n m       | <hex:m>\n").failures.contains("Export it as CSV"));
    }
};

SIGMILL_SUITE(CsvTableTest);

} // namespace sigmill::test::streams

#include "csv_table_test.moc"
