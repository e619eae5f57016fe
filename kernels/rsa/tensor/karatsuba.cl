// A square from three of half the length: with x = a + b B, it is a^2 + (a^2 + b^2 - (a - b)^2) B + b^2 B^2.

// Where the squares wait in a Number. The lower half of a^2 takes the place of a.
#define A_SQUARED_UPPER (2 * HALF + 4)
#define DIFFERENCE_SQUARED (3 * HALF + 4)

// Part 0 is |a - b|, part 1 is a, and part 2 is b.
INLINE void load_part(uint* y, const Number* x, int part) {
    UNROLLED
    for (int j = 0; j < HALF; ++j)
        y[j] = x->words[(part == 1 ? 0 : HALF) + j];
    y[HALF] = part == 1 ? 0 : x->words[WORDS];
    if (part == 0)
        take_distance(y, x->words, PART_WORDS);
}

INLINE void park_square(Number* x, const uint* square, int part) {
    UNROLLED
    for (int j = 0; j < HALF; j += 4) {
        x->fours[((part == 0 ? DIFFERENCE_SQUARED : 0) + j) / 4] = join_four(square + j);
        x->fours[((part == 0 ? DIFFERENCE_SQUARED + HALF : A_SQUARED_UPPER) + j) / 4] = join_four(square + HALF + j);
    }
    if (part == 0) {
        x->words[DIFFERENCE_SQUARED + WORDS] = square[WORDS];
        x->words[DIFFERENCE_SQUARED + WORDS + 1] = square[WORDS + 1];
    }
}

INLINE void square(Number* x, uint* upper) {
    // The compiler unrolls a loop of three rounds whatever it is told, and then it outgrows the instruction cache.
    OVER_PARTS
    for (int part = PARKED ? hidden_zero() : 0; part < 3; ++part) {
        uint y[PART_WORDS];
        load_part(y, x, part);
        square_part(upper, y);
        if (part < 2)
            park_square(x, upper, part);
    }

    // `upper` is b^2 now. The middle term may wrap on the way, but ends as 2ab.
    const uint *a_upper = x->words + A_SQUARED_UPPER, *difference = x->words + DIFFERENCE_SQUARED;
    uint middle[UPPER_WORDS];
    Chain chain;
    UNROLLED
    for (int j = 0; j < UPPER_WORDS; ++j)
        middle[j] = chain_subtract(&chain, j == 0,
                                   j < HALF    ? x->words[j]
                                   : j < WORDS ? a_upper[j - HALF]
                                               : 0,
                                   difference[j]);
    UNROLLED
    for (int j = 0; j < UPPER_WORDS; ++j)
        middle[j] = chain_add(&chain, j == 0, middle[j], upper[j]);
    UNROLLED
    for (int j = 0; j < HALF; ++j)
        x->words[HALF + j] = chain_add(&chain, j == 0, a_upper[j], middle[j]);
    UNROLLED
    for (int j = 0; j < UPPER_WORDS; ++j)
        upper[j] = chain_add(&chain, false, upper[j], HALF + j < UPPER_WORDS ? middle[HALF + j] : 0);
}
