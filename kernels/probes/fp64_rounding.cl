// Exact integer products on FP64 units need every operation rounded once, to nearest and to even, and nothing fused
// or regrouped behind the program's back.
//
// A work-item's input is two integers below 2^52. Its output is the bits of four results.

#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL FP_CONTRACT OFF

kernel void probe(global const ulong* input, global ulong* output) {
    const double a = (double)input[2 * get_global_id(0)];
    const double b = (double)input[2 * get_global_id(0) + 1];
    const double high = fma(a, b, 0x1p104);
    global ulong* results = output + 4 * get_global_id(0);
    results[0] = as_ulong(high);
    results[1] = as_ulong(fma(a, b, 0x1p104 - high));
    results[2] = as_ulong(a * b + a);
    results[3] = as_ulong((a + 0x1p53) - 0x1p53);
}
