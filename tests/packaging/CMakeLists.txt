# Each script gets the build folder, and works in a temporary folder of its own.
function(sigmill_add_script_test name)
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.sh ${PROJECT_BINARY_DIR})
    set_tests_properties(${name} PROPERTIES LABELS "packaging;${ARGN}" SKIP_RETURN_CODE 77)
endfunction()

sigmill_add_script_test(installed_library)
sigmill_add_script_test(manual)
sigmill_add_script_test(fetched_library slow)
if(SIGMILL_GUI)
    sigmill_add_script_test(bundle slow)
    sigmill_add_script_test(debian slow)
endif()
