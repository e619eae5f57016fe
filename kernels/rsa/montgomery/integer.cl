// Montgomery arithmetic on full 32-bit limbs, LIMBS a lane, with R = 2^(32 WORDS).
//
// Numbers stay below R, not below n: a product is below R + n, and n is taken off when it passes R.
//
// A lane's running sum is even + odd, two arrays over the same word positions. With PTX a product goes to the array in
// which its two words form an aligned register pair; plain C uses `even` alone. Every row's last carry goes
// into a word that has only ever taken carries, so it cannot overflow.

#define RADIX_BITS (32 * WORDS)

typedef uint Limb;
typedef uint Inverse;

typedef struct {
    uint even[2 * LIMBS + 2], odd[2 * LIMBS + 2];
    uint carry;          // of the words retired so far
    uint arrived[LIMBS]; // more words for positions LIMBS and up, mostly those that the lane above retired
    ulong arriving;      // the next of them
} Sum;

INLINE Limb shuffle_limb(Exchange exchange, Limb limb, uint from) {
    return shuffle_word(exchange, limb, from);
}

INLINE void load_number(Limb* x, global const uint* number) {
    UNROLLED
    for (int j = 0; j < LIMBS; j += 4)
        load_four_words(x + j, number, own_lane() * LIMBS + j);
}

INLINE void store_block(Exchange exchange, global uint* block, const Limb* x) {
    UNROLLED
    for (int j = 0; j < LIMBS; ++j)
        block[(own_lane() * LIMBS + j) * BLOCK_STRIDE] = x[j];
    if (own_lane() == 0)
        block[WORDS * BLOCK_STRIDE] = 0;
}

// Empties all of the sum but its first `kept` even words.
INLINE void clear_sum(Sum* sum, int kept) {
    UNROLLED
    for (int j = 0; j < 2 * LIMBS + 2; ++j) {
        sum->odd[j] = 0;
        if (j >= kept)
            sum->even[j] = 0;
    }
    sum->carry = 0;
    sum->arriving = 0;
}

INLINE void start_sum(Sum* sum) {
    clear_sum(sum, 0);
}

// Limb j of the number that row i multiplies. For a square that is x[i], and twice what lies above it.
INLINE uint row_limb(const Limb* x, int i, int j, bool square) {
    if (!square || j == i)
        return x[j];
    return j == i + 1 ? x[j] << 1 : funnel(x[j], x[j - 1], 31);
}

INLINE void add_row(Sum* sum, int i, Limb factor, const Limb* x, bool square) {
    const int first = square ? i : 0;
    // Doubling pushes one bit out of the top limb.
    if (square && i < LIMBS - 1)
        sum->arriving += factor & (uint)((int)x[LIMBS - 1] >> 31);
    Chain chain;
#if PTX
    UNROLLED
    for (int parity = 0; parity < 2; ++parity) {
        uint* words = ((i + parity) % 2 == 0 ? sum->even : sum->odd) + i;
        const int start = first + (first + parity) % 2;
        UNROLLED
        for (int j = 0; j < LIMBS; ++j)
            if (j >= start && j % 2 == parity)
                chain_multiply(&chain, j == start, words + j, row_limb(x, i, j, square), factor);
        if (start < LIMBS)
            words[LIMBS + parity] = chain_carry(&chain, words[LIMBS + parity]);
    }
#else
    uint* words = sum->even + i;
    uint high = 0;
    UNROLLED
    for (int j = 0; j < LIMBS; ++j)
        if (j >= first)
            words[j] = multiply_adding(row_limb(x, i, j, square), factor, words[j], &high);
    words[LIMBS] = chain_add(&chain, true, words[LIMBS], high);
    words[LIMBS + 1] = chain_carry(&chain, words[LIMBS + 1]);
#endif
}

INLINE Limb quotient_limb(const Sum* sum, int i, Inverse inverse) {
    return multiply_low(sum->even[i] + sum->odd[i] + sum->carry, inverse);
}

INLINE void retire_limb(Exchange exchange, Sum* sum, int i) {
    const ulong word = (ulong)sum->even[i] + sum->odd[i] + sum->carry;
    sum->carry = (uint)(word >> 32);
    // Lane 0 retires zeros, which is just what the top lane must receive.
    sum->arriving += shuffle_word(exchange, (uint)word, own_lane() + 1);
    sum->arrived[i] = (uint)sum->arriving;
    sum->arriving >>= 32;
}

// After LIMBS rows: moves the upper half down, leaving LIMBS words and a small one above them.
INLINE void shift_sum(Sum* sum) {
    ulong word = sum->carry;
    UNROLLED
    for (int j = 0; j < LIMBS; ++j) {
        word += (ulong)sum->even[LIMBS + j] + sum->odd[LIMBS + j] + sum->arrived[j];
        sum->even[j] = (uint)word;
        word >>= 32;
    }
    sum->even[LIMBS] = (uint)word + (uint)sum->arriving + sum->even[2 * LIMBS] + sum->odd[2 * LIMBS];
    clear_sum(sum, LIMBS + 1);
}

// Hands each lane's carry, or borrow, to the lane above until none is left. The top lane returns what it overflowed by.
INLINE uint ripple(Exchange exchange, Limb* x, uint carry, bool borrowing) {
    const bool top = own_lane() == LANES - 1;
    uint overflow = top ? carry : 0;
    ROLLED
    for (int pass = 1; pass < LANES && maybe_any_lane(!top && carry != 0); ++pass) {
        const uint incoming = shuffle_word(exchange, top ? 0 : carry, own_lane() - 1);
        Chain chain;
        UNROLLED
        for (int j = 0; j < LIMBS; ++j) {
            if (borrowing)
                x[j] = chain_subtract(&chain, j == 0, x[j], j == 0 ? incoming : 0);
            else
                x[j] = chain_add(&chain, j == 0, x[j], j == 0 ? incoming : 0);
        }
        carry = borrowing ? chain_borrow(&chain) : chain_carry(&chain, 0);
        overflow += top ? carry : 0;
    }
    return overflow;
}

INLINE void finish_sum(Exchange exchange, Limb* x, const Sum* sum, const Limb* n) {
    UNROLLED
    for (int j = 0; j < LIMBS; ++j)
        x[j] = sum->even[j];
    const uint mask = -shuffle_word(exchange, ripple(exchange, x, sum->even[LIMBS], false), LANES - 1);
    Chain chain;
    UNROLLED
    for (int j = 0; j < LIMBS; ++j)
        x[j] = chain_subtract(&chain, j == 0, x[j], n[j] & mask);
    ripple(exchange, x, chain_borrow(&chain), true);
}
