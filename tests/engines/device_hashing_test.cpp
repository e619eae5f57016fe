// Jobs whose records are hashed and decoded on the device, against the same jobs on the host's path. The device is
// `SIGMILL_TEST_DEVICE`, or opencl:0, and `SIGMILL_TEST_SEEDS` asks for more than one file of each kind.
#include "bench/generated_files.h"
#include "engines/odd_records.h"
#include "keys/load_keys.h"
#include "output/verdict_writer.h"
#include "pipeline/job.h"
#include "support/suite.h"
#include "system/environment.h"
#include "system/folders.h"

#include <algorithm>
#include <atomic>
#include <fstream>

namespace sigmill::test {
namespace {

/// Counts what a real engine does with text, and asks for large chunks.
class TextCounter final : public Engine {
public:
    explicit TextCounter(std::shared_ptr<Engine> engine) : engine_(std::move(engine)) {}

    const Device& device() const override { return engine_->device(); }
    bool supports(Shape shape) const override { return engine_->supports(shape); }
    void prepare(Shape shape, std::stop_token stop) override { engine_->prepareQuickly(shape, stop); }
    BatchHint batchHint(Shape) const override { return {8192, 2}; }
    std::string variant(const Work& work) const override { return engine_->variant(work); }
    bool wantsText(Shape shape, unsigned cores) const override { return engine_->wantsText(shape, cores); }
    std::vector<EngineIncident> takeIncidents() override { return engine_->takeIncidents(); }

    void verify(const Work& work, ByteSpan answers, std::stop_token stop) override {
        engine_->verify(work, answers, stop);
        for (std::size_t place = 0; place < work.attempts.size(); ++place) {
            const AttemptText* text = work.batch.textOf(work.attempts[place]);
            if (text == nullptr || answers[place] == 0)
                continue;
            ++(work.fromText ? hashed : missed);
            decoded += text->base64.size > 0;
        }
    }

    /// Accepted from text, and of those with their signature in base64.
    std::atomic<std::size_t> hashed = 0;
    std::atomic<std::size_t> decoded = 0;
    /// Accepted as the host had hashed them.
    std::atomic<std::size_t> missed = 0;

private:
    std::shared_ptr<Engine> engine_;
};

} // namespace

class DeviceHashingTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t records = 2500;

    std::string oddFile(const QString& kind, std::uint64_t seed) const {
        OddRecords odd(seed);
        if (kind == "x509") {
            generatePoolFiles({{.size = 200, .keyCount = 3, .invalid = 0.1, .seed = seed, .realistic = true},
                               records / 4,
                               folder_.path(),
                               {},
                               [](double, std::string_view) {}},
                              PoolFormat::Pem, "sound.pem");
            std::ifstream sound(folder_.path() / "sound.pem");
            std::string text;
            std::size_t number = 0;
            for (std::string line; std::getline(sound, line);)
                text += (++number > 100 && number % 23 == 0 ? odd.perhapsDamaged(line) : line) + '\n';
            return text;
        }
        odd.writeKeys(folder_.path() / "keys");
        std::string text = kind == "csv" ? "key,scheme,hash,message,signature\n" : "";
        for (std::size_t record = 0; record < records; ++record) {
            if (kind == "jwt") {
                text += odd.token() + (record % 50 == 0 ? "\r\n" : "\n");
            } else if (kind == "log") {
                text += "GET /?key=" + odd.token() + (record % 9 == 0 ? '&' + odd.token() : "") + " 200 newly\n";
            } else if (kind == "jsonl" && record / 100 % 2 == 0) {
                text += R"({"level":"info","token":")" + odd.token() + "\"}\n";
            } else {
                const auto [key, scheme, hash, message, signature] = odd.row();
                text += Note(kind == "csv" ? "%1,%2,%3,%4,%5\n"
                                           : R"({"key":"%1","scheme":"%2","hash":"%3","message":"%4","signature":"%5"})"
                                             "\n",
                             key, scheme, hash, message, signature)
                            .english();
            }
        }
        return text;
    }

    /// Without `rows`, the job has no consumer.
    Summary verify(const ReadOptions& options, const std::shared_ptr<Engine>& engine, const char* hashing,
                   std::string* rows) const {
        const ScopedVariable setting("SIGMILL_HASHING", hashing);
        const auto input = openInput({folder_.path() / "input"}, options);
        const auto open = [&](const std::string& id, const std::string&, const std::stop_token&) {
            return id == engine->device().id ? engine : Catalog().open(id);
        };
        JobOptions job{.devices = {engine->device().id}, .crossCheck = CrossCheck::Off, .cores = 1};
        const VerdictWriter writer(folder_.path() / "unused.csv");
        if (rows != nullptr)
            job.consumers = {
                {std::bind_front(&VerdictWriter::format, &writer), [rows](std::string_view text) { *rows += text; }}};
        return runJob(*input, {{}, open}, job);
    }

    static QStringList listed(const Summary& summary) {
        QStringList rows;
        for (const Row& row : summary.failures)
            rows << Note("%1 %2 %3 %4", row.line, row.id, row.key, row.detail.english()).english().c_str();
        return rows;
    }

    TemporaryFolder folder_;
    Catalog catalog_{{.prober = sigmillProgram()}};
    std::shared_ptr<Engine> device_;

private slots:
    void initTestCase() {
        const std::string id = qEnvironmentVariable("SIGMILL_TEST_DEVICE", "opencl:0").toStdString();
        const std::vector<Device> devices = catalog_.list().devices;
        SIGMILL_NEEDS(engineKind(id) == EngineKind::OpenCl && std::ranges::count(devices, id, &Device::id) > 0,
                      "An OpenCL device");
        const ScopedVariable setting("SIGMILL_HASHING", "device");
        device_ = catalog_.open(id);
    }

    void bothPathsGiveTheSameRows_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("SIGMILL_TEST_SEEDS"), 1); ++seed)
            for (const char* kind : {"jwt", "log", "csv", "jsonl", "x509"})
                QTest::addRow("%s, seed %d", kind, seed) << kind << seed;
    }

    void bothPathsGiveTheSameRows() {
        QFETCH(const QString, kind);
        QFETCH(const int, seed);
        std::ofstream(folder_.path() / "input") << oddFile(kind, static_cast<std::uint64_t>(seed));
        const ReadOptions options{.keys = loadKeys({folder_.path() / (kind == "x509" ? "keys.pem" : "keys")}),
                                  .format = kind.toStdString(),
                                  .padSignatures = seed % 3 == 2};
        std::string expected;
        const Summary onHost = verify(options, Catalog().open(openSslId), "host", &expected);
        const std::uint64_t valid = onHost.counts.of(Verdict::Valid);
        QVERIFY(valid > onHost.counts.records() / 2);
        QVERIFY(onHost.counts.of(Verdict::Invalid) > 0 && onHost.counts.of(Verdict::Error) > 0);

        const auto counter = std::make_shared<TextCounter>(device_);
        std::string rows;
        const Summary onDevice = verify(options, counter, "device", &rows);
        QVERIFY2(onDevice.warnings.empty(), onDevice.warnings.empty() ? "" : onDevice.warnings[0].english().c_str());
        QCOMPARE(QByteArray::fromStdString(rows).split('\n'), QByteArray::fromStdString(expected).split('\n'));
        QVERIFY(counter->hashed > valid / 2);
        QVERIFY(counter->decoded > valid / 10 || kind == "x509");
        QCOMPARE(counter->missed.load(), 0U);

        // With no rows to write, ids are put off too.
        const Summary counted = verify(options, counter, "device", nullptr);
        QCOMPARE(counted.counts.byReason, onHost.counts.byReason);
        QCOMPARE(listed(counted), listed(onHost));
    }

    void aCpuEngineTakesWhatWasMeantForADevice() {
        std::ofstream(folder_.path() / "input") << oddFile("jwt", 1);
        const ReadOptions options{.keys = loadKeys({folder_.path() / "keys"}), .format = "jwt"};
        std::array<std::string, 2> rows;
        verify(options, Catalog().open(openSslId), "host", &rows[0]);
        const auto counter = std::make_shared<TextCounter>(Catalog().open(openSslId));
        verify(options, counter, "device", &rows[1]);
        QVERIFY(rows[0] == rows[1]);
        QVERIFY(counter->missed > records / 4);
    }
};

SIGMILL_SUITE(DeviceHashingTest);

} // namespace sigmill::test

#include "device_hashing_test.moc"
