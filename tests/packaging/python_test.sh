#!/bin/bash
# The suites of tests/python, on the module in the build folder.
source "$(dirname "$0")/common.sh"
"$python" -c 'import cryptography, distributed, pandas, pytest' || skip "a Python package is missing"

PATH=$build_folder/bin:$PATH PYTHONPATH=$build_folder/python \
    "$python" -m pytest -q -p no:cacheprovider --basetemp "$scratch/pytest" "$source_folder/tests/python"
