#!/bin/bash
# FetchContent builds the library from a git URL, without Qt.
source "$(dirname "$0")/common.sh"
source "$source_folder/tests/packaging/example.sh"
needs git

# A repository of the working tree, so that changes are tested before they are committed.
git init --quiet --initial-branch main origin
cp -r "$source_folder"/{CMakeLists.txt,cmake,core,kernels} origin
git -C origin add .
git -C origin -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false commit --quiet -m Test

manual_block cmake 2 >fetch.cmake
manual_block cmake 1 | sed 's/^find_package(Sigmill.*/include(fetch.cmake)/' >CMakeLists.txt
check_example -DSIGMILL_URL="file://$scratch/origin" -DCMAKE_UNITY_BUILD=ON
