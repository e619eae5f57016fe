# The parsers and what they stand on, compiled once more with coverage and sanitizers.
set(core ${PROJECT_SOURCE_DIR}/core)
set(patterns base system crypto model files syntax keys input formats)
list(TRANSFORM patterns REPLACE ".+" "${core}/\\0/*.cpp")
file(GLOB_RECURSE parsers CONFIGURE_DEPENDS ${patterns})
list(FILTER parsers EXCLUDE REGEX "/core/system/windows/[^/]*$")
list(APPEND parsers ${core}/bench/key_type.cpp ${core}/bench/results.cpp ${core}/bench/results_json.cpp
     ${core}/probe/check/reproducer.cpp)
file(GLOB harness CONFIGURE_DEPENDS *.cpp)

add_executable(sigmill-fuzz ${harness} ${parsers})
target_compile_definitions(sigmill-fuzz PRIVATE SIGMILL_VERSION="${PROJECT_VERSION}")
target_include_directories(sigmill-fuzz PRIVATE ${core} ${PROJECT_SOURCE_DIR}/tests)
target_compile_options(sigmill-fuzz PRIVATE -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
                                            -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/ignorelist.txt)
target_link_options(sigmill-fuzz PRIVATE -fsanitize=fuzzer,address,undefined LINKER:--as-needed)

find_package(OpenSSL 3 REQUIRED)
find_package(fmt REQUIRED)
find_package(simdjson REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(BZip2 REQUIRED)
pkg_check_modules(parsing REQUIRED IMPORTED_TARGET libarchive libisal liblzma libxxhash libzstd pugixml)
target_link_libraries(sigmill-fuzz PRIVATE OpenSSL::Crypto fmt::fmt simdjson::simdjson BZip2::BZip2 PkgConfig::parsing)
