#!/bin/bash
# Runs the conformance suite and the driver check on one CPU driver, and again with the driver claiming to be a GPU, so
# that it gets the kernels' GPU forms: unrolled, and with a number spread over lanes.
#
#     run.sh PROGRAMS PREFIX [FORM...]
#
# PROGRAMS is the build's bin folder, and PREFIX the conda environment that holds the driver. FORM is cpu or gpu.
set -euo pipefail

programs=$(realpath "$1")
prefix=$(realpath "$2")
forms=("${@:3}")
((${#forms[@]})) || forms=(cpu gpu)

export OCL_ICD_VENDORS=$prefix/etc/OpenCL/vendors/ XDG_CACHE_HOME=$prefix/cache
# The drivers need a newer libstdc++ than Debian 12's, which would otherwise be loaded first.
export LD_PRELOAD=$prefix/lib/libstdc++.so.6
export SIGMILL_TEST_DEVICE=opencl:0 SIGMILL_PATIENCE=4 QTEST_FUNCTION_TIMEOUT=7200000

for form in "${forms[@]}"; do
    if [[ $form == gpu ]]; then
        # The cache does not tell the two forms of one device apart.
        export OPENCL_LAYERS=$programs/libsigmill-fault-layer.so SIGMILL_FAULT="gpu ''" XDG_CACHE_HOME=$prefix/gpu-cache
        # PoCL's default way to compile barriers gives wrong answers on the lanes' loops.
        export POCL_WORK_GROUP_METHOD=cbs
    fi
    "$programs/sigmill" devices
    "$programs/sigmill-engine-tests" conformance -silent
    "$programs/sigmill" check --device opencl:0
done
