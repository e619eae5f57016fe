// s^e with one record a work-item: plain products, each reduced by the key's table. Values stay below
// 2^(32 WORDS + 17) until the end. The modulus must reach into the top byte of its size class.

// product = x * s, one word of s at a time. The loop stays rolled: it runs once for the usual exponent, and the
// instruction cache is needed for the square.
INLINE void multiply(uint* product, const uint* x, global const uint* s) {
    uint lower[WORDS], window[NUMBER_WORDS + 1];
    UNROLLED
    for (int j = 0; j <= NUMBER_WORDS; ++j)
        window[j] = 0;
    uint next = word_of(s, 0);
    ROLLED
    for (int i = 0; i < WORDS; ++i) {
        const uint factor = next;
        next = word_of(s, i + 1);
        // Even words' products fall on the window's register pairs. Odd ones are added as the window moves down.
        // The top word of x is short, so nothing carries out of the window.
        Chain chain;
        UNROLLED
        for (int j = 0; j < NUMBER_WORDS; j += 2)
            chain_multiply(&chain, j == 0, window + j, x[j], factor);
        lower[i] = window[0];
        UNROLLED
        for (int j = 1; j < NUMBER_WORDS; j += 2) {
            const uint2 odd = as_uint2((ulong)x[j] * factor);
            window[j - 1] = chain_add(&chain, j == 1, window[j], odd.x);
            window[j] = chain_add(&chain, false, window[j + 1], odd.y);
        }
        window[WORDS] = chain_carry(&chain, window[WORDS + 1]);
        window[WORDS + 1] = 0;
    }
    UNROLLED
    for (int j = 0; j < PRODUCT_WORDS; ++j)
        product[j] = j < WORDS ? lower[j] : window[j - WORDS];
}

// Stores x less a multiple of n. The quotient is below 2^26 and the divisor's estimate has at least 38 bits, so
// rounding that up leaves less than 2n.
INLINE void store_block(global uint* block, const uint* x, global const uint* n) {
    const ulong top = upsample(funnel(x[WORDS], x[WORDS - 1], 18), funnel(x[WORDS - 1], x[WORDS - 2], 18));
    const uint quotient = (uint)(top / (bits_of(n, 32 * WORDS - 46) + 1));
    uint high = 0, borrow = 0;
    UNROLLED
    for (int j = 0; j < BLOCK_WORDS; ++j)
        block[j * BLOCK_STRIDE] = subtract_borrowing(x[j], multiply_adding(quotient, word_of(n, j), 0, &high), &borrow);
}

kernel void exponentiate(EXPONENTIATE_PARAMETERS) {
    local Stage stages[LARGEST_GROUP / 32];
    const uint record = (uint)get_global_id(0);
    const uint key = key_of(launch, record);
    const ulong exponent = kind_of_tile(launch, (uint)get_group_id(0))->exponent;
    global const uint4* table =
        (global const uint4*)constants + section(launch, launch->key_tables)[key] * TABLE_VECTORS;

    uint x[NUMBER_WORDS];
    UNROLLED
    for (int j = 0; j < WORDS; j += 4)
        load_four_words(x + j, signature_of(launch, record), j);
    x[WORDS] = 0;

    // Odd steps square; even ones multiply, and are passed over where the exponent's bit is 0.
    ROLLED
    for (int step = 2 * (63 - (int)clz(exponent)) - 1; step >= 0; step -= exponent >> step / 2 & 1 ? 1 : 2) {
        // Warps that keep in step share what the instruction cache holds.
#ifndef NOBAR
        barrier(CLK_LOCAL_MEM_FENCE);
#endif
        uint product[PRODUCT_WORDS];
        if (step % 2 == 1)
            square(product, x);
        else
            multiply(product, x, signature_of(launch, record));
        reduce(x, product, table, stages + get_local_id(0) / 32);
    }

    store_block(block_of(blocks, record), x, modulus_of(launch, key));
    verdicts[record] = launch->stamp + round;
}
