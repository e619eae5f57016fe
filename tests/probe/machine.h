#pragma once

#include "system/environment.h"
#include "system/folders.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

namespace sigmill::test {

struct Ending {
    /// Negative if the program crashed or never ended.
    int status = -1;
    QString out;
    QString err;

    QJsonObject json() const;
    /// For a failing test's message.
    QByteArray account() const;
};

/// Runs the real `sigmill` program with a cache and a set of OpenCL drivers of its own. It starts with PoCL alone.
class Machine {
public:
    Machine();

    std::filesystem::path path(const std::string& name) const { return folder_.path() / name; }
    QString file(const std::string& name) const { return QString::fromStdString(path(name).string()); }

    /// Copies one of the system's ICD files. False if there is none of that name.
    bool installDriver(const std::string& icdName) const;
    void installLibrary(const std::string& icdName, const std::string& library) const;
    void removeDrivers() const;
    /// Installs a driver that fails as faulty_driver/broken_icd.cpp describes.
    void installBrokenDriver(const std::string& how);
    /// Puts faulty_driver/fault_layer.cpp in front of the drivers.
    void setFault(const std::string& fault);
    /// A driver that refuses to unmap a buffer never frees it. LeakSanitizer still watches all other memory.
    void excuseTheDriversLeaks();
    /// Puts faulty_driver/sha1_ban.cpp in front of OpenSSL.
    void banSha1();
    /// What those have logged since.
    QStringList calls() const;
    /// So that this machine's runs build nothing that the other's have.
    void copyCacheOf(const Machine& other) const;

    std::unique_ptr<QProcess> start(const QStringList& arguments) const;
    static Ending finish(QProcess& process);
    Ending run(const QStringList& arguments) const { return finish(*start(arguments)); }

    Variables variables;
    /// A program and its arguments to run `sigmill` under.
    QStringList launcher;

private:
    TemporaryFolder folder_;
};

std::string contentOf(const std::filesystem::path& file);

/// The entry of a list whose member `key` is `value`.
QJsonObject entryWith(const QJsonValue& list, const char* key, const QString& value);

} // namespace sigmill::test
