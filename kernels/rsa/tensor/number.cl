// The numbers of the tensor variants: one record a work-item, in full words, below 2^(32 WORDS + 18).
//
// Up to 2,048 bits everything fits the registers, and every loop is unrolled. Larger numbers are PARKED in private
// memory, and only the part at hand is in the registers.

#define NUMBER_WORDS (WORDS + 1)
// A square leaves its lower WORDS words in the number's place. These are the rest.
#define UPPER_WORDS (WORDS + 2)
#define HALF (WORDS / 2)

#define PARKED (WORDS > 64)

// The number, and after it the room that squaring a parked one needs.
typedef union {
    uint words[2 * WORDS + 4];
    uint4 fours[WORDS / 2 + 1];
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
    __asm__ volatile("mov.u32 %0, %%ctaid.y;" : "=r"(zero));
    return zero;
}

// The same number, at an address that looks new each time. Otherwise the compiler keeps copies of a parked number's
// words, and spills them.
INLINE Number* afresh(Number* x) {
    return PARKED ? (Number*)(x->fours + hidden_zero()) : x;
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
