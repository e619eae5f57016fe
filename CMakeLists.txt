cmake_minimum_required(VERSION 3.25)
project(Sigmill VERSION 3.0.0 DESCRIPTION "Bulk signature verification on OpenCL devices" LANGUAGES CXX)

# With both off, nothing needs Qt.
option(SIGMILL_GUI "Build the window (needs Qt 6)" ${PROJECT_IS_TOP_LEVEL})
option(SIGMILL_TESTS "Build the tests (need Qt Test)" ${SIGMILL_GUI})
include(CMakeDependentOption)
cmake_dependent_option(SIGMILL_PYTHON "Build the Python module (needs pybind11)" ${SIGMILL_GUI} "CMAKE_HOST_UNIX;NOT CMAKE_CROSSCOMPILING" OFF)
option(SIGMILL_FUZZ "Build the fuzzer (needs Clang)" OFF)

# The library's own version. It rises only if a program built against an earlier header would break.
set(SIGMILL_ABI 1)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)

add_subdirectory(core)
if(NOT WIN32)
    add_subdirectory(core/library)
endif()
if(PROJECT_IS_TOP_LEVEL OR SIGMILL_GUI OR SIGMILL_TESTS)
    add_subdirectory(app/cli)
endif()
if(SIGMILL_PYTHON)
    add_subdirectory(app/python)
endif()
if(SIGMILL_GUI)
    add_subdirectory(app/gui)
endif()
if(SIGMILL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(SIGMILL_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
# packaging/windows needs no targets.
if(PROJECT_IS_TOP_LEVEL AND NOT WIN32)
    add_subdirectory(packaging)
endif()

include(cmake/Unity.cmake)
