#!/bin/bash
# pip installs the module from a git URL, without an index.
# Before the folder of caches moves.
CCACHE_DIR=$(ccache --get-config cache_dir)
export CCACHE_DIR
source "$(dirname "$0")/common.sh"
"$python" -m venv environment || skip "Python's venv is missing"

repository_of CMakeLists.txt CMakePresets.json LICENSE pyproject.toml app cmake core docs kernels packaging
# With the preset's flags, relative paths and the same locale, ccache has every file already.
TMPDIR=$scratch CCACHE_BASEDIR=$scratch CMAKE_ARGS='--preset release' PYTHONCOERCECLOCALE=0 \
    environment/bin/pip install --no-index --no-cache-dir "git+file://$scratch/origin"
rm -rf origin
check_module environment/bin/python
ldd environment/lib/python3*/site-packages/sigmill/_native*.so | grep -F "=> $scratch/environment/" ||
    fail "the library is not the wheel's"
