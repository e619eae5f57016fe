#!/bin/sh
# Starts the program of this name in libexec/, with the bundle's fonts added to the host's.
script=$(readlink -f "$0")
bundle=${script%/bin/*}
export FONTCONFIG_FILE="${FONTCONFIG_FILE:-$bundle/fonts/fonts.conf}"
exec "$bundle/libexec/${script##*/}" "$@"
