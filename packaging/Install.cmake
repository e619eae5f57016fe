# What `cmake --install` puts where. Each component is one Debian package.

# Installs a file compressed and without a time stamp, as Debian wants manual pages and change logs.
function(sigmill_install_compressed file destination component)
    cmake_path(GET file FILENAME name)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    execute_process(COMMAND gzip -9n INPUT_FILE ${file} OUTPUT_FILE ${compressed} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    install(FILES ${compressed} DESTINATION ${destination} COMPONENT ${component})
endfunction()

install(TARGETS sigmill COMPONENT cli)
sigmill_install_compressed(${CMAKE_CURRENT_LIST_DIR}/man/sigmill.1 ${CMAKE_INSTALL_MANDIR}/man1 cli)
install(FILES completion.bash RENAME sigmill DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        COMPONENT cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sigmill COMPONENT cli)

if(TARGET sigmill-gui)
    install(TARGETS sigmill-gui COMPONENT gui)
    sigmill_install_compressed(${CMAKE_CURRENT_LIST_DIR}/man/sigmill-gui.1 ${CMAKE_INSTALL_MANDIR}/man1 gui)
    install(FILES desktop/org.sigmill.Sigmill.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT gui)
    install(FILES desktop/org.sigmill.Sigmill.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT gui)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/sigmill.svg
            DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT gui)
endif()

include(CMakePackageConfigHelpers)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Sigmill)
install(TARGETS sigmill_core EXPORT Sigmill
        LIBRARY COMPONENT library NAMELINK_COMPONENT development
        FILE_SET HEADERS COMPONENT development
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Sigmill NAMESPACE Sigmill:: FILE SigmillConfig.cmake DESTINATION ${config_folder} COMPONENT development)
write_basic_package_version_file(SigmillConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/SigmillConfigVersion.cmake DESTINATION ${config_folder} COMPONENT development)
