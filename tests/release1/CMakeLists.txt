add_executable(sigmill-release1-client release1/client.cc)
target_include_directories(sigmill-release1-client SYSTEM PRIVATE release1/include)
# By its file, since the target would bring today's header along.
target_link_libraries(sigmill-release1-client PRIVATE $<TARGET_FILE:sigmill_core>)
set_target_properties(sigmill-release1-client PROPERTIES BUILD_RPATH $<TARGET_FILE_DIR:sigmill_core>)
add_dependencies(sigmill-release1-client sigmill_core)
add_dependencies(sigmill-cli-tests sigmill-release1-client)
