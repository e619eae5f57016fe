#!/bin/bash
# find_package(Sigmill) finds an installed library, which exports nothing but its public interface.
source "$(dirname "$0")/common.sh"
source "$source_folder/tests/packaging/example.sh"

for component in library development; do
    cmake --install "$build_folder" --prefix "$scratch/prefix" --component $component
done
exported=$(find prefix -name libsigmill.so -exec nm --dynamic --defined-only --demangle {} +)
grep -q 'sigmill::Verifier::verify' <<<"$exported" || fail "the interface is not exported"
if grep sigmill:: <<<"$exported" | grep -v sigmill::Verifier; then
    fail "internal names are exported"
fi

manual_block cmake 1 >CMakeLists.txt
check_example -DCMAKE_PREFIX_PATH="$scratch/prefix"
