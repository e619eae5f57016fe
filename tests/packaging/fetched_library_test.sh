#!/bin/bash
# FetchContent builds the library from a git URL, without Qt.
source "$(dirname "$0")/common.sh"
source "$source_folder/tests/packaging/example.sh"

repository_of CMakeLists.txt cmake core kernels

manual_block cmake 2 >fetch.cmake
manual_block cmake 1 | sed 's/^find_package(Sigmill.*/include(fetch.cmake)/' >CMakeLists.txt
check_example -DSIGMILL_URL="file://$scratch/origin" -DCMAKE_UNITY_BUILD=ON
