// The entry point of every test program: `PROGRAM [SUITE [Qt Test's arguments]]`.
#include "support/suite.h"

#include "engines/simd/simd_engine.h"
#include "probe/catalog.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdio>
#include <map>

namespace sigmill::test {
namespace {

struct Registry {
    std::map<std::string, std::function<std::unique_ptr<QObject>()>> suites;
    std::function<std::unique_ptr<QObject>(int&, char**)> application = [](int& argc, char** argv) {
        return std::make_unique<QCoreApplication>(argc, argv);
    };
};

Registry& registry() {
    static Registry instance;
    return instance;
}

} // namespace

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> make) {
    const std::string stem = std::filesystem::path(file).stem().string();
    return registry().suites.emplace(stem.substr(0, stem.rfind("_test")), std::move(make)).second;
}

bool registerApplication(std::function<std::unique_ptr<QObject>(int&, char**)> make) {
    registry().application = std::move(make);
    return true;
}

std::filesystem::path publicData() {
    return qEnvironmentVariable("SIGMILL_PUBLIC_DATA", "../shared/data").toStdString();
}

std::filesystem::path sigmillProgram() {
    return std::filesystem::path(QCoreApplication::applicationDirPath().toStdString()) / "sigmill";
}

bool hasOpenCl() {
    return std::ranges::any_of(Catalog({.prober = sigmillProgram()}).list().devices, &Device::isOpenCl);
}

bool hasSimd() {
    return simdDevice().usable();
}

const char* quickEngine() {
    return hasSimd() ? "simd" : "openssl";
}

} // namespace sigmill::test

int main(int argc, char** argv) {
    const auto& registry = sigmill::test::registry();
    const auto application = registry.application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const std::string wanted = arguments.size() > 1 ? arguments.takeAt(1).toStdString() : "";
    if (!wanted.empty() && !registry.suites.contains(wanted)) {
        std::fprintf(stderr, "There is no suite called %s\n", wanted.c_str());
        return 2;
    }
    int failures = 0;
    for (const auto& [name, make] : registry.suites)
        if (wanted.empty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}
