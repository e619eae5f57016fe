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
    fi
    only=()
    if [[ $form == gpu && -f $OCL_ICD_VENDORS/pocl.icd ]]; then
        # PoCL 7.1 answers wrongly under its default way to compile barriers, and for shuffles that it has not optimised.
        export POCL_WORK_GROUP_METHOD=cbs
        only=(--only={probe/,known-answers/,/optimised,/integer/,/fp64/,/curve/})
    fi
    "$programs/sigmill" devices
    "$programs/sigmill-engine-tests" conformance -silent
    "$programs/sigmill" check --device opencl:0 "${only[@]}"
done
