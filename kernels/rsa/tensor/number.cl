// The numbers of the tensor variants: one record a work-item, in full words, below 2^(32 WORDS + 18).
//
// Up to 2,048 bits everything fits the registers, and every loop is unrolled. Larger numbers are PARKED: loops over
// their parts stay rolled, which leaves them in private memory and the registers to the part at hand.

#define NUMBER_WORDS (WORDS + 1)
// A square leaves its lower WORDS words in the number's place. These are the rest.
#define UPPER_WORDS (WORDS + 2)
#define HALF (WORDS / 2)

#define PARKED (WORDS > 64)
#if PARKED
#define OVER_PARTS ROLLED
#else
#define OVER_PARTS UNROLLED
#endif

// The number, and after it the room that squaring it needs.
typedef union {
    uint words[5 * HALF + 8];
    uint4 fours[5 * HALF / 4 + 2];
} Number;

INLINE uint4 join_four(const uint* words) {
    return (uint4)(words[0], words[1], words[2], words[3]);
}

INLINE void split_four(uint* words, uint4 four) {
    words[0] = four.x, words[1] = four.y, words[2] = four.z, words[3] = four.w;
}

// A 0 that no compiler can see through: launches have one dimension.
INLINE uint hidden_zero() {
    uint zero;
    __asm__("mov.u32 %0, %%ctaid.y;" : "=r"(zero));
    return zero;
}

// x = |x - y|, for an x of `count` words and a y of one less. `count` is a constant of at most NUMBER_WORDS.
INLINE void take_distance(uint* x, const uint* y, int count) {
    Chain chain;
    UNROLLED
    for (int j = 0; j < NUMBER_WORDS; ++j)
        if (j < count)
            x[j] = chain_subtract(&chain, j == 0, x[j], j < count - 1 ? y[j] : 0);
    const uint mask = -chain_borrow(&chain);
    UNROLLED
    for (int j = 0; j < NUMBER_WORDS; ++j)
        if (j < count)
            x[j] = chain_subtract(&chain, j == 0, x[j] ^ mask, mask);
}
