// What every program starts with. The host joins a program's files in order, and defines:
//   WORDS          the 32-bit words of the size class
//   LARGEST_GROUP  the most work-items that a work-group of `exponentiate` will have
//   UNROLL         1 where arrays must become registers (GPUs), 0 where short code builds faster (CPUs)
//   PTX            1 if the variant may use NVIDIA's inline assembly
//   SHUFFLE        for RSA, another vendor's way to pass a word between work-items (shuffle.cl)

#define INLINE static inline __attribute__((always_inline))
#define ROLLED _Pragma("unroll 1")
#if UNROLL
#define UNROLLED _Pragma("unroll")
#else
#define UNROLLED ROLLED
#endif

INLINE uint swap_bytes(uint word) {
#if PTX
    __asm__("prmt.b32 %0, %0, 0, 0x0123;" : "+r"(word));
    return word;
#else
    return (word << 24) | ((word & 0xff00) << 8) | ((word >> 8) & 0xff00) | (word >> 24);
#endif
}

// The 32 bits of high:low from bit `shift` up, for a shift of 0 to 32.
INLINE uint funnel(uint high, uint low, uint shift) {
#if PTX
    __asm__("shf.r.clamp.b32 %0, %0, %1, %2;" : "+r"(low) : "r"(high), "r"(shift));
    return low;
#else
    return (uint)(upsample(high, low) >> shift);
#endif
}
