// Arithmetic on 32-bit words with carries, each in equivalent spellings.
//
// A normal build widens to 64 bits. The driver check defines SPELLING as a seed, which then picks one spelling for
// each line that uses these macros: all such builds must agree. VENDOR_SPELLING adds NVIDIA's instructions to the draw.

#define WIDENED 0
#define COMPARED 1
#define VENDOR 2

#ifdef SPELLING
#define SPELLING_HERE (((((uint)(SPELLING) ^ (__LINE__ * 0x9e3779b1u)) * 0x85ebca6bu) >> 16) % (2 + VENDOR_SPELLING))
#else
#define SPELLING_HERE WIDENED
#endif

// a + b + *carry, for a carry of 0 or 1.
#define add_carrying(a, b, carry) spelled_add(SPELLING_HERE, a, b, carry)
// a - b - *borrow, for a borrow of 0 or 1.
#define subtract_borrowing(a, b, borrow) spelled_subtract(SPELLING_HERE, a, b, borrow)
// The low word of a * b + c + *high, leaving the high word in *high. The sum cannot pass 2^64 - 1.
#define multiply_adding(a, b, c, high) spelled_multiply(SPELLING_HERE, a, b, c, high)
// a * b mod 2^32, which is also the low word of the wide product.
#define multiply_low(a, b) spelled_multiply_low(SPELLING_HERE, a, b)

INLINE uint spelled_add(uint spelling, uint a, uint b, uint* carry) {
#if VENDOR_SPELLING
    if (spelling == VENDOR) {
        __asm__("{ .reg .u32 t; add.cc.u32 t, %1, -1; addc.cc.u32 %0, %0, %2; addc.u32 %1, 0, 0; }"
                : "+r"(a), "+r"(*carry)
                : "r"(b));
        return a;
    }
#endif
    if (spelling == COMPARED) {
        const uint partial = a + b, sum = partial + *carry;
        *carry = (partial < a) | (sum < partial);
        return sum;
    }
    const ulong sum = (ulong)a + b + *carry;
    *carry = (uint)(sum >> 32);
    return (uint)sum;
}

INLINE uint spelled_subtract(uint spelling, uint a, uint b, uint* borrow) {
#if VENDOR_SPELLING
    if (spelling == VENDOR) {
        __asm__("{ .reg .u32 t; sub.cc.u32 t, 0, %1; subc.cc.u32 %0, %0, %2; subc.u32 t, 0, 0; and.b32 %1, t, 1; }"
                : "+r"(a), "+r"(*borrow)
                : "r"(b));
        return a;
    }
#endif
    if (spelling == COMPARED) {
        const uint partial = a - b, difference = partial - *borrow;
        *borrow = (a < b) | (partial < *borrow);
        return difference;
    }
    const ulong difference = (ulong)a - b - *borrow;
    *borrow = (uint)(difference >> 63);
    return (uint)difference;
}

INLINE uint spelled_multiply(uint spelling, uint a, uint b, uint c, uint* high) {
#if VENDOR_SPELLING
    if (spelling == VENDOR) {
        __asm__("{ .reg .u32 l, h; mad.lo.cc.u32 l, %2, %3, %0; madc.hi.u32 h, %2, %3, 0;"
                "  add.cc.u32 %0, l, %1; addc.u32 %1, h, 0; }"
                : "+r"(c), "+r"(*high)
                : "r"(a), "r"(b));
        return c;
    }
#endif
    if (spelling == COMPARED) {
        const uint partial = a * b + c, low = partial + *high;
        *high = mul_hi(a, b) + (partial < c) + (low < partial);
        return low;
    }
    const ulong sum = (ulong)a * b + c + *high;
    *high = (uint)(sum >> 32);
    return (uint)sum;
}

INLINE uint spelled_multiply_low(uint spelling, uint a, uint b) {
    uint high = 0;
    return spelling == WIDENED ? a * b : spelled_multiply(spelling, a, b, 0, &high);
}
