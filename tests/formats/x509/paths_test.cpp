// Path validation on random hierarchies and on PKITS, with OpenSSL's verifier as the oracle.
#include "files/source.h"
#include "formats/x509/hierarchy.h"
#include "input/tool_folder.h"
#include "support/suite.h"
#include "syntax/time.h"

#include <map>
#include <random>

namespace sigmill::test::streams {

class PathsTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;
    std::mt19937 random_{1};
    TestKey leafKey_ = newRsaKey();
    /// SIGMILL_HIERARCHIES sets how many are tried.
    int rounds_ = std::max(qEnvironmentVariableIntValue("SIGMILL_HIERARCHIES"), 40);

    struct Hierarchy {
        Party root;
        std::vector<std::string> cas;
        std::vector<std::string> leaves;
        std::vector<std::string> crls;
    };

    bool chance(unsigned percent) { return random_() % 100 < percent; }
    QStringList someOf(std::initializer_list<QStringList> kinds, unsigned percent) {
        QStringList picked;
        for (const QStringList& kind : kinds)
            if (chance(percent))
                picked.append(kind[static_cast<qsizetype>(random_() % static_cast<std::size_t>(kind.size()))]);
        return picked;
    }
    CertificatePlan withRandomPeriod(CertificatePlan plan) {
        plan.from = chance(2) ? 1 : plan.from;
        plan.to = chance(3) ? -1 : plan.to;
        return plan;
    }

    CertificatePlan randomCa(const std::string& name) {
        QStringList extensions = caExtensions;
        if (chance(15))
            extensions[0] = someOf({{"basicConstraints=CA:TRUE,pathlen:0", "basicConstraints=CA:TRUE,pathlen:1",
                                     "basicConstraints=CA:FALSE"}},
                                   100)[0];
        if (chance(6))
            extensions[1] = chance(50) ? "keyUsage=cRLSign" : "keyUsage=keyCertSign";
        extensions += someOf({{"nameConstraints=permitted;DNS:.a.test", "nameConstraints=excluded;DNS:.b.test"},
                              {"policyConstraints=requireExplicitPolicy:0", "inhibitAnyPolicy=0", "1.2.3.4=ASN1:NULL",
                               "1.2.3.4=critical,ASN1:NULL"}},
                             15);
        extensions +=
            someOf({{"certificatePolicies=1.2.3", "certificatePolicies=anyPolicy"},
                    {"sbgp-ipAddrBlock=critical,IPv4:10.0.0.0/8", "sbgp-ipAddrBlock=critical,IPv4:10.0.0.0/16"}},
                   name == "root" ? 80 : 40);
        return withRandomPeriod({.name = name, .serial = 100, .extensions = extensions});
    }

    CertificatePlan randomLeaf(long serial) {
        const QStringList extensions =
            someOf({{"subjectAltName=DNS:x.a.test", "subjectAltName=DNS:x.b.test"},
                    {"certificatePolicies=1.2.3", "certificatePolicies=1.2.4"}},
                   70) +
            someOf({{"1.2.3.5=ASN1:NULL", "1.2.3.5=critical,ASN1:NULL"},
                    {"crlDistributionPoints=URI:http://a", "crlDistributionPoints=URI:http://b"},
                    {"sbgp-ipAddrBlock=critical,IPv4:10.0.1.0/24", "sbgp-ipAddrBlock=critical,IPv4:10.1.0.0/24"}},
                   12);
        return withRandomPeriod({"leaf", leafKey_, serial, extensions});
    }

    void addRandomCrls(const Party& ca, const Party* above, Hierarchy& made) {
        const auto entries = [&](std::initializer_list<int> reasons) {
            std::vector<CrlPlan::Entry> listed;
            for (const long serial : {1, 2, 3, 100})
                if (chance(serial == 100 ? 4 : 20))
                    listed.push_back({serial, std::data(reasons)[random_() % reasons.size()]});
            return listed;
        };
        if (chance(30))
            return;
        Party signer = ca;
        if (above != nullptr && chance(30)) {
            signer = certify({.name = ca.name, .serial = 200, .extensions = {"keyUsage=cRLSign"}}, above);
            made.cas.push_back(signer.der());
        }
        // OpenSSL also asks a root's CRL about the root, so that one is always for all.
        CrlPlan plan{
            .entries = entries({1, 6}), .extensions = {"freshestCRL=URI:http://delta"}, .to = chance(4) ? -1 : 5};
        if (above != nullptr)
            plan.extensions +=
                someOf({{"issuingDistributionPoint=critical,fullname:URI:http://a",
                         "issuingDistributionPoint=critical,onlyuser:TRUE", "1.2.3.6=critical,ASN1:NULL"}},
                       15);
        else
            std::erase_if(plan.entries, [](const CrlPlan::Entry& entry) { return entry.serial == 1; });
        made.crls.push_back(issueCrl(plan, signer));
        if (plan.extensions.size() > 1 || plan.to < 0 || !chance(30))
            return;
        CrlPlan delta{.number = 2, .base = 1, .from = -2};
        for (const CrlPlan::Entry& entry : plan.entries)
            if (entry.reason == 6)
                delta.entries.push_back({entry.serial, 8});
        delta.entries.push_back({4});
        made.crls.push_back(issueCrl(delta, signer));
    }

    Hierarchy randomHierarchy() {
        CertificatePlan plan = randomCa("root");
        plan.serial = 1;
        Hierarchy made{certify(plan)};
        Party ca = made.root;
        addRandomCrls(ca, nullptr, made);
        for (auto left = random_() % 3; left > 0; --left) {
            const Party above = ca;
            ca = certify(randomCa("ca" + std::to_string(left)), &above);
            made.cas.push_back(ca.der());
            addRandomCrls(ca, &above, made);
        }
        for (long serial = 1; serial <= 6; ++serial)
            made.leaves.push_back(certify(randomLeaf(serial), &ca).der());
        return made;
    }

    /// Returns how often OpenSSL gave each verdict.
    std::map<int, int> compare(const Hierarchy& made, bool mayBeStricter, QStringList& differences) const {
        std::string input;
        for (const auto* list : {&made.leaves, &made.cas})
            for (const std::string& der : *list)
                input += pemOf(der);
        for (const std::string& der : made.crls)
            input += pemOf(der, "X509 CRL");
        folder_.write("root", made.root.der());
        const Outcome outcome = readText(input, {.keys = folder_.load("root"), .at = hierarchyTime, .chains = true});
        // OpenSSL looks at a CA's resources only for a leaf that has some, but nothing counts below a CA that is not
        // valid.
        const bool hasBadCa = std::ranges::any_of(made.cas, [&](const std::string& ca) {
            return openSslVerdict(ca, made.root, made.cas, made.crls) == X509_V_ERR_UNNESTED_RESOURCE;
        });
        std::map<int, int> verdicts;
        for (std::size_t index = 0; index < made.leaves.size(); ++index) {
            const int verdict = openSslVerdict(made.leaves[index], made.root, made.cas, made.crls);
            ++verdicts[verdict];
            const bool isValid = outcome.records.at(index).reason == Reason::None;
            if (isValid ? verdict != X509_V_OK : verdict == X509_V_OK && !mayBeStricter && !hasBadCa)
                differences.append(
                    QString("OpenSSL: %1. Sigmill: %2\n")
                        .arg(X509_verify_cert_error_string(verdict), isValid ? "valid" : outcome.detail(index)));
        }
        return verdicts;
    }

private slots:
    void aLeafIsValidExactlyWhereOpenSslAcceptsIt() {
        QStringList differences;
        std::map<int, int> verdicts;
        for (int round = 0; round < rounds_; ++round)
            for (const auto& [verdict, count] : compare(randomHierarchy(), false, differences))
                verdicts[verdict] += count;
        QVERIFY2(differences.empty(), qPrintable(differences.join(' ')));
        QVERIFY(verdicts[X509_V_OK] > rounds_ && verdicts[X509_V_ERR_CERT_REVOKED] > 0 && verdicts.size() >= 8);
    }

    /// Only the first of these reaches OpenSSL, unless the change is one that could matter.
    void aChangedLeafPassesForItsPlainSiblingOnlyIfOpenSslAcceptsIt_data() {
        QTest::addColumn<bool>("hasCurveKey");
        QTest::newRow("RSA") << false;
        QTest::newRow("curve") << true;
    }
    void aChangedLeafPassesForItsPlainSiblingOnlyIfOpenSslAcceptsIt() {
        QFETCH(const bool, hasCurveKey);
        const TestKey key = hasCurveKey ? newCurveKey() : leafKey_;
        Hierarchy made{certify({.name = "root", .extensions = caExtensions})};
        const QStringList extensions{"basicConstraints=CA:FALSE",
                                     "keyUsage=critical,digitalSignature",
                                     "extendedKeyUsage=serverAuth",
                                     "subjectAltName=DNS:a.test,IP:10.0.0.1,otherName:msUPN;UTF8:a",
                                     "certificatePolicies=1.2.3",
                                     "crlDistributionPoints=URI:http://a",
                                     "authorityInfoAccess=OCSP;URI:http://o",
                                     "1.2.3.5=ASN1:NULL"};
        made.leaves.push_back(certify({"Zo\xc3\xab", key, 300, extensions}, &made.root).der());
        const std::string signedPart(asText(parseX509(asBytes(made.leaves.front())).signedPart));
        for (int count = 0; count < 25 * rounds_; ++count) {
            std::string changed = signedPart;
            char& byte = changed[random_() % changed.size()];
            byte = static_cast<char>(chance(70) ? byte ^ 1 << random_() % 8 : static_cast<char>(random_()));
            made.leaves.push_back(signAgain(changed, made.root));
        }
        QStringList differences;
        std::map<int, int> verdicts = compare(made, true, differences);
        QVERIFY2(differences.empty(), qPrintable(differences.join(' ')));
        QVERIFY(verdicts[X509_V_OK] > rounds_ && verdicts[X509_V_ERR_UNSPECIFIED] > rounds_);
    }

    void pkitsGetsTheVerdictsOfOpenSslVerify() {
        SIGMILL_NEEDS_PUBLIC_DATA();
        create_directory_symlink(absolute(publicData()) / "pkits", folder_.path() / "pkits");
        const QString accepted = QString::fromStdString(folder_.run(R"(
            pem() { local label=$1; shift; for f; do echo "-----BEGIN $label-----"; base64 $f; echo "-----END $label-----"; done; }
            pem CERTIFICATE pkits/certs/TrustAnchorRootCertificate.crt > anchor.pem
            pem CERTIFICATE $(ls pkits/certs/* | grep -v EE.crt) > cas.pem; pem 'X509 CRL' pkits/crls/* > crls.pem
            openssl verify -attime 1800000000 -CAfile anchor.pem -untrusted cas.pem -CRLfile crls.pem -crl_check_all \
                -extended_crl -use_deltas -policy_check -policy anyPolicy pkits/certs/* 2>/dev/null || true
            openssl x509 -in anchor.pem -pubkey -noout > anchor.pub)"));
        for (const char* keys : {"anchor.pem", "anchor.pub"}) {
            QStringList different;
            int certificates = 0;
            for (const ReadRecord& record :
                 folder_.verify("pkits/certs pkits/crls", keys, {.at = hierarchyTime, .chains = true}).records) {
                const QString name = QString::fromStdString(record.source).section('/', -1);
                certificates += name.endsWith(".crt") ? 1 : 0;
                if (name.endsWith(".crt") && (record.reason == Reason::None) != accepted.contains('/' + name + ": OK"))
                    different.append(name.chopped(4));
            }
            QCOMPARE(certificates, 405);
            // Four issuers have no CRL in their name. One certificate needs DSA.
            QCOMPARE(different,
                     QStringList({"InvalidBadCRLIssuerNameTest5EE", "InvalidIDPwithindirectCRLTest26EE",
                                  "InvalidMissingCRLTest1EE", "InvalidWrongCRLTest6EE", "ValidDSASignaturesTest4EE"}));
        }
    }

    void rpkiIsValidInItsTime() {
        SIGMILL_NEEDS_PUBLIC_DATA();
        create_directory_symlink(absolute(publicData()) / "rpki", folder_.path() / "rpki");
        const auto tallyAt = [&](const char* time, const QString& anchor) {
            return tallyOf(folder_.verify(anchor + "rpki/ta.crl rpki/ta.mft rpki/ca1.cer rpki/ca1.crl rpki/ca1.mft",
                                          "rpki/ripe.tal", {.at = parseRfc3339(time), .chains = true}));
        };
        QCOMPARE(tallyAt("2019-04-07", "rpki/ta.cer "), "valid 8");
        QCOMPARE(tallyAt("2019-04-07", ""), "valid 7");
        QCOMPARE(tallyAt("2019-04-08", "rpki/ta.cer "), "bad-path 1, expired 1, unknown-key 1, valid 5");
    }
};

SIGMILL_SUITE(PathsTest);

} // namespace sigmill::test::streams

#include "paths_test.moc"
