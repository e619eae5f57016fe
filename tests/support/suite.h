#pragma once

#include <QObject>
#include <QtTest/qtest.h>

#include <filesystem>
#include <functional>
#include <memory>

namespace sigmill::test {

/// Adds a Qt Test class to its program, under the name of its file without `_test.cpp`.
bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);

/// Replaces the QCoreApplication that the suites run under. The window's tests need a QApplication.
bool registerApplication(std::function<std::unique_ptr<QObject>(int&, char**)> make);

/// The folder of public test files: `SIGMILL_PUBLIC_DATA`, or `../shared/data`.
std::filesystem::path publicData();

/// The `sigmill` program beside the running test program.
std::filesystem::path sigmillProgram();

bool hasOpenCl();
bool hasSimd();
/// For a test that any engine will do for: `simd` where it runs, or else `openssl`.
const char* quickEngine();

} // namespace sigmill::test

#define SIGMILL_SUITE(Class)                                                                                           \
    const bool registered##Class = sigmill::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); })

/// Skips a test that lacks something, unless `SIGMILL_REQUIRE_ALL` makes that a failure.
#define SIGMILL_NEEDS(condition, what)                                                                                 \
    do {                                                                                                               \
        if (!(condition)) {                                                                                            \
            QVERIFY2(!qEnvironmentVariableIsSet("SIGMILL_REQUIRE_ALL"), what " is missing");                           \
            QSKIP(what " is missing");                                                                                 \
        }                                                                                                              \
    } while (false)

#define SIGMILL_NEEDS_PUBLIC_DATA()                                                                                    \
    SIGMILL_NEEDS(std::filesystem::exists(sigmill::test::publicData()), "The folder of public test files")
#define SIGMILL_NEEDS_OPENCL() SIGMILL_NEEDS(sigmill::test::hasOpenCl(), "An OpenCL device")
#define SIGMILL_NEEDS_SIMD() SIGMILL_NEEDS(sigmill::test::hasSimd(), "The simd engine")
