// GNU Taler's full-domain hash. The digest is the 64-byte pseudo-random key; this expands it as HKDF does, with a
// counter that goes up until the result is below n. The host checks that the result shares no factor with n.

#define HMAC_KEY_WORDS 16

// HMAC-SHA256 of the `bytes` that follow the first HMAC_KEY_WORDS words of `buffer`. It overwrites the buffer.
INLINE void hmac(global const uint* key, uint* buffer, uint bytes, uint* out) {
    ROLLED
    for (int outer = 0; outer < 2; ++outer) {
        for (int j = 0; j < HMAC_KEY_WORDS; ++j)
            buffer[j] = swap_bytes(key[j]) ^ (outer ? 0x5c5c5c5cu : 0x36363636u);
        hash_message(SHA256, buffer, 4 * HMAC_KEY_WORDS + (outer ? 32 : bytes), out);
        for (int j = 0; j < 8; ++j)
            buffer[HMAC_KEY_WORDS + j] = out[j];
    }
}

// The first `words` words of the expansion under one counter value, rounded up to whole HMACs.
INLINE void expand(uint* stream, int words, global const uint* key, uint counter) {
    uint buffer[HMAC_KEY_WORDS + 13];
    for (int at = 0; at < words; at += 8) {
        // The previous output, which hmac leaves in place, then "RSA-FDA FTpsW!", the counter and the output's number.
        const int previous = at == 0 ? 0 : 8;
        uint* info = buffer + HMAC_KEY_WORDS + previous;
        info[0] = 0x5253412d;
        info[1] = 0x46444120;
        info[2] = 0x46547073;
        info[3] = 0x57210000 | counter;
        info[4] = (uint)(at / 8 + 1) << 24;
        hmac(key, buffer, 4 * previous + 17, stream + at);
    }
}

// Word j, from the lowest, of the low `bits` bits of the number that the stream's first bytes spell.
INLINE uint hashed_word(const uint* stream, int bits, int j) {
    const int bytes = (bits + 7) / 8, last = (bytes - 1) / 4 - j;
    if (last < 0)
        return 0;
    const uint word = funnel(last > 0 ? stream[last - 1] : 0, stream[last], 8 * (3 - (bytes - 1) % 4));
    return bits - 32 * j < 32 ? word & ((1u << (bits - 32 * j)) - 1) : word;
}

INLINE bool block_matches(global const uint* block, global const Kind* kind, global const uint* digest,
                          global const uint* n) {
    const int bits = kind->bits, words = (bits + 31) / 32;
    uint stream[WORDS];
    // Each round ends the loop with a chance of at least a half.
    for (uint counter = 0; counter <= 0xffff; ++counter) {
        expand(stream, words, digest, counter);
        int j = words - 1;
        while (j > 0 && hashed_word(stream, bits, j) == word_of(n, j))
            --j;
        if (hashed_word(stream, bits, j) >= word_of(n, j))
            continue;
        uint difference = 0;
        for (j = 0; j < WORDS; ++j)
            difference |= block[j * BLOCK_STRIDE] ^ hashed_word(stream, bits, j);
        return difference == 0;
    }
    return false;
}
