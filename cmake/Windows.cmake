# What only Windows needs. docs/systems.md says how to build for it.

add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN UNICODE LIBARCHIVE_STATIC)
# Unity files have more sections than the usual format can hold.
add_compile_options(-Wa,-mbig-obj)
add_link_options(-B${CMAKE_CURRENT_LIST_DIR}/lld)

# Makes a target, and all that link it, use core/system/windows/runtime.cpp. That works only on a static runtime.
function(sigmill_mend_runtime target)
    set(runtime ${PROJECT_SOURCE_DIR}/core/system/windows/runtime.cpp)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${runtime})
    file(READ ${runtime} text)
    string(REGEX MATCHALL "__wrap_[_a-z][A-Za-z0-9_]+" names "${text}")
    list(TRANSFORM names REPLACE "^__wrap_(.*)" "LINKER:--wrap=\\1,--undefined=__wrap_\\1")
    # The stack is as large as on Linux.
    target_link_options(${target} INTERFACE -static ${names} LINKER:--undefined=__pfnDliNotifyHook2,--stack,8388608)
    target_link_libraries(${target} PUBLIC ws2_32 crypt32 /usr/x86_64-w64-mingw32/lib/libz.a)
endfunction()

set(SIGMILL_ICON ${PROJECT_BINARY_DIR}/sigmill.ico)
set(icon_sizes 16 24 32 48 64 256)
list(TRANSFORM icon_sizes REPLACE ".+" "icon-\\0.png" OUTPUT_VARIABLE icon_images)
list(TRANSFORM icon_sizes REPLACE ".+" "COMMAND;rsvg-convert;-w;\\0;-o;icon-\\0.png;${PROJECT_SOURCE_DIR}/resources/sigmill.svg"
     OUTPUT_VARIABLE icon_commands)
add_custom_command(OUTPUT ${SIGMILL_ICON} ${icon_commands} COMMAND icotool -c -o ${SIGMILL_ICON} ${icon_images}
                   DEPENDS ${PROJECT_SOURCE_DIR}/resources/sigmill.svg VERBATIM)
add_custom_target(sigmill_icon DEPENDS ${SIGMILL_ICON})

# Gives a program its icon, version and manifest.
function(sigmill_describe_program program description)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in ${script} @ONLY)
    set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS ${PROJECT_SOURCE_DIR}/packaging/windows/program.manifest)
    target_sources(${program} PRIVATE ${script})
    add_dependencies(${program} sigmill_icon)
endfunction()
