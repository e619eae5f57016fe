// Montgomery arithmetic for CPUs, on several numbers at once: a limb is a vector with one lane for each record.
//
// Limbs have LIMB_BITS bits in 64-bit lanes, so a column adds up all of its products, at most 2 LIMBS of them, before
// it passes a carry on. R = 2^(LIMB_BITS LIMBS) is above 4n, so products of numbers below 2n stay below 2n.
//
// Limbs are multiplied in squares of side TILE. The squares on one anti-diagonal all fall into the same 2 TILE
// columns, which therefore stay in registers. Only those squares are unrolled, which keeps the build short.

#define LIMB_MASK ((1UL << LIMB_BITS) - 1)
#define RADIX_BITS (LIMB_BITS * LIMBS)
#define OVER_TILE _Pragma("unroll")

#if RADIX_BITS < 32 * WORDS + 2 || LIMBS % TILE != 0 || 2 * LIMBS >= 1 << (64 - 2 * LIMB_BITS)
#error "The limbs do not suit the size class"
#endif

// A vector wider than the processor's would push the columns out of its registers.
#ifdef __AVX512F__
#define WIDTH 8
#define WIDE(name) name##8
#define EACH_LANE(f) (Limb)(f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7))
#else
#define WIDTH 4
#define WIDE(name) name##4
#define EACH_LANE(f) (Limb)(f(0), f(1), f(2), f(3))
#endif

typedef WIDE(ulong) Limb;

typedef struct {
    Limb limbs[LIMBS];
    Limb inverse; // -1/n, right in its low 32 bits
} Modulus;

// The masks show the compiler that the processor's 32 x 32 -> 64 bit multiplier will do, and cost no instruction.
INLINE Limb limb_product(Limb a, Limb b) {
    return (a & UINT_MAX) * (b & UINT_MAX);
}

// Adds the squares that start at left[at] and right[column - at], for `at` from `first` to below `end`.
INLINE void add_tiles(Limb* sums, const Limb* left, const Limb* right, int first, int end, int column) {
    ROLLED
    for (int at = first; at < end; at += TILE) {
        OVER_TILE
        for (int i = 0; i < TILE; ++i) {
            OVER_TILE
            for (int j = 0; j < TILE; ++j)
                sums[i + j] += limb_product(left[at + i], right[column - at + j]);
        }
    }
}

// The square of one tile's worth of limbs.
INLINE void add_diagonal(Limb* sums, const Limb* x, const Limb* doubled) {
    OVER_TILE
    for (int i = 0; i < TILE; ++i) {
        OVER_TILE
        for (int j = 0; j < TILE; ++j)
            if (j >= i)
                sums[i + j] += limb_product(x[i], j == i ? x[j] : doubled[j]);
    }
}

// Adds the multiple of n that clears the lower columns, and notes it in `quotient`.
INLINE void cancel_columns(Limb* sums, Limb* quotient, const Modulus* n) {
    OVER_TILE
    for (int i = 0; i < TILE; ++i) {
        quotient[i] = limb_product(sums[i], n->inverse) & LIMB_MASK;
        OVER_TILE
        for (int j = 0; j < TILE; ++j)
            sums[i + j] += limb_product(quotient[i], n->limbs[j]);
        sums[i + 1] += sums[i] >> LIMB_BITS;
    }
}

INLINE void store_columns(Limb* sums, Limb* out) {
    OVER_TILE
    for (int i = 0; i < TILE; ++i) {
        out[i] = sums[i] & LIMB_MASK;
        sums[i + 1] += sums[i] >> LIMB_BITS;
    }
}

// x = x * y / R. For a square, y holds x's limbs doubled, and each pair of limbs is multiplied once.
// A limb of x is overwritten after its last use.
INLINE void montgomery_product(Limb* x, const Limb* y, bool square, const Modulus* n) {
    Limb quotient[LIMBS], sums[2 * TILE];
    OVER_TILE
    for (int i = 0; i < 2 * TILE; ++i)
        sums[i] = 0;
    ROLLED
    for (int column = 0; column < 2 * LIMBS; column += TILE) {
        const int first = max(column + TILE - LIMBS, 0), middle = (column + TILE) / (2 * TILE) * TILE;
        add_tiles(sums, x, y, first, square ? middle : min(column + TILE, LIMBS), column);
        if (square && 2 * middle == column)
            add_diagonal(sums, x + middle, y + middle);
        add_tiles(sums, quotient, n->limbs, first, min(column, LIMBS), column);
        if (column < LIMBS)
            cancel_columns(sums, quotient + column, n);
        else
            store_columns(sums, x + column - LIMBS);
        OVER_TILE
        for (int i = 0; i < TILE; ++i) {
            sums[i] = sums[TILE + i];
            sums[TILE + i] = 0;
        }
    }
}
