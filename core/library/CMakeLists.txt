# A shared library that exports only the public interface, so that its users need none of the core's dependencies.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(sigmill_core SHARED ${sources})
add_library(Sigmill::core ALIAS sigmill_core)
target_sources(sigmill_core PUBLIC FILE_SET HEADERS BASE_DIRS ../include FILES ../include/sigmill/verifier.h)
target_compile_features(sigmill_core PUBLIC cxx_std_20)
target_link_libraries(sigmill_core PRIVATE sigmill_internal)
target_link_options(sigmill_core PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(
    sigmill_core PROPERTIES
    OUTPUT_NAME sigmill
    EXPORT_NAME core
    VERSION ${SIGMILL_ABI}.${PROJECT_VERSION}
    SOVERSION ${SIGMILL_ABI}
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
