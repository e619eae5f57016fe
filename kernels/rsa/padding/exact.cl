// PKCS#1 v1.5 and raw: every word of the block is known, and compared (RFC 8017, 8.2.2, steps 3 and 4).
// The digest fills the lowest words. For raw it fills them all.

INLINE bool block_matches(global const uint* block, global const Kind* kind, global const uint* digest,
                          global const uint* n) {
    const uint digest_words = kind->digest_words;
    uint difference = 0;
#pragma unroll 8
    for (uint j = 0; j < WORDS; ++j) {
        const uint expected = j < digest_words ? swap_bytes(digest[digest_words - 1 - j]) : kind->frame[j];
        difference |= block[j * BLOCK_STRIDE] ^ expected;
    }
    return difference == 0;
}
