// GNU Taler's full-domain hash. The digest is the 64-byte pseudo-random key; this expands it as HKDF does, with a
// counter that goes up until the result is below n. The host checks that the result shares no factor with n.

// The states of HMAC-SHA256 after the key's block, which all outputs share.
typedef struct {
    uint inner[8], outer[8];
} HmacKey;

INLINE void absorb_key(uint* state, global const uint* key, uint pad) {
    uint w[16];
    UNROLLED
    for (int j = 0; j < 16; ++j)
        w[j] = swap_bytes(key[j]) ^ pad;
    sha256_start(SHA256, state);
    sha256_compress(state, w);
}

// Output `number`, from 1, of the expansion. It is the HMAC of the output before it, which `out` holds unless this is
// the first, "RSA-FDA FTpsW!", the counter and the number. With their padding these fill one block.
INLINE void next_output(uint* out, const HmacKey* key, uint counter, uint number) {
    const uint info[5] = {0x5253412d, 0x46444120, 0x46547073, 0x57210000 | counter, number << 24 | 0x800000};
    const bool first = number == 1;
    uint w[16], inner[8];
    UNROLLED
    for (int j = 0; j < 8; ++j) {
        const uint told = j < 5 ? info[j % 5] : 0;
        w[j] = first ? told : out[j];
        w[8 + j] = first ? 0 : told;
        inner[j] = key->inner[j];
    }
    w[15] = 8 * (64 + (first ? 0 : 32) + 17);
    sha256_compress(inner, w);
    UNROLLED
    for (int j = 0; j < 8; ++j) {
        w[j] = inner[j];
        w[8 + j] = j == 0 ? 0x80000000 : 0;
        out[j] = key->outer[j];
    }
    w[15] = 8 * (64 + 32);
    sha256_compress(out, w);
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
    HmacKey key;
    absorb_key(key.inner, digest, 0x36363636);
    absorb_key(key.outer, digest, 0x5c5c5c5c);
    uint stream[WORDS], output[8] = {0};
    // Each round ends the loop with a chance of at least a half.
    for (uint counter = 0; counter <= 0xffff; ++counter) {
        // The first word nearly always decides. Settling it in a loop of its own lets a warp expand together.
        do {
            next_output(output, &key, counter, 1);
            stream[0] = output[0];
        } while (hashed_word(stream, bits, words - 1) > word_of(n, words - 1) && ++counter <= 0xffff);
        for (int at = 0; at < words; at += 8) {
            if (at > 0)
                next_output(output, &key, counter, at / 8 + 1);
            UNROLLED
            for (int j = 0; j < 8; ++j)
                stream[at + j] = output[j];
        }
        int j = words - 1;
        while (j > 0 && hashed_word(stream, bits, j) == word_of(n, j))
            --j;
        if (counter > 0xffff || hashed_word(stream, bits, j) >= word_of(n, j))
            continue;
        uint difference = 0;
        for (j = 0; j < WORDS; ++j)
            difference |= block[j * BLOCK_STRIDE] ^ hashed_word(stream, bits, j);
        return difference == 0;
    }
    return false;
}
