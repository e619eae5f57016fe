// The usual mistakes, made with OpenSSL's own commands and explained by the real program.
#include "cli/desk.h"

namespace sigmill::test {
namespace {

struct Mistake {
    const char* reason;
    /// Prints a signature for the file `m`.
    const char* script;
    const char* options;
    /// Options that the advice must name and that must then make the record valid, if there are any.
    const char* remedy;
};

const std::initializer_list<Mistake> usualMistakes{
    {"message-changed", "echo other | sign", "", ""},
    {"wrong-key", "printf '\\0'; sign m | tail -c +2 | tr '\\0-\\177' '\\200-\\377'", "", ""},
    {"other-key", "openssl dgst -sign other.pem m", "", ""},
    {"other-hash", "sign -sha512 m", "", "--hash sha512"},
    {"other-scheme", "pss m", "", "--scheme pss"},
    {"salt-length", "pss -sigopt rsa_pss_saltlen:20 m", "--scheme pss --salt digest", "--salt 20"},
    {"mgf1-hash", "pss -sigopt rsa_mgf1_md:sha1 m", "--scheme pss", "--mgf1 sha1"},
    {"no-digestinfo", "openssl dgst -binary m | pad", "", ""},
    {"digestinfo-null",
     "(basenc --base16 -d <<<302F300B06096086480165030402010420; openssl dgst -binary m) > info; pad < info", "", ""},
    {"hashed-twice", "openssl dgst -binary m | sign", "", ""},
    {"line-ending", "printf 'pay\\r\\n' | sign", "", ""},
    {"byte-reversed", "sign m | od -An -v -tx1 -w1 | tac | tr -d ' \\n' | tr a-f A-F | basenc --base16 -d", "", ""},
    {"leading-zero", "printf '\\0'; sign m", "", "--pad-signatures"},
};

constexpr const char* signingTools = R"sh(
    sign() { openssl dgst -sign signer.pem "$@"; }
    pss() { sign -sigopt rsa_padding_mode:pss "$@"; }
    pad() { openssl pkeyutl -sign -inkey signer.pem; }
)sh";

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

    Desk desk_;

private slots:
    void initTestCase() {
        SIGMILL_RUN(made, desk_, 0,
                    "echo pay > m; openssl genrsa -out signer.pem 1024 && openssl genrsa -out other.pem 1024");
    }

    void eachMistakeIsNamedAndItsRemedyWorks_data() {
        for (const char* column : {"script", "options", "remedy"})
            QTest::addColumn<QString>(column);
        for (const Mistake& mistake : usualMistakes)
            QTest::newRow(mistake.reason) << mistake.script << mistake.options << mistake.remedy;
    }
    void eachMistakeIsNamedAndItsRemedyWorks() {
        QFETCH(QString, script);
        QFETCH(QString, options);
        QFETCH(QString, remedy);
        SIGMILL_RUN(made, desk_, 0, signingTools + ('(' + script) + ") | base64 -w0 > signature");
        desk_.write("table.csv",
                    "key,message_file,signature\nsigner,m," + desk_.read("signature").toStdString() + '\n');
        const QString verify = "sigmill verify --json --keys signer.pem --keys other.pem table.csv ";
        SIGMILL_RUN(explained, desk_, 1, verify + options + " --explain --out rows.csv");
        QCOMPARE(tallyOf(explained.json()), QString("1 invalid; 1 ") + QTest::currentDataTag());
        if (remedy.isEmpty())
            return;
        QVERIFY2(desk_.read("rows.csv").contains(remedy), qPrintable(desk_.read("rows.csv")));
        SIGMILL_RUN(mended, desk_, 0, verify + options.remove("--salt digest") + ' ' + remedy);
    }

    void aChangeToTheMessageIsNamed_data() {
        for (const char* column : {"message", "script", "words"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char* title, const char* message, const char* script, const char* words) {
            QTest::newRow(title) << message << script << words;
        };
        const char* json = R"({"a": [1.0, {}], "b": "x\", y: /"})";
        row("compact", json, "tr -d ' ' < given | sed 's|,y:|, y: |' | sign", "same JSON");
        row("slashes", json, R"(sed 's|/|\\/|' given | sign)", "same JSON");
        row("indented", json, "python3 -m json.tool given | sign", "same JSON");
        row("spaced", R"({"a":[1,2]})", R"(printf '{"a": [1, 2]}' | sign)", "same JSON");
        row("space in a string", R"({"a":"1 2"})", R"(printf '{"a":"12"}' | sign)", "different message");
        row("broken JSON", R"(]{"a\)", "echo | sign", "different message");
        row("UTF-16", "p\u00e4y \U0001F600", "iconv -f UTF-8 -t UTF-16LE given | sign", "in UTF-16");
        row("UTF-16 with a mark", "pay", "iconv -t UTF-16 given | sign", "in UTF-16");
        row("given in UTF-16", "", "printf pay | iconv -t UTF-16 > given; printf pay | sign", "iconv");
        row("Latin-1", "p\u00e4y", "iconv -f UTF-8 -t LATIN1 given | sign", "Latin-1");
        row("mark lost", "pay", R"(printf '\xef\xbb\xbfpay' | sign)", "byte-order mark");
        row("mark gained", "", R"(printf '\xef\xbb\xbfpay' > given; printf pay | sign)", "byte-order mark");
        row("nonce", "", R"sh(url() { basenc --base64url -w0 | tr -d =; }
            token() { printf %s.e30 "$(printf '{"nonce":"%s","alg":"RS256"}' "$1" | url)"; }
            token once > given; token "$(printf once | openssl dgst -binary | url)" | sign)sh",
            "nonce");
        row("MD5", "pay", "sign -md5 given", "the hash MD5");
        row("SM3", "pay",
            "(basenc --base16 -d <<<3030300C06082A811CCF5501831105000420; openssl dgst -binary m) > info; pad < info",
            "the hash SM3");
    }
    void aChangeToTheMessageIsNamed() {
        QFETCH(QString, message);
        QFETCH(QString, script);
        QFETCH(QString, words);
        desk_.write("given", message.toStdString());
        SIGMILL_RUN(run, desk_, 1,
                    signingTools + ('(' + script) +
                        ") > given.sig; sigmill verify --explain --keys signer.pem given.sig");
        QVERIFY2(run.out.contains(words), run.account());
    }
};

SIGMILL_SUITE(ExplainTest);

} // namespace sigmill::test

#include "explain_test.moc"
