// The square of a whole number, column by column in 51-bit limbs. A column sums fewer than 2^7
// halves of products, each below 2^52, so it stays far from 2^63.

#define LIMBS ((32 * WORDS + 18 + LIMB_BITS - 1) / LIMB_BITS)

INLINE ulong limb_of_words(const uint* x, int limb) {
    const int at = limb * LIMB_BITS / 32, shift = limb * LIMB_BITS % 32;
    const uint middle = at + 1 < NUMBER_WORDS ? x[at + 1] : 0, high = at + 2 < NUMBER_WORDS ? x[at + 2] : 0;
    return upsample(funnel(high, middle, shift), funnel(middle, x[at], shift)) & LIMB_MASK;
}

INLINE uint word_of_limbs(const ulong* limbs, int word) {
    const int at = 32 * word / LIMB_BITS, shift = 32 * word % LIMB_BITS;
    const bool straddles = shift > LIMB_BITS - 32 && at + 1 < 2 * LIMBS;
    return (uint)(limbs[at] >> shift) | (straddles ? (uint)limbs[at + 1] << (LIMB_BITS - shift) : 0);
}

INLINE void square(Number* x, uint* upper) {
    double a[LIMBS];
    UNROLLED
    for (int j = 0; j < LIMBS; ++j)
        a[j] = to_double(limb_of_words(x->words, j));

    ulong limbs[2 * LIMBS], next_column = 0, carry = 0;
    UNROLLED
    for (int k = 0; k < 2 * LIMBS; ++k) {
        ulong column = next_column;
        next_column = 0;
        UNROLLED
        for (int i = 0; i < LIMBS; ++i)
            if (i < k - i && k - i < LIMBS)
                add_product(&column, &next_column, a[i], a[k - i]);
        column = 2 * column + carry;
        carry = 0;
        if (k % 2 == 0)
            add_product(&column, &carry, a[k / 2], a[k / 2]);
        limbs[k] = column & LIMB_MASK;
        carry += column_carry(column);
    }

    UNROLLED
    for (int j = 0; j < WORDS + UPPER_WORDS; ++j)
        *(j < WORDS ? x->words + j : upper + j - WORDS) = word_of_limbs(limbs, j);
}
