# The parsers and what they stand on, compiled once more with coverage and sanitizers.
set(core ${PROJECT_SOURCE_DIR}/core)
file(GLOB_RECURSE parsers CONFIGURE_DEPENDS ${core}/base/*.cpp ${core}/formats/*.cpp ${core}/rsa/*.cpp
     ${core}/system/*.cpp)
list(FILTER parsers EXCLUDE REGEX "/formats/writers/")
list(APPEND parsers ${core}/bench/results.cpp ${core}/bench/results_json.cpp ${core}/engines/check/reproducer.cpp)

add_executable(sigmill-fuzz fuzz.cpp rules.cpp ${parsers})
target_compile_definitions(sigmill-fuzz PRIVATE SIGMILL_VERSION="${PROJECT_VERSION}")
target_include_directories(sigmill-fuzz PRIVATE ${core})
target_compile_options(sigmill-fuzz PRIVATE -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_link_options(sigmill-fuzz PRIVATE -fsanitize=fuzzer,address,undefined LINKER:--as-needed)

find_package(OpenSSL 3 REQUIRED)
find_package(fmt REQUIRED)
find_package(simdjson REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(parsing REQUIRED IMPORTED_TARGET ldns liblzma libxxhash libzstd zlib)
target_link_libraries(sigmill-fuzz PRIVATE OpenSSL::Crypto fmt::fmt simdjson::simdjson PkgConfig::parsing)
