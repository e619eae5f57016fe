find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)

# What runs on other threads needs no widgets, so ThreadSanitizer can test it on its own.
file(GLOB work_sources CONFIGURE_DEPENDS work/*.cpp)
add_library(sigmill_gui_work STATIC ${work_sources})
target_include_directories(sigmill_gui_work PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sigmill_gui_work PUBLIC sigmill_internal Qt6::Core)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/gui/(work/[^/]*|programs/[^/]*)$")
add_library(sigmill_gui STATIC ${sources})
set_target_properties(sigmill_gui PROPERTIES AUTOMOC ON)
target_link_libraries(sigmill_gui PUBLIC sigmill_gui_work Qt6::Widgets
                      PRIVATE Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(sigmill_gui PRIVATE precompiled.h)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB embedded CONFIGURE_DEPENDS ${resources}/style/* ${resources}/reference/*.json)
qt_add_resources(sigmill_gui resources BASE ${resources} PREFIX / FILES ${embedded})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(sigmill_gui manual BASE ${PROJECT_SOURCE_DIR}/docs PREFIX /manual FILES ${manual})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(sigmill_gui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(sigmill_gui translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${compiled})

add_executable(sigmill-gui programs/gui.cpp)
target_link_libraries(sigmill-gui PRIVATE sigmill_gui)
# It starts `sigmill` to probe the drivers.
add_dependencies(sigmill-gui sigmill)
if(WIN32)
    set_target_properties(sigmill-gui PROPERTIES WIN32_EXECUTABLE ON)
    sigmill_describe_program(sigmill-gui Sigmill)
endif()
