# The package `sigmill`, which can be imported from python/ in the build folder.
set(Python_EXECUTABLE /usr/bin/python3 CACHE FILEPATH "The interpreter that the module is built for")
find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module GLOBAL)
set(PYBIND11_NOPYTHON ON)
find_package(pybind11 2.10 CONFIG REQUIRED)

set(package ${PROJECT_BINARY_DIR}/python/sigmill)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB scripts CONFIGURE_DEPENDS sigmill/*.py sigmill/*.pyi sigmill/py.typed)
add_custom_command(
    OUTPUT scripts.stamp
    COMMAND ${CMAKE_COMMAND} -E make_directory ${package}
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${scripts} ${package}
    COMMAND ${CMAKE_COMMAND} -E touch scripts.stamp
    DEPENDS ${scripts}
    COMMENT "Copying the Python package")

Python_add_library(sigmill_python MODULE WITH_SOABI ${sources} scripts.stamp)
target_include_directories(sigmill_python PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_compile_definitions(sigmill_python PRIVATE SIGMILL_VERSION="${PROJECT_VERSION}")
target_link_libraries(sigmill_python PRIVATE Sigmill::core pybind11::headers)
set_target_properties(
    sigmill_python PROPERTIES
    OUTPUT_NAME _native
    LIBRARY_OUTPUT_DIRECTORY ${package}
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)

set(SIGMILL_PYTHON_FOLDER lib/python3/dist-packages CACHE STRING "Where the package is installed, below the prefix")
install(TARGETS sigmill_python DESTINATION ${SIGMILL_PYTHON_FOLDER}/sigmill COMPONENT python)
install(FILES ${scripts} DESTINATION ${SIGMILL_PYTHON_FOLDER}/sigmill COMPONENT python)
set(Python_VERSION_MINOR ${Python_VERSION_MINOR} PARENT_SCOPE)
