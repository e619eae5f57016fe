#pragma once

#include "probe/machine.h"

namespace sigmill::test {

/// Generated signatures, a fifth of them invalid, with their right verdicts.
class SignedFile {
public:
    static constexpr int records = 3000;

    /// `keys` are options of `sigmill generate`.
    explicit SignedFile(const QStringList& keys = {"--bits", "1024"});

    /// What names the file and its keys to `sigmill verify`.
    QStringList arguments() const {
        return {"--keys", home_.file("pool/keys.jwks"), home_.file("pool/signatures.csv")};
    }

    QString keys() const { return home_.file("pool/keys.jwks"); }
    /// CSV with a header.
    std::string text() const { return contentOf(home_.path("pool/signatures.csv")); }
    int validRecords() const {
        return static_cast<int>(
            QString::fromStdString(contentOf(home_.path("pool/expected.txt"))).split('\n').count("valid"));
    }

    /// Starts `sigmill verify --json` on `opencl:0`, with the verdicts going to the machine's file `out`.
    std::unique_ptr<QProcess> startVerifying(const Machine& machine, const QStringList& options,
                                             const std::string& out = "out.csv") const;
    Ending verify(const Machine& machine, const QStringList& options = {}) const {
        return Machine::finish(*startVerifying(machine, options));
    }

    /// Whether that file has the right verdict for every record, in order.
    bool allRightOn(const Machine& machine, const std::string& out = "out.csv") const;

private:
    Machine home_;
};

/// How many records `opencl:0` decided.
int recordsOnDevice(const Ending& ending);

} // namespace sigmill::test
