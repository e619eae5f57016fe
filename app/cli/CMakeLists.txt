find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(sigmill_cli STATIC ${sources})
target_include_directories(sigmill_cli PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(sigmill_cli PUBLIC sigmill_internal PRIVATE CLI11::CLI11)
# CLI11 takes longer to compile than all the commands.
set_source_files_properties(arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(sigmill main.cpp)
target_link_libraries(sigmill PRIVATE sigmill_cli)
if(WIN32)
    sigmill_describe_program(sigmill "Sigmill's command line")
endif()
