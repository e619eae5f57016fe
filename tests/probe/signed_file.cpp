#include "probe/signed_file.h"

namespace sigmill::test {
namespace {

QStringList linesOf(const std::filesystem::path& file) {
    return QString::fromStdString(contentOf(file)).split('\n', Qt::SkipEmptyParts);
}

} // namespace

SignedFile::SignedFile(const QStringList& keys) {
    home_.run(QStringList{"generate", "--out", home_.file("pool"), "--count", QString::number(records), "--invalid",
                          "0.2", "--format", "csv"} +
              keys);
}

std::unique_ptr<QProcess> SignedFile::startVerifying(const Machine& machine, const QStringList& options,
                                                     const std::string& out) const {
    return machine.start(QStringList{"verify", "--json", "--device", "opencl:0", "--out", machine.file(out)} +
                         arguments() + options);
}

bool SignedFile::allRightOn(const Machine& machine, const std::string& out) const {
    QStringList verdicts;
    for (const QString& row : linesOf(machine.path(out)).mid(1))
        verdicts << row.section(',', 4, 4);
    return verdicts.size() == records && verdicts == linesOf(home_.path("pool/expected.txt"));
}

int recordsOnDevice(const Ending& ending) {
    return entryWith(ending.json().value("devices"), "id", "opencl:0").value("records").toInt();
}

} // namespace sigmill::test
