set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Without this, position-independent code may not inline a function that other files can see.
add_compile_options($<$<NOT:$<CONFIG:Debug>>:-fno-semantic-interposition>)

add_compile_options(-Wall -Wextra -Wconversion)
# Options structs are filled with designated initializers that name only what differs from the default.
add_compile_options(-Wno-missing-field-initializers)
# GCC 12 reports overlapping copies inside std::string's operator+ that cannot happen (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
if(CMAKE_UNITY_BUILD)
    # A source file that defines this comes too late if an earlier one has included OpenSSL.
    add_compile_definitions(OPENSSL_SUPPRESS_DEPRECATED=)
    # GCC takes every source file for a header, and warns about members of file-local types.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
# Qt 6.4's moc cannot parse libstdc++'s <concepts>, and has no need to.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
# No header is generated, so moc need not wait for the libraries that a target links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/Windows.cmake)
endif()
