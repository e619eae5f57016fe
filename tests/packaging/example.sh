# shellcheck shell=bash
# The library's example, taken from the manual as it stands.

# manual_block LANGUAGE N: the Nth block of code in that language.
manual_block() {
    awk -v fence='```'"$1" -v wanted="$2" '/^```/ { inside = $0 == fence && ++seen == wanted; next } inside' \
        "${source_folder:?}/docs/library.md"
}

# check_example CMAKE-OPTION...: builds ./CMakeLists.txt without Qt, and runs the example on OpenSSL's signatures.
check_example() {
    needs openssl
    manual_block cpp 1 >example.cpp
    cmake -S . -B build -G Ninja -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON --no-warn-unused-cli "$@"
    cmake --build build --parallel "$(nproc)"

    openssl genrsa -out private.pem 2048
    openssl rsa -in private.pem -pubout -out key.pem
    local name
    for name in kept changed; do
        echo "Pay 10 euros" >$name
        openssl dgst -sha256 -sign private.pem -out $name.sig $name
    done
    echo "Pay 99 euros" >changed
    build/example key.pem kept changed | diff - <(printf 'kept: valid\nchanged: mismatch\n')
}
