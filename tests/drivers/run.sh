#!/bin/bash
# Runs the conformance suite and the driver check on one CPU driver, and again with the driver claiming to be a GPU, so
# that it gets the kernels' GPU forms: unrolled, and with a number spread over lanes.
#
#     run.sh PROGRAMS PREFIX FORM...
#
# PROGRAMS is the build's bin folder, and PREFIX the conda environment that holds the driver. FORM is cpu, gpu,
# or plain-gpu, which is a GPU without shuffles.
set -euo pipefail

programs=$(realpath "$1")
prefix=$(realpath "$2")

export OCL_ICD_VENDORS=$prefix/etc/OpenCL/vendors/
# The drivers need a newer libstdc++ than Debian 12's, which would otherwise be loaded first.
export LD_PRELOAD=$prefix/lib/libstdc++.so.6
export SIGMILL_TEST_DEVICE=opencl:0 SIGMILL_PATIENCE=4 QTEST_FUNCTION_TIMEOUT=7200000
export OPENCL_LAYERS=$programs/libsigmill-fault-layer.so

declare -A faults=([cpu]='' [gpu]="gpu ''" [plain-gpu]='claims cl_khr_icd')
for form in "${@:3}"; do
    # The cache does not tell the forms of one device apart.
    export SIGMILL_FAULT=${faults[$form]} XDG_CACHE_HOME=$prefix/$form-cache
    "$programs/sigmill" devices
    "$programs/sigmill-engine-tests" conformance -silent
    "$programs/sigmill" check --device opencl:0
done
