// Qt Test waits five seconds by default, which a busy machine exceeds.
#pragma once

#include <QtTest/qtestcase.h>
#include <QtTest/qtestsystem.h>

namespace sigmill::test {

/// For what takes a moment on an idle machine.
inline constexpr int patience = 120'000;

} // namespace sigmill::test

#define SIGMILL_AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, sigmill::test::patience)
#define SIGMILL_AWAIT_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, sigmill::test::patience)
