#!/bin/bash
# Cross-builds Sigmill's dependencies for Windows from Debian's source packages: dependencies.sh FOLDER [PACKAGE...]
# A package that FOLDER/prefix already has is not built again. Only Qt and QCustomPlot become DLLs.
set -euo pipefail

toolchain=$(realpath "$(dirname "$0")/../../cmake/MinGW.cmake")
mkdir -p "$1"/{apt/lists/partial,sources,done,prefix/{include,lib/pkgconfig,licenses}}
cd -P "$1"
root=$PWD
prefix=$root/prefix
host=x86_64-w64-mingw32
jobs=$(nproc)
export CMAKE_BUILD_PARALLEL_LEVEL=$jobs MAKEFLAGS=-j$jobs

# apt with lists of its own, so that the system's need no deb-src lines.
apt_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$root/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$root/apt/lists" -o Dir::Cache="$root/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

fetch() {
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' |
        sort -u >"$root/apt/sources.list"
    apt_sources update
    (cd "$root/sources" && apt_sources source "$1")
}

# configure SOURCE OPTION...
configure() {
    cmake -S "$1" -B cross -G Ninja --toolchain "$toolchain" --install-prefix "$prefix" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
}

with_cmake() {
    configure "$@"
    cmake --build cross --target install
}

# from_c NAME FILE_OR_OPTION...
from_c() {
    "$host-gcc-posix" -O2 -Wa,-muse-unaligned-vector-move -c "${@:2}"
    "$host-ar" rcs "$prefix/lib/lib$1.a" ./*.o
}

describe() {
    printf 'Name: lib%s\nDescription:\nVersion: 0\nLibs: -L%s/lib -l%s\nCflags: -I%s/include\n' \
        "$1" "$prefix" "$1" "$prefix" >"$prefix/lib/pkgconfig/lib$1.pc"
}

build_qt6-base() {
    local unused=(
        concurrent dbus network sql xml pkg_config tabletevent vulkan freetype gif ico jpeg style_windowsvista
        graphicsview mdiarea wizard colordialog fontdialog fontcombobox lcdnumber dial columnview toolbox undocommand
        splashscreen commandlinkbutton datawidgetmapper textodfwriter printdialog printpreviewwidget
    )
    unused=("${unused[@]/#/-DFEATURE_}")
    # A thread would destroy this after its memory is freed (GCC bug 83562), and the program would hang at its exit.
    sed -i 's/^static thread_local \(std::unique_ptr<.*>\) jitStacks;/static thread_local auto\& jitStacks = *new \1;/' \
        src/corelib/text/qregularexpression.cpp
    # Qt would find the libraries that were built before it, and link them into its own.
    with_cmake . -DBUILD_SHARED_LIBS=ON -DINPUT_opengl=no -DFEATURE_system_zlib=OFF "${unused[@]/%/=OFF}" \
        -DCMAKE_DISABLE_FIND_PACKAGE_Wrap{ZSTD,OpenSSL,OpenSSLHeaders}=ON \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG'
}

build_qcustomplot() {
    with_cmake . -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG'
}

build_openssl() {
    # It must not read a configuration or load a module from a folder that any user can make.
    ./Configure mingw64 --cross-compile-prefix="$host-" CC=gcc-posix --prefix="$prefix" --libdir=lib -O2 \
        enable-ec_nistp_64_gcc_128 no-{autoload-config,shared,module,dso,engine,tests,legacy,sock,ui-console} \
        no-{aria,bf,camellia,cast,cmp,comp,idea,mdc2,rc2,rc4,seed,sm4,srp,whirlpool}
    make build_generated
    make libcrypto.a
    cp libcrypto.a "$prefix/lib"
    mkdir -p "$prefix/include/openssl"
    cp include/openssl/*.h "$prefix/include/openssl"
}

build_sqlite3() {
    make -f Makefile.linux-gcc TOP=. sqlite3.c
    rm -f ./*.o
    from_c sqlite3 -DSQLITE_OMIT_LOAD_EXTENSION sqlite3.c
    cp sqlite3.h "$prefix/include"
}

build_fmtlib() {
    with_cmake . -DFMT_DOC=OFF -DFMT_TEST=OFF
}

build_simdjson() {
    with_cmake .
}

build_pugixml() {
    with_cmake .
}

build_libisal() {
    make -f Makefile.unx arch=mingw AS=nasm CC="$host-gcc-posix" DEBUG= DEBUG_nasm= units='crc igzip' lib
    cp bin/isa-l.a "$prefix/lib/libisal.a"
    mkdir -p "$prefix/include/isa-l"
    cp include/*.h "$prefix/include/isa-l"
    describe isal
}

build_libzstd() {
    with_cmake build/cmake -DZSTD_{BUILD_PROGRAMS,BUILD_SHARED,LEGACY_SUPPORT,MULTITHREAD_SUPPORT}=OFF
}

build_xz-utils() {
    configure .
    cmake --build cross --target liblzma
    cp cross/liblzma.a "$prefix/lib"
    cp -r src/liblzma/api/lzma{,.h} "$prefix/include"
}

build_bzip2() {
    from_c bz2 blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c
    cp bzlib.h "$prefix/include"
}

build_xxhash() {
    from_c xxhash xxhash.c xxh_x86dispatch.c
    cp xxhash.h xxh_x86dispatch.h "$prefix/include"
    describe xxhash
}

build_libarchive() {
    # It takes the encoding of names from the C locale, which msvcrt.dll cannot set to UTF-8.
    sed -i 's/setlocale(LC_CTYPE, NULL)/"None.65001"/' libarchive/archive_string.c
    # A cross-build cannot run this check.
    sed -i 's/^      RUNS$/COMPILES/; s/ADD_DEFINITIONS(-DZLIB_WINAPI)//' CMakeLists.txt
    configure . -DENABLE_{ACL,CAT,CNG,CPIO,EXPAT,ICONV,LIBB2,LIBXML2,LZ4,OPENSSL,PCREPOSIX,TAR,TEST,WERROR,XATTR}=OFF \
        -DZLIB_LIBRARY="/usr/$host/lib/libz.a"
    cmake --build cross --target archive_static
    cp cross/libarchive/libarchive*.a "$prefix/lib/libarchive.a"
    cp libarchive/archive{,_entry}.h "$prefix/include"
}

# These are headers alone, and the same on every system.
copy_headers() {
    mkdir -p "$prefix/share/cmake"
    cp -rp /usr/include/{CL,CLI,rapidjson} "$prefix/include"
    cp -rp /usr/share/cmake/CLI11 "$prefix/share/cmake"
    local package
    for package in opencl-clhpp-headers libcli11-dev rapidjson-dev libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base; do
        cp "/usr/share/doc/$package/copyright" "$prefix/licenses/$package.txt"
    done
}

# OpenCL.dll comes with a graphics driver, so it is loaded at the first call, and Sigmill starts without it.
import_opencl() {
    {
        echo EXPORTS
        grep -oP '^cl[A-Z]\w+(?=\s*\()' /usr/include/CL/cl.h | sort -u
    } >opencl.def
    "$host-dlltool" --input-def opencl.def --dllname OpenCL.dll --output-delaylib "$prefix/lib/libOpenCL.a"
}

copy_headers
[[ -e $prefix/lib/libOpenCL.a ]] || import_opencl
packages=("${@:2}")
((${#packages[@]})) ||
    packages=(openssl sqlite3 fmtlib simdjson pugixml libisal libzstd xz-utils bzip2 xxhash libarchive qt6-base qcustomplot)
for package in "${packages[@]}"; do
    [[ ! -e done/$package ]] || continue
    echo "Building $package for Windows. Its log is $root/$package.log"
    trap 'tail -n 30 "$package.log" >&2' ERR
    (
        compgen -G "sources/$package-*/" || fetch "$package"
        cd sources/"$package"-*/
        "build_$package"
        cp debian/copyright "$prefix/licenses/$package.txt"
    ) >"$package.log" 2>&1
    touch "done/$package"
done
