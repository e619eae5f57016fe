// The host's side of a launch, with no driver: how work is cut, and which answers are believed.
#include "engines/conformance/trial.h"
#include "engines/opencl/families.h"
#include "engines/opencl/rsa/launch.h"
#include "support/suite.h"

namespace sigmill::test {

class LaunchTest : public QObject {
    Q_OBJECT

    static constexpr Shape rawShape{1024, Scheme::Raw};

    static opencl::KernelConfig configOf(std::string_view variant) {
        return opencl::KernelConfig::make(opencl::kernelVariant(variant), rawShape.sizeClass, false).value();
    }

    /// Runs of many lengths, under keys with three exponents.
    static void fill(Trial& trial, std::size_t keys) {
        const Algorithm raw{.scheme = Scheme::Raw};
        for (std::size_t index = 0; index < keys; ++index) {
            Bytes modulus = trial.randomBytes(rawShape.sizeClass / 8);
            modulus.front() |= 0x80;
            modulus.back() |= 1;
            const auto key = makeRsaKey(modulus, 3 + 2 * (index % 3));
            for (std::size_t count = 1 + trial.random() % (index < 8 ? 70 : 2); count > 0; --count)
                trial.add(key, raw, trial.randomDigest(raw, *key), trial.randomDigest(raw, *key), false, "");
        }
    }

    /// What a sound device leaves if it accepts the odd places. It knows a canary by its signature.
    static std::vector<std::uint32_t> soundAnswers(const opencl::RsaLaunch& launch, const KnownAnswers& canaries,
                                                   std::vector<std::size_t>& canaryRecords) {
        std::vector<std::uint32_t> upload(launch.layout().uploadWords());
        launch.write(upload);
        const auto holds = [&](std::size_t offset, ByteView number) {
            return std::memcmp(&upload[offset], number.data(), number.size()) == 0;
        };
        std::vector<std::uint32_t> verdicts;
        for (std::size_t record = 0; record < launch.layout().records; ++record) {
            bool accepted = launch.placeOf(record).value_or(0) % 2 == 1;
            for (const std::uint32_t canary : canaries.attempts) {
                if (holds(launch.layout().signature(record), canaries.batch.signature(canaries.batch[canary])) &&
                    holds(launch.layout().digest(record), canaries.batch.payload(canaries.batch[canary]))) {
                    accepted = canaries.expected[canary] != 0;
                    canaryRecords.push_back(record);
                }
            }
            verdicts.push_back(launch.guard().verdictWord(accepted, 0));
        }
        return verdicts;
    }

private slots:
    void everyAttemptIsInOneLaunchWithItsKey_data() {
        QTest::addColumn<QString>("variant");
        QTest::newRow("integer") << "integer";
        QTest::newRow("tensor-integer") << "tensor-integer";
    }

    void everyAttemptIsInOneLaunchWithItsKey() {
        QFETCH(const QString, variant);
        const opencl::KernelConfig config = configOf(variant.toStdString());
        Trial trial(rawShape);
        fill(trial, 300);
        const auto attempts = trial.shuffled();
        const Work work = trial.work(attempts);
        const Runs runs(work);
        for (const std::size_t tiles : {1U, 3U, 1000U}) {
            std::vector<int> times(attempts.size());
            for (const auto& part : opencl::splitIntoLaunches(config, runs.all(), tiles * config.tileRecords())) {
                const opencl::RsaLaunch launch(config, work, part);
                const opencl::Layout& layout = launch.layout();
                QVERIFY(layout.tiles <= tiles);
                std::vector<std::uint32_t> upload(layout.uploadWords());
                launch.write(upload);
                const auto numberAt = [&](std::size_t offset) {
                    return std::string_view(reinterpret_cast<const char*>(&upload[offset]), rawShape.sizeClass / 8);
                };
                for (std::size_t record = 0; record < layout.records; ++record) {
                    const std::uint32_t key = upload[layout.recordKeys() + record];
                    if (config.variant->needsTables())
                        QCOMPARE(key, upload[layout.recordKeys() + record / 32 * 32]);
                    if (const auto place = launch.placeOf(record)) {
                        const Attempt& attempt = work.batch[attempts[*place]];
                        const std::uint32_t kind = upload[layout.tileKinds() + record / config.tileRecords()];
                        QCOMPARE(upload[layout.kind(kind)], work.batch.key(attempt).rsa().shortExponent());
                        QVERIFY(numberAt(layout.modulus(key)) == asText(work.batch.key(attempt).rsa().modulus()));
                        QVERIFY(numberAt(layout.signature(record)) == asText(work.batch.signature(attempt)));
                        QVERIFY(numberAt(layout.digest(record)) == asText(work.batch.payload(attempt)));
                        ++times[*place];
                    }
                }
            }
            QCOMPARE(times, std::vector(attempts.size(), 1));
        }
    }

    void onlyThisLaunchsAnswersAreBelieved() {
        Trial trial(rawShape);
        fill(trial, 5);
        const auto attempts = trial.shuffled();
        const Work work = trial.work(attempts);
        const Runs runs(work);
        const KnownAnswers canaries = makeCanaries(rawShape);
        const opencl::RsaLaunch launch(configOf("integer"), work, runs.all(), &canaries);
        std::vector<std::size_t> canaryRecords;
        const auto sound = soundAnswers(launch, canaries, canaryRecords);
        QCOMPARE(canaryRecords.size(), 4);

        Bytes accepted(attempts.size(), 2);
        launch.read(sound, 0, accepted);
        for (std::size_t place = 0; place < accepted.size(); ++place)
            QCOMPARE(accepted[place], place % 2);

        const auto refuses = [&](const std::vector<std::uint32_t>& verdicts, std::uint32_t round) {
            QVERIFY_THROWS_EXCEPTION(WrongAnswer, launch.read(verdicts, round, accepted));
        };
        refuses(sound, opencl::roundStep);
        refuses(std::vector(sound.size(), launch.guard().verdictWord(true, 0)), 0);
        refuses(std::vector(sound.size(), launch.guard().verdictWord(false, 0)), 0);
        for (const std::size_t record : canaryRecords) {
            auto flipped = sound;
            flipped[record] ^= launch.guard().verdictWord(true, 0) ^ launch.guard().verdictWord(false, 0);
            refuses(flipped, 0);
        }
        auto unfinished = sound;
        unfinished.front() = launch.guard().verdictWord(false, 0) - 1;
        refuses(unfinished, 0);
    }
};

SIGMILL_SUITE(LaunchTest);

} // namespace sigmill::test

#include "launch_test.moc"
