#include "output/conclusion.h"
#include "support/suite.h"

namespace sigmill::test {

class ConclusionTest : public QObject {
    Q_OBJECT

    static Summary summaryOf(std::initializer_list<std::pair<Reason, std::uint64_t>> counts) {
        Summary summary;
        for (const auto& [reason, count] : counts)
            summary.counts.byReason[static_cast<std::size_t>(reason)] = count;
        return summary;
    }

    /// The status, the colour and the sentence.
    static QString told(const Summary& summary, const RunOptions& options = {}) {
        const Conclusion conclusion = conclude(summary, options);
        return QString("%1 %2 %3")
            .arg(static_cast<int>(conclusion.status))
            .arg(QStringList{"green", "amber", "red"}[static_cast<int>(conclusion.colour)],
                 conclusion.sentence.c_str());
    }

private slots:
    void onlyAWholeRunConcludesWithAll() {
        Summary summary = summaryOf({{Reason::None, 2950}});
        QCOMPARE(told(summary), "0 green All 2,950 signatures were made by your keys.");
        QCOMPARE(told(summary, {{"shard", "1/2"}}),
                 "0 green In share 1 of 2: 2,950 signatures were made by your keys.");
        summary.interrupted = true;
        summary.inputBytes = 40;
        summary.totalBytes = 100;
        QCOMPARE(told(summary),
                 "130 amber Stopped at 40% of the input, and the rest is not checked. Valid so far: 2,950.");
    }

    void theLargestGroupOfFailuresComesFirst() {
        QCOMPARE(told(summaryOf({{Reason::UnknownKey, 13320}})),
                 "1 amber None is valid: 13,320 name keys that you have not loaded.");
        QCOMPARE(told(summaryOf({{Reason::None, 2}, {Reason::OtherHash, 1}, {Reason::Unsigned, 3}})),
                 "1 red 2 of 6 records are valid: 3 are not signed, 1 is invalid.");
    }

    void onlyTheUserLetsTheInputsKeysCount() {
        Summary summary = summaryOf({{Reason::None, 2}});
        summary.counts.selfKeyed = 1;
        QVERIFY(told(summary).startsWith("1 amber"));
        QVERIFY(told(summary, {{"keys-from-input", ""}}).startsWith("0 green 2 signatures fit keys from the input"));
    }

    void skippedRecordsAreForgivenOnlyBesideAValidOne() {
        const RunOptions lenient{{"ignore-skipped", ""}};
        QVERIFY(!conclude(summaryOf({{Reason::None, 1}, {Reason::NotRsa, 1}}), {}).ok());
        QVERIFY(conclude(summaryOf({{Reason::None, 1}, {Reason::NotRsa, 1}}), lenient).ok());
        QVERIFY(!conclude(summaryOf({{Reason::NotRsa, 1}}), lenient).ok());
    }

    void troubleOutranksValidRecords() {
        QVERIFY(told({}).startsWith("2 amber"));
        Summary summary = summaryOf({{Reason::None, 1}});
        summary.passedOver.files = 1;
        QVERIFY(told(summary).startsWith("1 amber"));
        summary.inputFailures.emplace_back("cut");
        QVERIFY(told(summary).startsWith("2 red"));
        summary.wrongAnswer = true;
        QVERIFY(told(summary).startsWith("3 red"));
        QVERIFY(!told(summary).contains("Valid"));
    }
};

SIGMILL_SUITE(ConclusionTest);

} // namespace sigmill::test

#include "conclusion_test.moc"
