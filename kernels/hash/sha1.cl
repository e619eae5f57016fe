// SHA-1 (FIPS 180-4, 6.1).

INLINE void sha1(const uint* message, uint bytes, uint* out) {
    uint state[5] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};
    const uint words = (bytes + 72) / 64 * 16;
    for (uint at = 0; at < words; at += 16) {
        uint w[16], a = state[0], b = state[1], c = state[2], d = state[3], e = state[4];
        UNROLLED
        for (uint t = 0; t < 80; ++t) {
            w[t % 16] = t < 16 ? padded_word(message, bytes, at + t, words)
                               : rotate(w[(t + 13) % 16] ^ w[(t + 8) % 16] ^ w[(t + 2) % 16] ^ w[t % 16], 1u);
            const uint mixed = t < 20   ? bitselect(d, c, b) + 0x5a827999
                               : t < 40 ? (b ^ c ^ d) + 0x6ed9eba1
                               : t < 60 ? bitselect(b, c, b ^ d) + 0x8f1bbcdc
                                        : (b ^ c ^ d) + 0xca62c1d6;
            const uint next = rotate(a, 5u) + mixed + e + w[t % 16];
            e = d, d = c, c = rotate(b, 30u), b = a, a = next;
        }
        state[0] += a, state[1] += b, state[2] += c, state[3] += d, state[4] += e;
    }
    UNROLLED
    for (int j = 0; j < 5; ++j)
        out[j] = state[j];
}
