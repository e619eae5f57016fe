// Exact products of 51-bit limbs in doubles, under the default rounding.
//
// For a * b below 2^103, fma(a, b, 2^103) rounds the product to a multiple of 2^51, and its mantissa is that multiple.
// A second fma recovers the signed remainder, at most 2^50 in size; lifted by 1.5 * 2^52 it is a mantissa too. Both
// are summed as integers, less their exponent bits, which the compiler gathers into one constant a column.

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define LIMB_BITS 51
#define LIMB_MASK ((1UL << LIMB_BITS) - 1)
#define HIGH_LIFT 0x1p103
#define LOW_LIFT 0x1.8p52

// For a value below 2^52.
INLINE double to_double(ulong value) {
    return as_double(value | as_ulong(0x1p52)) - 0x1p52;
}

INLINE ulong from_double(double value) {
    return as_ulong(value + 0x1p52) & ((1UL << 52) - 1);
}

// *high * 2^51 + *low += a * b, with both read as signed.
INLINE void add_product(ulong* low, ulong* high, double a, double b) {
    const double rounded = fma(a, b, HIGH_LIFT);
    *low += as_ulong(fma(a, b, (HIGH_LIFT + LOW_LIFT) - rounded)) - as_ulong(LOW_LIFT);
    *high += as_ulong(rounded) - as_ulong(HIGH_LIFT);
}

// What a signed column hands to the next.
INLINE ulong column_carry(ulong column) {
    return (ulong)((long)column >> LIMB_BITS);
}
