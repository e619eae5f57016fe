// s^e by Montgomery products, over any arithmetic that provides Limb, Sum and the row operations.
//
// Each limb of one factor is shown to all lanes in turn, and each lane multiplies it with its own limbs of the other.
// For a square, the row of a lane's limb i takes only limbs i and above, the latter twice. That counts every pair of
// limbs once, and gives all lanes the same work.

// x = x * y / R, or x * x / R.
INLINE void montgomery_product(Exchange exchange, Limb* x, const Limb* y, bool square, const Limb* n, Inverse inverse) {
    Sum sum;
    start_sum(&sum);
    ROLLED
    for (uint lane = 0; lane < LANES; ++lane) {
        UNROLLED
        for (int i = 0; i < LIMBS; ++i) {
            add_row(&sum, i, shuffle_limb(exchange, y[i], lane), x, square);
            add_row(&sum, i, shuffle_limb(exchange, quotient_limb(&sum, i, inverse), 0), n, false);
            retire_limb(exchange, &sum, i);
        }
        shift_sum(&sum);
    }
    finish_sum(exchange, x, &sum, n);
}

kernel void exponentiate(EXPONENTIATE_PARAMETERS) {
#if EXCHANGES_IN_MEMORY
    local ulong exchange[LARGEST_GROUP];
#else
    // Unoptimised, PoCL 6 aborts on a local array that nothing uses.
    const Exchange exchange = 0;
#endif
    const uint record = (uint)get_global_id(0) / LANES;
    const uint key = key_of(launch, record);
    const ulong exponent = kind_of_tile(launch, (uint)get_group_id(0))->exponent;
    const Inverse inverse = (Inverse)negated_inverse(bits_of(modulus_of(launch, key), 0));
    const int top_bit = 63 - (int)clz(exponent);

    Limb n[LIMBS], x[LIMBS], y[LIMBS];
    load_number(n, modulus_of(launch, key));
    load_number(x, constants + key * CONSTANT_WORDS);
    // The top bit's product turns R^2 into sR. The last one, by the plain s, takes the factor R out again: e is odd.
    ROLLED
    for (int bit = top_bit; bit >= 0; --bit) {
        if (bit != top_bit)
            montgomery_product(exchange, x, x, true, n, inverse);
        if (bit == top_bit || bit == 0)
            load_number(y, signature_of(launch, record));
        if (exponent >> bit & 1)
            montgomery_product(exchange, x, y, false, n, inverse);
        if (bit == top_bit) {
            UNROLLED
            for (int j = 0; j < LIMBS; ++j)
                y[j] = x[j];
        }
    }

    store_block(exchange, block_of(blocks, record), x);
    if (own_lane() == 0)
        verdicts[record] = constants[key * CONSTANT_WORDS + WORDS];
}
