# The toolchain of `./dev windows`, for Sigmill and for its dependencies.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# GCC cannot align the stack beyond 16 bytes on Windows, yet spills AVX registers with aligned moves (GCC bug 54412).
set(CMAKE_C_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
# It also counts on the registers that its own copy of an inline function spares, though the linker may keep another.
set(CMAKE_CXX_FLAGS_INIT "-Wa,-muse-unaligned-vector-move -fno-ipa-ra")

cmake_path(SET dependencies NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../build/windows-dependencies/prefix)
file(REAL_PATH ${dependencies} dependencies)
list(APPEND CMAKE_FIND_ROOT_PATH ${dependencies} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(ENV{PKG_CONFIG_LIBDIR} ${dependencies}/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig)

# Qt's tools, such as moc, are this machine's.
file(GLOB host_qt /usr/lib/*-linux-gnu/cmake/Qt6HostInfo)
cmake_path(GET host_qt PARENT_PATH host_packages)
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "")
