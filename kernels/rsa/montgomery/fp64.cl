// Montgomery arithmetic on 51-bit limbs in doubles, LIMBS a lane, with R = 2^(51 LIMBS LANES).
//
// R is above 4n, so products of numbers below 2n stay below 2n with no subtraction. Columns are signed 64-bit sums
// that carry only when they retire: each row adds less than 2^53 to one, and there are fewer than 2^8 rows.

#define RADIX_BITS (LIMB_BITS * LIMBS * LANES)

#if RADIX_BITS < 32 * WORDS + 2 || LIMBS * LANES >= 256
#error "The limbs do not suit the size class"
#endif

typedef double Limb;
typedef ulong Inverse;

typedef struct {
    ulong columns[2 * LIMBS];
} Sum;

INLINE Limb shuffle_limb(Exchange exchange, Limb limb, uint from) {
    return as_double(shuffle_long(exchange, as_ulong(limb), from));
}

INLINE void load_number(Limb* x, global const uint* number) {
    UNROLLED
    for (int j = 0; j < LIMBS; ++j)
        x[j] = to_double(bits_of(number, (own_lane() * LIMBS + j) * LIMB_BITS) & LIMB_MASK);
}

// Each limb writes the one or two words that begin in it.
INLINE void store_block(Exchange exchange, global uint* block, const Limb* x) {
    const ulong from_above = shuffle_long(exchange, from_double(x[0]), own_lane() + 1);
    ulong above = own_lane() == LANES - 1 ? 0 : from_above;
    UNROLLED
    for (int j = LIMBS - 1; j >= 0; --j) {
        const ulong limb = from_double(x[j]);
        const uint start = (own_lane() * LIMBS + j) * LIMB_BITS;
        UNROLLED
        for (uint k = 0; k < 2; ++k) {
            const uint word = (start + 31) / 32 + k, shift = 32 * word - start;
            if (shift < LIMB_BITS && word < BLOCK_WORDS)
                block[word * BLOCK_STRIDE] = (uint)(limb >> shift | above << (LIMB_BITS - shift));
        }
        above = limb;
    }
}

INLINE void start_sum(Sum* sum) {
    UNROLLED
    for (int j = 0; j < 2 * LIMBS; ++j)
        sum->columns[j] = 0;
}

INLINE void add_row(Sum* sum, int i, Limb factor, const Limb* x, bool square) {
    const Limb doubled = factor + factor;
    UNROLLED
    for (int j = 0; j < LIMBS; ++j)
        if (!square || j >= i)
            add_product(sum->columns + i + j, sum->columns + i + j + 1, x[j], square && j > i ? doubled : factor);
}

INLINE Limb quotient_limb(const Sum* sum, int i, Inverse inverse) {
    return to_double(sum->columns[i] * inverse & LIMB_MASK);
}

INLINE void retire_limb(Exchange exchange, Sum* sum, int i) {
    sum->columns[i + 1] += column_carry(sum->columns[i]);
    // Lane 0 retires zeros, which is just what the top lane must receive.
    sum->columns[i + LIMBS] += shuffle_long(exchange, sum->columns[i] & LIMB_MASK, own_lane() + 1);
}

INLINE void shift_sum(Sum* sum) {
    UNROLLED
    for (int j = 0; j < LIMBS; ++j) {
        sum->columns[j] = sum->columns[LIMBS + j];
        sum->columns[LIMBS + j] = 0;
    }
}

// Carries within each lane, and then from lane to lane until none is left. The value is below R, so what leaves the
// top lane adds up to nothing.
INLINE void finish_sum(Exchange exchange, Limb* x, Sum* sum, const Limb* n) {
    ulong carry = 0;
    ROLLED
    for (int pass = 0; pass < LANES; ++pass) {
        UNROLLED
        for (int j = 0; j < LIMBS; ++j) {
            const ulong column = sum->columns[j] + carry;
            sum->columns[j] = column & LIMB_MASK;
            carry = column_carry(column);
        }
        carry = shuffle_long(exchange, own_lane() == LANES - 1 ? 0 : carry, own_lane() - 1);
        if (!maybe_any_lane(carry != 0))
            break;
    }
    UNROLLED
    for (int j = 0; j < LIMBS; ++j)
        x[j] = to_double(sum->columns[j]);
}
