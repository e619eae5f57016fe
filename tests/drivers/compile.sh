#!/bin/bash
# Compiles the main kernels for GPUs that need not be present, and prints the figures of docs/development/drivers.md.
#
#     compile.sh KERNEL_SOURCES PTXAS [TARGET...]
#
# It fails if a kernel does not compile, or if RSA-2048 or P-256 takes scratch memory on AMD or NVIDIA. The tensor
# kernel is only listed: it parks the halves of a product there on purpose.
set -euo pipefail

sources=$(realpath "$1")
ptxas=$(realpath "$2")
targets=("${@:3}")
((${#targets[@]})) || targets=(gfx1030 gfx1100 gfx90a tgllp dg2-g10 sm_75 sm_86 sm_89 sm_120)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# Each of these takes a target and a kernel's name, compiles kernels.cl with `options`, and prints what a work-item of
# that kernel takes: registers, and bytes of scratch memory, spills included.

amd() {
    local libraries=() library wave=off
    [[ $1 != gfx9* ]] || wave=on
    # Debian's libraries predate gfx1100. The kernels use nothing in which it differs from gfx1030.
    local version=${1#gfx}
    for library in opencl ocml ockl "oclc_isa_version_${version/1100/1030}" oclc_abi_version_400 "oclc_wavefrontsize64_$wave" \
        oclc_{daz_opt,finite_only,unsafe_math,correctly_rounded_sqrt}_off; do
        libraries+=(-Xclang -mlink-builtin-bitcode -Xclang "/usr/lib/x86_64-linux-gnu/amdgcn/bitcode/$library.bc")
    done
    clang-15 -w -O3 -S -target amdgcn-amd-amdhsa -mcpu="$1" -nogpulib "${libraries[@]}" "${options[@]}" kernels.cl -o out.s
    awk -v name="$2:" '$1 == name { found = 1 } found && $2 == "NumVgprs:" { registers = $3 }
        found && $2 == "ScratchSize:" { print registers, $3; exit }' out.s
}

# The driver's own front end comes only with the driver, so Clang stands in for it. The assembler is NVIDIA's.
nvidia() {
    local ptx=$((${1#sm_} < 80 ? 75 : 80))
    [[ -f $ptx-$name.ptx ]] || clang-15 -w -O3 -S -target nvptx64-nvidia-nvcl -march="sm_$ptx" -Xclang -target-feature \
        -Xclang +ptx70 -Xclang -mlink-builtin-bitcode -Xclang /usr/lib/clc/nvptx64--nvidiacl.bc "${options[@]}" \
        kernels.cl -o "$ptx-$name.ptx"
    "$ptxas" -v -arch "$1" -e "$2" "$ptx-$name.ptx" -o out.cubin 2>out.log || { cat out.log >&2 && false; }
    awk '/bytes stack frame/ { scratch += $1 } /Used .* registers/ { registers = $5 }
        END { print registers, scratch }' out.log
}

intel() {
    rm -rf dump
    IGC_ShaderDumpEnable=1 IGC_DumpToCustomDir=dump ocloc compile -q -file kernels.cl -device "$1" \
        -options "${options[*]}" >out.log 2>&1 || { cat out.log >&2 && false; }
    # The sizes are those of a hardware thread, which runs as many work-items as the file's name says.
    local listing
    listing=$(grep -lx "//.kernel $2" dump/*.asm | tail -n 1)
    [[ $listing =~ _simd([0-9]+)_ ]]
    awk -v width="${BASH_REMATCH[1]}" '/^...(spill|private memory) size/ { scratch += $NF }
        /^...thread_config/ { split($2, registers, /[=,]/) }
        END { print registers[2] * 8 / width, scratch / width }' "$listing"
}

status=0
echo '| Target | Variant | Bits | Registers | Scratch bytes |'
echo '|---|---|---|---|---|'
for target in "${targets[@]}"; do
    case $target in
    gfx90a) compiler=amd programs=(integer-amd/{2048,4096} fp64-amd/2048 curve/{256,384,255}) ;;
    gfx*) compiler=amd programs=(integer-amd/{2048,4096} curve/{256,384,255}) ;;
    sm_75) compiler=nvidia programs=(integer-ptx/{2048,4096} curve-ptx/{256,384,255}) ;;
    sm_*) compiler=nvidia programs=(tensor-integer/2048 integer-ptx/{2048,4096} curve-ptx/{256,384,255}) ;;
    *) compiler=intel programs=(integer-intel/{2048,4096} curve/{256,384,255}) ;;
    esac
    for program in "${programs[@]}"; do
        variant=${program%/*} bits=${program#*/} name=${program/\//-} kernel=exponentiate
        [[ $variant != curve* ]] || kernel=walk_tables
        "$sources" "$variant" "$bits" >kernels.cl
        read -ra options < <(head -n 1 kernels.cl | cut -c4-)
        case $compiler in
        amd) amd "$target" "$kernel" ;;
        nvidia) nvidia "$target" "$kernel" ;;
        intel) intel "$target" "$kernel" ;;
        esac >figures
        read -r registers scratch <figures
        echo "| $target | \`$variant\` | $bits | $registers | $scratch |"
        if [[ $compiler != intel && $variant != tensor* && ($bits == 2048 || $bits == 256) && $scratch != 0 ]]; then
            echo "$variant at $bits bits takes scratch memory on $target." >&2
            status=1
        fi
    done
done
exit "$status"
