find_package(Threads REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(OpenCL REQUIRED)
find_package(fmt REQUIRED)
find_package(simdjson REQUIRED)
find_package(pugixml REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(BZip2 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(SQLite3 REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/writer.h REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(isal REQUIRED IMPORTED_TARGET libisal)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

file(GLOB_RECURSE kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.cl)
add_custom_command(
    OUTPUT kernel_files.inc
    COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR}/kernels -DOUTPUT=kernel_files.inc
            -P ${PROJECT_SOURCE_DIR}/cmake/EmbedKernels.cmake
    DEPENDS ${kernels} ${PROJECT_SOURCE_DIR}/cmake/EmbedKernels.cmake
    COMMENT "Embedding the kernels")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/library/[^/]*$")
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/core/system/posix/[^/]*$")
else()
    list(FILTER sources EXCLUDE REGEX "/core/system/windows/[^/]*$")
endif()
add_library(sigmill_internal STATIC ${sources} kernel_files.inc)
target_include_directories(sigmill_internal SYSTEM PUBLIC ${RAPIDJSON_INCLUDE_DIR})
target_include_directories(sigmill_internal PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(sigmill_internal PUBLIC SIGMILL_VERSION="${PROJECT_VERSION}")
target_link_libraries(
    sigmill_internal
    PUBLIC Threads::Threads OpenSSL::Crypto OpenCL::OpenCL fmt::fmt simdjson::simdjson
    PRIVATE pugixml::pugixml BZip2::BZip2 LibArchive::LibArchive LibLZMA::LibLZMA
            SQLite::SQLite3 PkgConfig::isal PkgConfig::zstd PkgConfig::xxhash)
if(WIN32)
    sigmill_mend_runtime(sigmill_internal)
endif()

# Arithmetic that is too slow to test without optimisation.
set_source_files_properties(base/encoding.cpp crypto/rsa/gcd.cpp crypto/rsa/test_key.cpp engines/simd/neon.cpp
                            engines/simd/rsa/lane_group.cpp PROPERTIES COMPILE_OPTIONS -O2)
# Only these files may hold instructions that some processors lack.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set_source_files_properties(engines/simd/avx2.cpp PROPERTIES COMPILE_OPTIONS "-O2;-mavx2")
    set_source_files_properties(engines/simd/ifma.cpp PROPERTIES COMPILE_OPTIONS "-O2;-mavx512f;-mavx512ifma")
    set_source_files_properties(engines/simd/avx2.cpp engines/simd/ifma.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
