// Carry chains over arrays of 32-bit words, lowest first. Each gives back the carry that leaves its last word.
//
// With PTX a chain is one asm statement, because the carry flag is not promised to outlive one. Every operand is read
// and written, so that no two can share a register. Lengths are literal numbers, or constant once loops are unrolled.
//
//   ADD_WORDS(n, a, b, carry)        a += b
//   SUBTRACT_WORDS(n, a, b, borrow)  a -= b; the borrow is 0 or all ones
//   add_products(n, sum, a, b)       sum += the n products a[j] b[j], each at word 2j

// Straight code on every device. What keeps a program short is that its products are called, not inlined.
#define EACH(j, from, to) _Pragma("unroll") for (int j = from; j < (to); ++j)

#if PTX

// clang-format off
#define LINKS_1(F)
#define LINKS_2(F) F(1)
#define LINKS_3(F) LINKS_2(F) F(2)
#define LINKS_4(F) LINKS_3(F) F(3)
#define LINKS_5(F) LINKS_4(F) F(4)
#define LINKS_6(F) LINKS_5(F) F(5)
#define LINKS_8(F) LINKS_6(F) F(6) F(7)
#define LINKS_12(F) LINKS_8(F) F(8) F(9) F(10) F(11)
#define LINKS_14(F) LINKS_12(F) F(12) F(13)
#define LINKS_15(F) LINKS_14(F) F(14)
#define LINKS_16(F) LINKS_15(F) F(15)
#define LINKS_23(F) LINKS_16(F) F(16) F(17) F(18) F(19) F(20) F(21) F(22)

#define WORD_LINK(operation, j) operation ".cc.u32 %[a" #j "], %[a" #j "], %[b" #j "]; "
#define ADD_LINK(j) WORD_LINK("addc", j)
#define SUBTRACT_LINK(j) WORD_LINK("subc", j)
#define WORD_OPERANDS(j) , [a##j] "+r"(left_[j]), [b##j] "+r"(right_[j])
#define WORD_CHAIN(n, a, b, out, operation, LINK) do { \
        uint* left_ = a; \
        uint right_[n]; \
        EACH(j_, 0, n) right_[j_] = (b)[j_]; \
        __asm__(WORD_LINK(operation, 0) LINKS_##n(LINK) operation "c.u32 %0, 0, 0;" \
                : "=r"(out) WORD_OPERANDS(0) LINKS_##n(WORD_OPERANDS)); \
    } while (0)
#define ADD_WORDS(n, a, b, carry) WORD_CHAIN(n, a, b, carry, "add", ADD_LINK)
#define SUBTRACT_WORDS(n, a, b, borrow) WORD_CHAIN(n, a, b, borrow, "sub", SUBTRACT_LINK)

// The assembler fuses a link's two halves into one wide multiply-add.
#define PRODUCT_LINK(operation, j) \
    operation ".lo.cc.u32 %[l" #j "], %[a" #j "], %[b" #j "], %[l" #j "]; " \
    "madc.hi.cc.u32 %[h" #j "], %[a" #j "], %[b" #j "], %[h" #j "]; "
#define NEXT_PRODUCT(j) PRODUCT_LINK("madc", j)
#define PRODUCT_OPERANDS(j) , [l##j] "+r"(sum[2 * j]), [h##j] "+r"(sum[2 * j + 1]), [a##j] "+r"(a[j]), [b##j] "+r"(b[j])
#define PRODUCT_CHAIN(n) case n: \
    __asm__(PRODUCT_LINK("mad", 0) LINKS_##n(NEXT_PRODUCT) "addc.u32 %0, 0, 0;" \
            : "=r"(carry) PRODUCT_OPERANDS(0) LINKS_##n(PRODUCT_OPERANDS)); \
    break;

INLINE uint add_products(int n, uint* sum, uint* a, uint* b) {
    uint carry = 0;
    switch (n) {
        PRODUCT_CHAIN(1) PRODUCT_CHAIN(2) PRODUCT_CHAIN(3) PRODUCT_CHAIN(4)
#if WORDS == 8
        PRODUCT_CHAIN(8)
#else
        PRODUCT_CHAIN(5) PRODUCT_CHAIN(6) PRODUCT_CHAIN(12)
#endif
    }
    return carry;
}
// clang-format on

#elif defined(__SIZEOF_INT128__) && (defined(__x86_64__) || defined(__aarch64__)) && !defined(SPELLING)

// A 64-bit processor takes words in pairs, which quarters the products. The driver check's spellings do not.
#define PAIRED_WORDS
typedef unsigned __int128 Wide;

INLINE ulong pair_at(const uint* words, int j, int n) {
    return (j + 1 < n ? (ulong)words[j + 1] << 32 : 0) | words[j];
}

INLINE uint paired_chain(int n, uint* a, const uint* b, bool subtract) {
    ulong carry = 0;
    EACH(pair, 0, (n + 1) / 2) {
        const int j = 2 * pair;
        const ulong sum = subtract ? __builtin_subcl(pair_at(a, j, n), pair_at(b, j, n), carry, &carry)
                                   : __builtin_addcl(pair_at(a, j, n), pair_at(b, j, n), carry, &carry);
        a[j] = (uint)sum;
        if (j + 1 < n)
            a[j + 1] = (uint)(sum >> 32);
        else
            carry = (sum >> 32) & 1;
    }
    return (uint)carry;
}

#define ADD_WORDS(n, a, b, carry) carry = paired_chain(n, a, b, false)
#define SUBTRACT_WORDS(n, a, b, borrow) borrow = 0 - paired_chain(n, a, b, true)

#else

#define ADD_WORDS(n, a, b, carry)                                                                                      \
    do {                                                                                                               \
        carry = 0;                                                                                                     \
        EACH(j_, 0, n)(a)[j_] = add_carrying((a)[j_], (b)[j_], &carry);                                                \
    } while (0)

#define SUBTRACT_WORDS(n, a, b, borrow)                                                                                \
    do {                                                                                                               \
        borrow = 0;                                                                                                    \
        EACH(j_, 0, n)(a)[j_] = subtract_borrowing((a)[j_], (b)[j_], &borrow);                                         \
        borrow = 0 - borrow;                                                                                           \
    } while (0)

#endif
