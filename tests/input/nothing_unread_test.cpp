// Whatever is done to a file, it reads as all valid only if every signature in it was checked.
#include "input/damage.h"
#include "input/samples.h"
#include "input/tool_folder.h"
#include "support/suite.h"

#include <map>
#include <sstream>

namespace sigmill::test::streams {

class NothingUnreadTest : public QObject {
    Q_OBJECT

    struct Subject {
        std::string text;
        ReadOptions options;
        /// A piece of text for each of its signatures.
        std::vector<std::string> signatures;
    };

    std::map<std::string, Subject> subjects_;

    /// Three records between `start` and `end`. In `record`, # stands for the number and @ for the signature.
    void addRows(const std::string& name, const std::string& start, const std::string& record, const std::string& kind,
                 const std::string& end = {}, const std::string& format = {}) {
        Subject subject{start, withKeys(format)};
        for (const std::string number : {"1", "2", "3"}) {
            subject.signatures.push_back(signedText(('<' + kind + ':').append(number) + '>'));
            subject.text += replaced(replaced(record, "#", number), "@", subject.signatures.back());
        }
        subject.text += end;
        subjects_[name] = std::move(subject);
    }

    void addJwsForms() {
        const std::string header = R"({"alg":"RS256","kid":"alice"})";
        for (const char* name : {"jws json", "csv of detached tokens", "sd-jwt"})
            subjects_[name].options = withKeys();
        subjects_["csv of detached tokens"].text = "token,message,note\n";
        for (const std::string payload : {"{}", "{ }"}) {
            const QStringList parts = QString::fromStdString(tokenOf(header, payload)).split('.');
            const auto add = [&](const char* name, const QString& line) {
                subjects_[name].text += line.toStdString() + '\n';
                subjects_[name].signatures.push_back(parts[2].toStdString());
            };
            add("jws json", QString(R"({"payload":"%2","signatures":[{"protected":"%1","signature":"%3"}]})")
                                .arg(parts[0], parts[1], parts[2]));
            add("csv of detached tokens", parts[0] + ".." + parts[2] + ',' + payload.c_str() + ",note");
            add("sd-jwt", parts.join('.') + '~');
        }
    }

    void addDocuments() {
        const ToolFolder folder;
        Subject& pem = subjects_["x509"];
        for (const QString name : {"a", "b"}) {
            const std::string block =
                folder.run("openssl req -x509 -newkey rsa:1024 -nodes -keyout k -subj /CN=" + name + " 2>/dev/null");
            pem.text += "subject: " + name.toStdString() + '\n' + block + '\n';
            pem.signatures.push_back(block.substr(block.find('\n'), block.rfind("-----END") - block.find('\n')));
        }
        folder.run("openssl req -x509 -key k -subj /CN=signer -out c");
        for (const QString text : {"a", "b"}) {
            const std::string block =
                folder.run("echo " + text + " | openssl cms -sign -nodetach -signer c -inkey k -outform PEM");
            subjects_["cms"].text += block;
            subjects_["cms"].signatures.push_back(
                block.substr(block.find('\n'), block.rfind("-----END") - block.find('\n')));
        }
        Subject& zone = subjects_["zone"];
        zone.text = folder.run("printf 'example. 60 IN SOA a. b. 1 2 3 4 5\\nexample. 60 IN A 192.0.2.1\\n' > z\n"
                               "ldns-signzone -f - z $(ldns-keygen -a RSASHA256 -b 1024 example)");
        std::istringstream lines(zone.text);
        for (std::string line; std::getline(lines, line);)
            if (line.find("\tRRSIG\t") != std::string::npos)
                zone.signatures.push_back(line.substr(line.rfind(' ') + 1));
        subjects_["zone in blocks"] = {zone.text, {.zoneBlockBytes = 200}, zone.signatures};
    }

    void addLogs() {
        const ToolFolder folder;
        const std::string der =
            folder.run("openssl req -x509 -newkey rsa:512 -nodes -keyout k -subj /CN=a -outform der 2>/dev/null");
        Subject& page = subjects_["ct-json"] = {"{\"entries\": [\n"};
        Subject& lines = subjects_["ct-json, an entry a line"];
        Subject& tile = subjects_["ct-tile"] = {.options = {.format = "ct-tile"}};
        for (const char time : {'\1', '\n', '\3'}) {
            // A timestamp, a type, the certificate after its length, and no extensions.
            const std::string entry = std::string(8, time) + std::string(3, '\0') + static_cast<char>(der.size() >> 8) +
                                      static_cast<char>(der.size()) + der + std::string(2, '\0');
            const std::string leaf = toBase64(asBytes(std::string(2, '\0') + entry));
            page.text += " {\n  \"leaf_input\": \"" + leaf + "\",\n  \"extra_data\": \"AAAA\"\n },\n";
            lines.text += R"({"leaf_input":")" + leaf + "\"}\n";
            tile.text += entry + std::string(2, '\0');
            page.signatures.push_back(leaf);
            lines.signatures.push_back(leaf);
            tile.signatures.push_back(entry);
        }
        page.text += "]}\n";
    }

    static bool isClean(const Outcome& outcome) {
        return outcome.failures.isEmpty() && !outcome.records.empty() &&
               std::ranges::all_of(outcome.records,
                                   [](const ReadRecord& record) { return record.reason == Reason::None; });
    }

    /// A log's other text may hold anything.
    static bool mustBeSeen(const BadRecord& bad, const Subject& subject) {
        return subject.options.format != "log" || bad.format == "jwt" || bad.format == "log";
    }

    void eachSubject() {
        QTest::addColumn<QString>("name");
        for (const auto& entry : subjects_)
            QTest::newRow(entry.first.c_str()) << QString::fromStdString(entry.first);
    }

private slots:
    void initTestCase() {
        addRows("csv", "id,message,signature,note\n", "#,#,@,note\n", "hex");
        addRows("csv with titles", "Orders of May\n\nid,message,signature,note,more\n", "#,#,@\n", "b64", "(3 rows)\n");
        addRows("csv, quoted", "\"id\",\"message\",\"signature\"\r\n", "\"#\",\"#\",\"@\"\r\n", "b64");
        addRows("tsv", "id\tmessage\tsignature\tnote\n", "#\t#\t@\tnote\n", "b64");
        addRows("csv of tokens", "token,note\n", "@,note\n", "token");
        addRows("jsonl", "", "{\"message\":\"#\",\"signature\":\"@\"}\n", "hex");
        addRows("json", "[\n", "{\n \"message\": \"#\",\n \"signature\": \"@\"\n},\n", "b64", "]\n");
        addRows("jwt", "", "@\n", "token");
        addRows("log", "started\n", "request # auth=@ 200\n", "token", "", "log");
        addRows("cavp", "# SigVer PKCS#1 Ver 1.5\n[mod = 1024]\nn = " + toHex(alice().key()->rsa().modulus()) + '\n',
                "\nSHAAlg = SHA256\ne = 10001\nMsg = 3#\nS = @\nResult = P\n", "hex");
        addJwsForms();
        addDocuments();
        addLogs();
        subjects_["pack"] = {packOf(subjects_["csv"].text, withKeys()), withKeys(), {"", "", ""}};
        for (auto& [name, subject] : subjects_) {
            // The tools may have signed in a later second than the one in which the options were made.
            subject.options.now = std::time(nullptr);
            const Outcome outcome = readText(subject.text, subject.options);
            QVERIFY2(isClean(outcome) && outcome.records.size() == subject.signatures.size(), name.c_str());
        }
    }

    void aBadRecordOfAnyFormatIsSeenAtAnyLine_data() { eachSubject(); }
    void aBadRecordOfAnyFormatIsSeenAtAnyLine() {
        QFETCH(QString, name);
        const Subject& subject = subjects_.at(name.toStdString());
        for (const BadRecord& bad : badRecords())
            for (const std::size_t at : lineStarts(subject.text)) {
                const std::string text = std::string(subject.text).insert(at, bad.text);
                QVERIFY2(!mustBeSeen(bad, subject) || !isClean(readText(text, subject.options)), text.c_str());
            }
    }

    void damageHidesNoSignature_data() { eachSubject(); }
    void damageHidesNoSignature() {
        QFETCH(QString, name);
        const Subject& subject = subjects_.at(name.toStdString());
        const std::vector<std::size_t> starts = lineStarts(subject.text);
        const std::vector<BadRecord> bad = badRecords();
        std::mt19937 random(static_cast<unsigned>(qEnvironmentVariableIntValue("SIGMILL_TEST_SEED")));
        for (int round = 0; round < 400; ++round) {
            std::string text = subject.text;
            std::vector<std::string> signatures = subject.signatures;
            const Damage damage = allDamage[random() % allDamage.size()];
            // Quotes or a lost line ending may make another format's record part of a column that is ignored.
            const BadRecord& spliced = bad[random() % bad.size()];
            const bool mayBeIgnored = (damage == Damage::StrayQuotes || damage == Damage::JoinedLines) &&
                                      name.contains("sv") && name.toStdString() != spliced.format;
            if (round % 2 == 0 && mustBeSeen(spliced, subject) && !mayBeIgnored) {
                text.insert(starts[random() % starts.size()], spliced.text);
                signatures.push_back(spliced.signature);
            }
            text = damaged(text, damage, random);
            if (round % 3 == 0)
                text = damaged(text, Damage::MovedHeader, random);
            const Outcome outcome = readText(text, subject.options, {1 + random() % 4});
            const auto present = std::ranges::count_if(
                signatures, [&](const std::string& signature) { return text.find(signature) != std::string::npos; });
            QVERIFY2(!isClean(outcome) || std::ssize(outcome.records) >= present, text.c_str());
        }
    }
};

SIGMILL_SUITE(NothingUnreadTest);

} // namespace sigmill::test::streams

#include "nothing_unread_test.moc"
