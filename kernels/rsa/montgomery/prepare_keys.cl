// R^2 for each key, where the arithmetic defines R = 2^RADIX_BITS, by long division.
//
// The divisor is n shifted up to fill WORDS words, so the result is below 2^(32 WORDS) and congruent to R^2 mod n.
// It is stored as the moduli are, followed by the launch's stamp.

#if UNROLL && WORDS <= 96 && !QUICK_BUILD
#define OVER_WORDS UNROLLED
#else
#define OVER_WORDS _Pragma("unroll 4")
#endif

// remainder = remainder * 2^32 mod divisor. The quotient, estimated from the top words, is at most 2 too large.
INLINE void shift_remainder(uint* remainder, const uint* divisor) {
    uint top = remainder[WORDS - 1];
    const uint quotient = (uint)min(upsample(top, remainder[WORDS - 2]) / divisor[WORDS - 1], (ulong)UINT_MAX);
    uint shifted = 0, high = 0, borrow = 0;
    OVER_WORDS
    for (int j = 0; j < WORDS; ++j) {
        const uint next = remainder[j];
        remainder[j] = subtract_borrowing(shifted, multiply_adding(quotient, divisor[j], 0, &high), &borrow);
        shifted = next;
    }
    top -= high + borrow;
    ROLLED
    for (int correction = 0; correction < 2 && top != 0; ++correction) {
        uint carry = 0;
        OVER_WORDS
        for (int j = 0; j < WORDS; ++j)
            remainder[j] = add_carrying(remainder[j], divisor[j], &carry);
        top += carry;
    }
}

kernel void prepare_keys(global const Launch* restrict launch, global uint* restrict constants, uint round) {
    const uint key = (uint)get_global_id(0);
    if (key >= launch->key_count)
        return;
    global const uint* n = modulus_of(launch, key);
    int empty_words = 0;
    while (empty_words < WORDS - 1 && n[empty_words] == 0)
        ++empty_words;
    const uint empty_bits = clz(swap_bytes(n[empty_words]));

    // Start from the highest power of two below the divisor that whole words separate from R^2.
    const int steps = (2 * RADIX_BITS - (32 * WORDS - 2) + 31) / 32, start = 2 * RADIX_BITS - 32 * steps;
    uint divisor[WORDS], remainder[WORDS];
    OVER_WORDS
    for (int j = 0; j < WORDS; ++j) {
        divisor[j] = funnel(word_of(n, j - empty_words), word_of(n, j - empty_words - 1), 32 - empty_bits);
        remainder[j] = j == start / 32 ? 1u << start % 32 : 0;
    }
    ROLLED
    for (int step = 0; step < steps; ++step)
        shift_remainder(remainder, divisor);

    global uint* out = constants + key * CONSTANT_WORDS;
    OVER_WORDS
    for (int j = 0; j < WORDS; ++j)
        out[WORDS - 1 - j] = swap_bytes(remainder[j]);
    out[WORDS] = launch->stamp + round;
}
