// The square of LEAF_WORDS full words, an odd count whose top word is short, row by row.
//
// Row i is x[i] times itself and twice what lies above it. A product goes to `even` or `odd`, whichever holds its two
// words in an aligned register pair. Of a row's two runs, the one that ends on the short word has no carry, and the
// other's goes into a word that is still empty.
//
// It is all one carry chain, partly through carries that are always 0. Left free, the assembler starts dozens of runs
// at once and spills their flags.

// At 4,096 bits a second halving spills, and gains nothing.
#define LEAF (WORDS == 96 ? WORDS / 4 : HALF)
#define LEAF_WORDS (LEAF + 1)

INLINE void square_leaf(uint* square, const uint* x) {
    uint twice[LEAF_WORDS + 1], even[2 * LEAF_WORDS], odd[2 * LEAF_WORDS];
    UNROLLED
    for (int j = 0; j < LEAF_WORDS; ++j) {
        twice[j] = funnel(x[j], j == 0 ? 0 : x[j - 1], 31);
        even[2 * j] = even[2 * j + 1] = odd[2 * j] = odd[2 * j + 1] = 0;
    }
    twice[LEAF_WORDS] = 0;

    const uint zero = hidden_zero();
    Chain chain;
    UNROLLED
    for (int i = 0; i < LEAF_WORDS; ++i) {
        // The largest parts leave no registers for x beside its double.
        const uint factor = LEAF > 48 ? funnel(twice[i + 1], twice[i], 1) : x[i];
        UNROLLED
        for (int offset = 0; offset < 2; ++offset) {
            uint* words = (offset == 0 ? even : odd) + i;
            UNROLLED
            for (int pair = 0; pair <= LEAF_WORDS / 2; ++pair) {
                const int j = i + offset + 2 * pair;
                if (j < LEAF_WORDS)
                    chain_multiply(&chain, j == 0, words + j,
                                   j == i       ? factor
                                   : j == i + 1 ? twice[j] & ~1u
                                                : twice[j],
                                   factor);
            }
            if ((i + offset) % 2 == 1 && i + offset < LEAF_WORDS)
                words[LEAF_WORDS] = chain_add(&chain, false, zero, 0);
        }
        // These two words are complete, and their carry belongs where the next row starts.
        square[2 * i] = chain_add(&chain, false, even[2 * i], odd[2 * i]);
        square[2 * i + 1] = chain_add(&chain, false, even[2 * i + 1], odd[2 * i + 1]);
    }
}
