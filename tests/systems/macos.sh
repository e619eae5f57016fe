#!/bin/bash
# Checks that the core and the command line compile for macOS on Arm: macos.sh ZIG BUILD_FOLDER
# Zig brings Apple's C headers but no frameworks, so nothing can be linked or run.
set -euo pipefail

zig=$(realpath "$1")
build=$(realpath "$2")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
export ZIG_GLOBAL_CACHE_DIR=$folder/cache ZIG_LOCAL_CACHE_DIR=$folder/cache

# The libraries' headers alone, without glibc's.
mkdir -p "$folder"/include/{openssl,OpenCL}
ln -s /usr/include/{,*-linux-gnu/}openssl/*.h "$folder/include/openssl"
ln -s /usr/include/{CL,CLI,fmt,isa-l,lzma,rapidjson,pugi{xml,config}.hpp} "$folder/include"
ln -s /usr/include/{archive,archive_entry,bzlib,lzma,simdjson,sqlite3,xxhash,zconf,zlib,zstd,zstd_errors}.h "$folder/include"
ln -s /usr/include/CL/opencl.h "$folder/include/OpenCL"

find "$build"/{core,app/cli} -name 'unity_*.cxx' | cat - <(realpath core/engines/simd/neon.cpp app/cli/{arguments,main}.cpp) |
    sort -u | xargs -d '\n' -n 1 -P "$(nproc)" "$zig" c++ -target aarch64-macos.14.0 -std=c++20 -O0 -g0 -fno-sanitize=all \
    -DSIGMILL_VERSION='"0"' -DOPENSSL_SUPPRESS_DEPRECATED= -Icore -Icore/include -Iapp -I"$build/core" \
    -isystem "$folder/include" -o "$folder/unit.o" -c
echo "The core and the command line compile for macOS."
