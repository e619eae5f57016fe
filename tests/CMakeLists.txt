find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

set(SIGMILL_TEST_FILTER "" CACHE STRING "Build only the suites whose path matches this regular expression")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(sigmill_test_support OBJECT ${support_sources})
target_include_directories(sigmill_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sigmill_test_support PUBLIC sigmill_internal Qt6::Test)
# Optimising the tests would take longer than running them.
target_compile_options(sigmill_test_support PUBLIC $<$<CONFIG:Release>:-O0>)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    # Its QTRY macros narrow their time limit.
    target_compile_options(sigmill_test_support PUBLIC -Wno-conversion)
endif()

if(WIN32)
    target_compile_options(sigmill_test_support PUBLIC -include ${CMAKE_CURRENT_SOURCE_DIR}/windows/posix.h)
    # OpenSSL takes sizes as `long`, which has 32 bits there.
    target_compile_options(sigmill_test_support PUBLIC -Wno-conversion)
endif()

# Qt 6.4's moc loses its way in raw strings, so it reads a copy of the suite without them.
function(sigmill_moc_suite program suite output)
    add_custom_command(
        OUTPUT ${output}
        COMMAND perl -0777 -pe [[s/(?<![\w"])R"(\w*)\(.*?\)\1"/""/gs]] ${suite} > ${output}.in
        COMMAND Qt6::moc -i -o ${output} ${output}.in
        DEPENDS ${suite}
        VERBATIM)
    target_sources(${program} PRIVATE ${output})
endfunction()

# One program from the sources in the given folders. Each NAME_test.cpp is a suite, and a CTest test called NAME.
function(sigmill_add_tests program)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    set(suites ${sources})
    list(FILTER suites INCLUDE REGEX "_test\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
    if(SIGMILL_TEST_FILTER)
        list(FILTER suites INCLUDE REGEX "${SIGMILL_TEST_FILTER}")
    endif()
    add_executable(${program} ${sources} ${suites})
    # moc's output is not ours to lint.
    target_include_directories(${program} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${program} PRIVATE sigmill_test_support)
    add_dependencies(${program} sigmill)
    set(command ${program})
    if(WIN32)
        sigmill_describe_program(${program} "Sigmill's tests")
        set(command ${PROJECT_SOURCE_DIR}/tests/windows/suite.sh $<TARGET_FILE:${program}>)
    endif()
    foreach(suite IN LISTS suites)
        get_filename_component(name ${suite} NAME_WE)
        sigmill_moc_suite(${program} ${suite} ${name}.moc)
        string(REGEX REPLACE "_test$" "" name ${name})
        add_test(NAME ${name} COMMAND ${command} ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES LABELS ${program} SKIP_RETURN_CODE 77 ENVIRONMENT
                             "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache;QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=900000")
        # There these share the keyboard, and the settings and data of one user.
        if(WIN32 AND program MATCHES "gui|worker")
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK desktop)
        endif()
    endforeach()
endfunction()

sigmill_add_tests(sigmill-core-tests base system crypto files syntax keys input formats output pipeline bench)
find_package(PkgConfig REQUIRED)
pkg_check_modules(gcrypt REQUIRED IMPORTED_TARGET libgcrypt)
find_package(ZLIB REQUIRED)
target_link_libraries(sigmill-core-tests PRIVATE PkgConfig::gcrypt ZLIB::ZLIB)
sigmill_add_tests(sigmill-engine-tests engines)
set_source_files_properties(engines/simd/plain_lanes.cpp PROPERTIES COMPILE_OPTIONS -O2)
sigmill_add_tests(sigmill-cli-tests cli stored)
target_sources(sigmill-cli-tests PRIVATE probe/machine.cpp)

if(SIGMILL_GUI)
    sigmill_add_tests(sigmill-worker-tests gui/work)
    target_link_libraries(sigmill-worker-tests PRIVATE sigmill_gui_work)
    target_sources(sigmill-worker-tests PRIVATE cli/desk.cpp probe/machine.cpp)
    sigmill_add_tests(sigmill-gui-tests gui/window)
    target_link_libraries(sigmill-gui-tests PRIVATE sigmill_gui)
endif()

if(WIN32)
    sigmill_add_tests(sigmill-windows-tests windows/suites)
    add_subdirectory(windows)
    # The rest needs Linux.
    return()
endif()

# The drivers' suites run the real program behind these.
add_library(sigmill-broken-icd MODULE faulty_driver/broken_icd.cpp)
add_library(sigmill-fault-layer MODULE faulty_driver/fault_layer.cpp)
add_library(sigmill-sha1-ban MODULE faulty_driver/sha1_ban.cpp)
add_library(sigmill-openssl-faults MODULE faulty_driver/openssl_faults.cpp)
find_package(OpenSSL 3 REQUIRED)
target_link_libraries(sigmill-sha1-ban PRIVATE OpenSSL::Crypto)
target_link_libraries(sigmill-openssl-faults PRIVATE OpenSSL::Crypto)
add_dependencies(sigmill-cli-tests sigmill-openssl-faults)
set_target_properties(sigmill-broken-icd sigmill-fault-layer sigmill-sha1-ban sigmill-openssl-faults
                      PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
sigmill_add_tests(sigmill-driver-tests probe)
add_dependencies(sigmill-driver-tests sigmill-broken-icd sigmill-fault-layer sigmill-sha1-ban)
foreach(suite IN ITEMS oclgrind real_drivers curve_kernels curve_faults)
    if(TEST ${suite})
        set_property(TEST ${suite} APPEND PROPERTY LABELS slow)
    endif()
endforeach()

add_subdirectory(packaging)

# Only Clang can link the fuzzer. This has every build compile its source, and ./dev lint read it.
add_library(sigmill_fuzz_source OBJECT fuzz/fuzz.cpp fuzz/rules.cpp)
target_include_directories(sigmill_fuzz_source PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(sigmill_fuzz_source PRIVATE -O0)
target_link_libraries(sigmill_fuzz_source PRIVATE sigmill_internal)

add_executable(sigmill-kernel-sources drivers/kernel_sources.cpp)
target_link_libraries(sigmill-kernel-sources PRIVATE sigmill_internal)

add_executable(sigmill-library-rate rates/library_rate.cpp)
target_link_libraries(sigmill-library-rate PRIVATE sigmill_core sigmill_internal)

if(SIGMILL_GUI)
    add_executable(sigmill-gui-measure rates/window_rate.cpp)
    target_link_libraries(sigmill-gui-measure PRIVATE sigmill_gui)
    add_dependencies(sigmill-gui-measure sigmill)
    add_dependencies(sigmill-gui-tests sigmill-broken-icd sigmill-fault-layer)
endif()
