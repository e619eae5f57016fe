// s^e with one record a work-item: plain squares, each reduced by the key's table. The modulus must reach into the top
// byte of its size class. Products are squares too, so that one loop holds all the code: 4xs = (x + s)^2 - (x - s)^2.

enum { SQUARING, SQUARING_SUM, SQUARING_DIFFERENCE };

// What waits while a product's squares are taken.
typedef struct {
    uint4 difference[WORDS / 4 + 1], lower[WORDS / 4], upper[WORDS / 4 + 1];
} Waiting;

// For a constant `count` of at most UPPER_WORDS. The hidden index keeps `place` out of the registers.
INLINE void put_away(uint4* place, const uint* words, int count) {
    place += hidden_zero();
    UNROLLED
    for (int j = 0; j < WORDS; j += 4)
        place[j / 4] = join_four(words + j);
    if (count > WORDS)
        place[WORDS / 4] = (uint4)(words[WORDS], words[count - 1], 0, 0);
}

INLINE uint waiting_word(const uint4* place, int j) {
    uint words[4];
    split_four(words, (place + hidden_zero())[j / 4]);
    return words[j % 4];
}

INLINE void load_words(uint* words, global const uint* s) {
    UNROLLED
    for (int j = 0; j < WORDS; j += 4)
        load_four_words(words + j, s, j);
    words[WORDS] = 0;
}

// x += s, and their distance waits.
INLINE void start_sum(Number* x, Waiting* waiting, global const uint* signature) {
    uint s[NUMBER_WORDS], distance[NUMBER_WORDS];
    // Without the hidden index, the compiler loads it before the exponent's loop, and spills it.
    load_words(s, signature + hidden_zero());
    Chain chain;
    UNROLLED
    for (int j = 0; j < NUMBER_WORDS; ++j) {
        distance[j] = x->words[j];
        x->words[j] = chain_add(&chain, j == 0, x->words[j], s[j]);
    }
    take_distance(distance, s, NUMBER_WORDS);
    put_away(waiting->difference, distance, NUMBER_WORDS);
}

INLINE void start_difference(Number* x, const uint* upper, Waiting* waiting) {
    put_away(waiting->lower, x->words, WORDS);
    put_away(waiting->upper, upper, UPPER_WORDS);
    UNROLLED
    for (int j = 0; j < NUMBER_WORDS; ++j)
        x->words[j] = waiting_word(waiting->difference, j);
}

// Turns the square of the difference into the product.
INLINE void finish_product(Number* x, uint* upper, const Waiting* waiting) {
    Chain chain;
    uint word = chain_subtract(&chain, true, waiting_word(waiting->lower, 0), x->words[0]);
    UNROLLED
    for (int j = 1; j <= WORDS + UPPER_WORDS; ++j) {
        uint above = 0;
        if (j < WORDS)
            above = chain_subtract(&chain, false, waiting_word(waiting->lower, j), x->words[j]);
        else if (j < WORDS + UPPER_WORDS)
            above = chain_subtract(&chain, false, waiting_word(waiting->upper, j - WORDS), upper[j - WORDS]);
        *(j <= WORDS ? x->words + j - 1 : upper + j - 1 - WORDS) = funnel(above, word, 2);
        word = above;
    }
}

// Stores x less a multiple of n. The quotient is below 2^26 and the divisor's estimate has at least 38 bits, so
// rounding that up leaves less than 2n.
INLINE void store_block(global uint* block, const uint* x, global const uint* n) {
    const ulong top = upsample(funnel(x[WORDS], x[WORDS - 1], 18), funnel(x[WORDS - 1], x[WORDS - 2], 18));
    const uint quotient = (uint)(top / (bits_of(n, 32 * WORDS - 46) + 1));
    uint modulus[NUMBER_WORDS], high = 0, borrow = 0;
    load_words(modulus, n);
    UNROLLED
    for (int j = 0; j < BLOCK_WORDS; ++j)
        block[j * BLOCK_STRIDE] = subtract_borrowing(x[j], multiply_adding(quotient, modulus[j], 0, &high), &borrow);
}

kernel void exponentiate(EXPONENTIATE_PARAMETERS) {
    local Stage stages[LARGEST_GROUP / 32];
    const uint record = (uint)get_global_id(0);
    const ulong exponent = kind_of_tile(launch, (uint)get_group_id(0))->exponent;
    global const uint* s = signature_of(launch, record);
    global const uint4* table =
        (global const uint4*)constants + section(launch, launch->key_tables)[key_of(launch, record)] * TABLE_VECTORS;

    Number x;
    load_words(afresh(&x)->words, s);

    Waiting waiting;
    ROLLED
    for (int bit = 62 - (int)clz(exponent), task = SQUARING; bit >= 0;) {
        uint upper[UPPER_WORDS];
        square(&x, upper);
        if (task == SQUARING_SUM) {
            start_difference(afresh(&x), upper, &waiting);
            task = SQUARING_DIFFERENCE;
            continue;
        }
        if (task == SQUARING_DIFFERENCE)
            finish_product(afresh(&x), upper, &waiting);
        reduce(afresh(&x), upper, table, stages + get_local_id(0) / 32);
        if (task == SQUARING && (exponent >> bit & 1)) {
            start_sum(afresh(&x), &waiting, s);
            task = SQUARING_SUM;
        } else {
            task = SQUARING;
            --bit;
        }
    }

    store_block(block_of(blocks, record), afresh(&x)->words, modulus_of(launch, key_of(launch, record)));
    verdicts[record] = launch->stamp + round;
}
