add_executable(sigmill-shell shell.cpp)
set_target_properties(sigmill-shell PROPERTIES OUTPUT_NAME bash)
target_link_libraries(sigmill-shell PRIVATE sigmill_internal)
sigmill_describe_program(sigmill-shell "The host's shell under Wine")
add_custom_command(TARGET sigmill-shell POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E copy bash.exe sh.exe WORKING_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# Both check the package of ./dev windows.
foreach(name IN ITEMS installer program)
    add_test(NAME windows_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.sh ${PROJECT_BINARY_DIR} ${PROJECT_VERSION})
endforeach()
