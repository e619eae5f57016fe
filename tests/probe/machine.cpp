#include "probe/machine.h"

#include "support/suite.h"

#include <QJsonDocument>

#include <fstream>
#include <sstream>

namespace sigmill::test {

QJsonObject Ending::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

QByteArray Ending::account() const {
    return QString("status %1\n%2\n%3").arg(QString::number(status), err.left(1500), out.left(2000)).toUtf8();
}

Machine::Machine() : variables(environmentVariables()) {
    std::filesystem::create_directory(path("vendors"));
    installDriver("pocl.icd");
    variables["OCL_ICD_VENDORS"] = path("vendors/").string();
    variables.erase("OCL_ICD_FILENAMES");
    // PoCL's own cache is shared by all tests, which would otherwise spend their time compiling.
    variables.emplace("POCL_CACHE_DIR", (cacheFolder().parent_path() / "pocl" / "kcache").string());
    variables["XDG_CACHE_HOME"] = path("cache").string();
}

bool Machine::installDriver(const std::string& icdName) const {
    std::error_code error;
    return std::filesystem::copy_file("/etc/OpenCL/vendors/" + icdName, path("vendors") / icdName, error);
}

void Machine::installLibrary(const std::string& icdName, const std::string& library) const {
    std::ofstream(path("vendors") / icdName) << library << '\n';
}

void Machine::removeDrivers() const {
    std::filesystem::remove_all(path("vendors"));
    std::filesystem::create_directory(path("vendors"));
}

void Machine::installBrokenDriver(const std::string& how) {
    installLibrary("broken.icd", sigmillProgram().replace_filename("libsigmill-broken-icd.so").string());
    variables["SIGMILL_BROKEN_ICD"] = how;
}

void Machine::setFault(const std::string& fault) {
    variables["OPENCL_LAYERS"] = sigmillProgram().replace_filename("libsigmill-fault-layer.so").string();
    variables["SIGMILL_FAULT"] = fault;
    variables["SIGMILL_CALL_LOG"] = path("calls").string();
    std::filesystem::remove(path("calls"));
}

void Machine::excuseTheDriversLeaks() {
    std::ofstream(path("excused")) << "leak:libpocl.so\n";
    variables["LSAN_OPTIONS"] = "suppressions=" + path("excused").string();
}

void Machine::banSha1() {
    variables["LD_PRELOAD"] = sigmillProgram().replace_filename("libsigmill-sha1-ban.so").string();
    variables["ASAN_OPTIONS"] += ":verify_asan_link_order=0";
    variables["SIGMILL_CALL_LOG"] = path("calls").string();
}

QStringList Machine::calls() const {
    return QString::fromStdString(contentOf(path("calls"))).split('\n', Qt::SkipEmptyParts);
}

void Machine::copyCacheOf(const Machine& other) const {
    std::filesystem::copy(other.path("cache"), path("cache"), std::filesystem::copy_options::recursive);
}

std::unique_ptr<QProcess> Machine::start(const QStringList& arguments) const {
    QProcessEnvironment environment;
    for (const auto& [name, value] : variables)
        environment.insert(QString::fromStdString(name), QString::fromStdString(value));
    const QStringList words = launcher + QStringList{QString::fromStdString(sigmillProgram().string())} + arguments;
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    process->start(words.front(), words.mid(1));
    return process;
}

Ending Machine::finish(QProcess& process) {
    process.waitForFinished(850'000);
    const bool exited = process.state() == QProcess::NotRunning && process.error() == QProcess::UnknownError;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

std::string contentOf(const std::filesystem::path& file) {
    std::ostringstream content;
    content << std::ifstream(file, std::ios::binary).rdbuf();
    return std::move(content).str();
}

QJsonObject entryWith(const QJsonValue& list, const char* key, const QString& value) {
    for (const auto& entry : list.toArray())
        if (entry.toObject().value(key) == value)
            return entry.toObject();
    return {};
}

} // namespace sigmill::test
