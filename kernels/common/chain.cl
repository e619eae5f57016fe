// Carry chains: a run of additions or subtractions in which each takes the carry of the one before.
//
// With PTX the carry lives in the hardware's flag, so nothing else that carries may stand between a chain's links.
// `first` must be a constant once loops are unrolled.

typedef uint Chain;

#if PTX

INLINE uint chain_add(Chain* chain, bool first, uint a, uint b) {
    if (first)
        __asm__ volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
    else
        __asm__ volatile("addc.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
    return a;
}

INLINE uint chain_subtract(Chain* chain, bool first, uint a, uint b) {
    if (first)
        __asm__ volatile("sub.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
    else
        __asm__ volatile("subc.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
    return a;
}

// pair[1]:pair[0] += a * b. The assembler fuses the two halves into one wide multiply-add.
INLINE void chain_multiply(Chain* chain, bool first, uint* pair, uint a, uint b) {
    if (first)
        __asm__ volatile("mad.lo.cc.u32 %0, %2, %3, %0; madc.hi.cc.u32 %1, %2, %3, %1;"
                         : "+r"(pair[0]), "+r"(pair[1])
                         : "r"(a), "r"(b));
    else
        __asm__ volatile("madc.lo.cc.u32 %0, %2, %3, %0; madc.hi.cc.u32 %1, %2, %3, %1;"
                         : "+r"(pair[0]), "+r"(pair[1])
                         : "r"(a), "r"(b));
}

// Ends a chain of additions: a plus the carry.
INLINE uint chain_carry(Chain* chain, uint a) {
    __asm__ volatile("addc.u32 %0, %0, 0;" : "+r"(a));
    return a;
}

// Ends a chain of subtractions: the borrow, as 0 or 1.
INLINE uint chain_borrow(Chain* chain) {
    uint mask;
    __asm__ volatile("subc.u32 %0, 0, 0;" : "=r"(mask));
    return mask & 1;
}

#else

INLINE Chain* chain_link(Chain* chain, bool first) {
    if (first)
        *chain = 0;
    return chain;
}

#define chain_add(chain, first, a, b) add_carrying(a, b, chain_link(chain, first))
#define chain_subtract(chain, first, a, b) subtract_borrowing(a, b, chain_link(chain, first))
#define chain_carry(chain, a) ((a) + *(chain))
#define chain_borrow(chain) (*(chain))

#endif
