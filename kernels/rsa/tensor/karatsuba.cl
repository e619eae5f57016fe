// A square from three of half the length: with x = a + b B, it is a^2 + (a^2 + b^2 - (a - b)^2) B + b^2 B^2. The middle
// term may wrap on the way, but ends as 2ab.

// In the registers, for 2 LEAF words and a short one.
INLINE void square_from_leaves(uint* square, const uint* x) {
    uint y[LEAF_WORDS], difference[2 * LEAF_WORDS], low[2 * LEAF_WORDS], high[2 * LEAF_WORDS], middle[2 * LEAF_WORDS];
    UNROLLED
    for (int j = 0; j < LEAF_WORDS; ++j)
        y[j] = x[LEAF + j];
    take_distance(y, x, LEAF_WORDS);
    square_leaf(difference, y);
    UNROLLED
    for (int j = 0; j < LEAF_WORDS; ++j)
        y[j] = j < LEAF ? x[j] : 0;
    square_leaf(low, y);
    Chain chain;
    UNROLLED
    for (int j = 0; j < 2 * LEAF_WORDS; ++j)
        middle[j] = chain_subtract(&chain, j == 0, j < 2 * LEAF ? low[j] : 0, difference[j]);
    square_leaf(high, x + LEAF);
    UNROLLED
    for (int j = 0; j < 2 * LEAF_WORDS; ++j)
        middle[j] = chain_add(&chain, j == 0, middle[j], high[j]);
    UNROLLED
    for (int j = 0; j < LEAF; ++j) {
        square[j] = low[j];
        square[LEAF + j] = chain_add(&chain, j == 0, low[LEAF + j], middle[j]);
    }
    UNROLLED
    for (int j = 0; j < 2 * LEAF_WORDS; ++j)
        square[2 * LEAF + j] = chain_add(&chain, false, high[j], LEAF + j < 2 * LEAF_WORDS ? middle[LEAF + j] : 0);
}

#if !PARKED

INLINE void square(Number* x, uint* upper) {
    uint whole[WORDS + UPPER_WORDS];
    square_from_leaves(whole, x->words);
    UNROLLED
    for (int j = 0; j < WORDS + UPPER_WORDS; ++j)
        *(j < WORDS ? x->words + j : upper + j - WORDS) = whole[j];
}

#else

// Where the first WORDS words of an unfinished middle term wait in a Number.
#define ASIDE (WORDS + 4)

INLINE void read_half(uint* words, Number* x, int first) {
    const uint4* fours = afresh(x)->fours + first / 4;
    UNROLLED
    for (int j = 0; j < HALF; j += 4)
        split_four(words + j, fours[j / 4]);
}

INLINE void write_half(Number* x, int first, const uint* words) {
    uint4* fours = afresh(x)->fours + first / 4;
    UNROLLED
    for (int j = 0; j < HALF; j += 4)
        fours[j / 4] = join_four(words + j);
}

// Part 0 is |a - b|, part 1 is a, and part 2 is b.
INLINE void read_part(uint* y, Number* x, int part) {
    read_half(y, x, part == 1 ? 0 : HALF);
    y[HALF] = part == 1 ? 0 : afresh(x)->words[WORDS];
    if (part == 0) {
        uint a[HALF];
        read_half(a, x, 0);
        take_distance(y, a, HALF + 1);
    }
}

// The lower half of a^2 takes the place of a. `term` goes from a^2 to a^2 - (a - b)^2, plus the upper half of a^2.
INLINE void start_middle_term(uint* term, Number* x, const uint* aside_top) {
    write_half(x, 0, term);
    Chain chain;
    UNROLLED
    for (int j = 0; j < UPPER_WORDS; ++j)
        term[j] = chain_add(&chain, j == 0, term[j], j < HALF ? term[HALF + j] : 0);
    const uint4* aside = afresh(x)->fours + ASIDE / 4;
    UNROLLED
    for (int j = 0; j < UPPER_WORDS; ++j) {
        uint four[4];
        if (j < WORDS)
            split_four(four, aside[j / 4]);
        term[j] = chain_subtract(&chain, j == 0, term[j], j < WORDS ? four[j % 4] : aside_top[j - WORDS]);
    }
}

INLINE void square(Number* x, uint* upper) {
    // The compiler unrolls a loop of three rounds whatever it is told, and then it outgrows the instruction cache. But
    // if it could think that there may be no round, the last `upper` would stay in the registers beside the reduction.
    uint aside_top[2] = {0, 0};
    int part = hidden_zero();
    ROLLED
    do {
        uint y[HALF + 1];
        read_part(y, x, part);
#if LEAF < HALF
        square_from_leaves(upper, y);
#else
        square_leaf(upper, y);
#endif
        if (part == 1)
            start_middle_term(upper, x, aside_top);
        if (part < 2) {
            write_half(x, ASIDE, upper);
            write_half(x, ASIDE + HALF, upper + HALF);
            aside_top[0] = upper[WORDS], aside_top[1] = upper[WORDS + 1];
        }
    } while (++part < 3);

    // `upper` is b^2 now.
    uint middle[HALF + 2];
    Chain chain;
    read_half(middle, x, ASIDE);
    UNROLLED
    for (int j = 0; j < HALF; ++j)
        middle[j] = chain_add(&chain, j == 0, middle[j], upper[j]);
    write_half(x, HALF, middle);
    read_half(middle, x, ASIDE + HALF);
    middle[HALF] = aside_top[0], middle[HALF + 1] = aside_top[1];
    UNROLLED
    for (int j = 0; j < HALF + 2; ++j)
        middle[j] = chain_add(&chain, false, middle[j], upper[HALF + j]);
    UNROLLED
    for (int j = 0; j < UPPER_WORDS; ++j)
        upper[j] = chain_add(&chain, j == 0, upper[j], j < HALF + 2 ? middle[j] : 0);
}

#endif
