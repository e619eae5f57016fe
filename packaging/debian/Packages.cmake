# `cpack` in the build folder makes these Debian packages under packages/.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "Sigmill maintainers <maintainers@sigmill.example>" CACHE STRING "The packages' maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# sigmill_debian_package(COMPONENT PACKAGE SECTION LINE...): the lines are the description after its summary.
function(sigmill_debian_package component package section)
    string(TOUPPER ${component} upper)
    list(JOIN ARGN "\n" description)
    set(CPACK_DEBIAN_${upper}_PACKAGE_NAME ${package} PARENT_SCOPE)
    set(CPACK_DEBIAN_${upper}_PACKAGE_SECTION ${section} PARENT_SCOPE)
    set(CPACK_DEBIAN_${upper}_DESCRIPTION ${description} PARENT_SCOPE)
    set(documents ${CMAKE_INSTALL_DATADIR}/doc/${package})
    install(FILES ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/copyright DESTINATION ${documents} COMPONENT ${component})
    sigmill_install_compressed(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/changelog ${documents} ${component})
endfunction()

sigmill_debian_package(cli sigmill utils
    "The command line verifies tables, tokens, certificates and zones on GPUs and"
    "on the CPU, and has OpenSSL cross-check the verdicts. It needs no Qt.")
set(CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS "pocl-opencl-icd | opencl-icd")

if(TARGET sigmill-gui)
    sigmill_debian_package(gui sigmill-gui utils
        "The window verifies signature files, shows live that a device agrees with"
        "OpenSSL, compares devices and checks their drivers.")
    # What dpkg-shlibdeps cannot see: Qt's plugins, and `sigmill`, which the window runs to probe drivers.
    set(CPACK_DEBIAN_GUI_PACKAGE_DEPENDS "sigmill (= ${PROJECT_VERSION}), qt6-qpa-plugins")
    set(CPACK_DEBIAN_GUI_PACKAGE_RECOMMENDS "fonts-inter, qt6-translations-l10n")
endif()

set(library libsigmill${SIGMILL_ABI})
sigmill_debian_package(library ${library} libs
    "The shared library verifies batches of RSA, ECDSA and EdDSA signatures from"
    "memory, with the engines and the cross-check of the sigmill command.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_RECOMMENDS ${CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS})
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/shlibs "libsigmill ${SIGMILL_ABI} ${library} (>= ${PROJECT_VERSION})\n")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_BINARY_DIR}/shlibs ${CMAKE_CURRENT_BINARY_DIR}/triggers)

sigmill_debian_package(development libsigmill-dev libdevel
    "The C++20 header and the CMake package for programs that verify"
    "signatures with the Sigmill library.")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "${library} (= ${PROJECT_VERSION})")

if(SIGMILL_PYTHON)
    sigmill_debian_package(python python3-sigmill python
        "The Python module verifies signatures in lists, arrays, data frames and"
        "files, on one machine or on a Dask cluster.")
    math(EXPR next "${Python_VERSION_MINOR} + 1")
    set(CPACK_DEBIAN_PYTHON_PACKAGE_DEPENDS
        "${library} (= ${PROJECT_VERSION}), python3 (>= 3.${Python_VERSION_MINOR}~), python3 (<< 3.${next})")
    set(CPACK_DEBIAN_PYTHON_PACKAGE_SUGGESTS "python3-pandas, python3-distributed")
    # dpkg-shlibdeps would look for an installed libsigmill.
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PROJECT_BINARY_DIR}/core/library)
endif()

include(CPack)
