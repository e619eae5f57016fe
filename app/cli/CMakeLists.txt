file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sigmill ${sources})
target_link_libraries(sigmill PRIVATE sigmill_internal)
