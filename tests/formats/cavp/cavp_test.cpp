#include "base/encoding.h"
#include "input/samples.h"
#include "input/tool_folder.h"
#include "support/suite.h"

namespace sigmill::test::streams {

class CavpTest : public QObject {
    Q_OBJECT

    static std::string opening(const std::string& title) {
        return "# \"" + title + "\" information\n\n[mod = 1024]\n\nn = " + toHex(alice().key()->rsa().modulus()) +
               "\n\ne = 10001\n\n";
    }

    static std::string testCase(const std::string& message, const Algorithm& algorithm = {}) {
        const std::string digits = toHex(signatureOf(message, alice(), algorithm));
        return "SHAAlg = SHA256\nMsg = " + toHex(asBytes(message)) +
               "\nS = " + digits.substr(digits.find_first_not_of('0')) + '\n';
    }

private slots:
    void aSignatureIsANumber() {
        std::string message = "a";
        while (signatureOf(message).front() != 0)
            message += 'a';
        QCOMPARE(readText(opening("SigGen PKCS#1 Ver 1.5") + testCase(message), {}).reasons(), "valid");
    }

    void theResultNeverFeedsTheVerdict() {
        const std::string file = opening("SigVer PKCS#1 Ver 1.5") + testCase("a") + "Result = F\n\n" +
                                 replaced(testCase("a"), "Msg = 61", "Msg = 62") + "Result = P\n";
        const Outcome outcome = readText(file, {});
        QCOMPARE(outcome.reasons(), "valid mismatch");
        QCOMPARE(outcome.lines(), "9 14");
    }

    void theTitleAndTheSaltNameTheScheme() {
        const std::string pss = testCase("a", {.scheme = Scheme::Pss, .salt = 2});
        const std::string file = opening("SigVer PKCS#1 RSASSA-PSS") + pss + pss + "SaltVal = 1122\n" + pss +
                                 "SaltVal = 112233\n" + testCase("a") + opening("SigVer X9.31") + testCase("a");
        QCOMPARE(readText(file, {}).reasons(), "valid valid mismatch mismatch unsupported");
    }

    void aBadCaseIsOneErrorAndACutFileFails() {
        const std::string file = opening("SigVer PKCS#1 Ver 1.5") + "SHAAlg = SHA256\nMsg = 61\n" +
                                 replaced(testCase("a"), "SHA256", "MD5") + replaced(testCase("a"), "S = ", "S = z") +
                                 testCase("a") + "SHAAlg = SHA256\n";
        QCOMPARE(readText(file, {}, {.wanted = 2}).reasons(), "malformed unsupported malformed valid malformed FAILED");
    }

    void otherLinesCannotHideASignature() {
        const std::string start = opening("SigVer PKCS#1 Ver 1.5") + testCase("a");
        const std::string signature = "S = " + toHex(signatureOf("b")) + '\n';
        QCOMPARE(readText(start + "!! A remark\nd = " + std::string(256, 'a'), {}).reasons(), "valid");
        for (const char* before : {"x", "Result = P", "d = 01", "[mod = 1024]", "SaltVal = 00", ""})
            QCOMPARE(tallyOf(readText((start + before).append(signature).append(testCase("c")), {})),
                     "malformed 1, valid 2");
    }

    void withLoadedKeysTheFileBringsNone() {
        const std::string file = opening("SigVer PKCS#1 Ver 1.5") + testCase("a");
        QCOMPARE(readText(file, withKeys()).reasons(), "valid");
        QCOMPARE(readText(replaced(file, "e = 10001", "e = 3"), withKeys()).reasons(), "unknown-key");
    }
};

SIGMILL_SUITE(CavpTest);

} // namespace sigmill::test::streams

#include "cavp_test.moc"
