// SHA-3 (FIPS 202). Lane x + 5y of the state holds its bytes in little-endian order.

constant ulong KECCAK_ROUNDS[24] = {0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000,
                                    0x000000000000808b, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009,
                                    0x000000000000008a, 0x0000000000000088, 0x0000000080008009, 0x000000008000000a,
                                    0x000000008000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003,
                                    0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a,
                                    0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008};
constant uchar KECCAK_TURNS[25] = {0,  1,  62, 28, 27, 36, 44, 6,  55, 20, 3,  10, 43,
                                   25, 39, 41, 45, 15, 21, 8,  18, 2,  61, 56, 14};

INLINE void keccak_round(ulong* state, ulong round_constant) {
    ulong parity[5], moved[25];
    UNROLLED
    for (int x = 0; x < 5; ++x)
        parity[x] = state[x] ^ state[x + 5] ^ state[x + 10] ^ state[x + 15] ^ state[x + 20];
    UNROLLED
    for (int i = 0; i < 25; ++i) {
        const int x = i % 5, y = i / 5;
        const ulong lane = state[i] ^ parity[(x + 4) % 5] ^ rotate(parity[(x + 1) % 5], 1UL);
        moved[y + (2 * x + 3 * y) % 5 * 5] = rotate(lane, (ulong)KECCAK_TURNS[i]);
    }
    UNROLLED
    for (int i = 0; i < 25; ++i)
        state[i] = moved[i] ^ (~moved[i / 5 * 5 + (i + 1) % 5] & moved[i / 5 * 5 + (i + 2) % 5]);
    state[0] ^= round_constant;
}

INLINE void sha3(uint hash, const uint* message, uint bytes, uint* out) {
    const uint rate = 25 - hash_words(hash), lanes = (bytes / (8 * rate) + 1) * rate;
    ulong state[25];
    UNROLLED
    for (int i = 0; i < 25; ++i)
        state[i] = 0;
    for (uint at = 0; at < lanes; at += rate) {
        UNROLLED
        for (uint i = 0; i < 18; ++i) {
            if (i < rate)
                state[i] ^= upsample(swap_bytes(marked_word(message, bytes, 2 * (at + i) + 1, 6)),
                                     swap_bytes(marked_word(message, bytes, 2 * (at + i), 6))) ^
                            (at + i == lanes - 1 ? 1UL << 63 : 0);
        }
        ROLLED
        for (int round = 0; round < 24; ++round)
            keccak_round(state, KECCAK_ROUNDS[round]);
    }
    UNROLLED
    for (int j = 0; j < MAX_HASH_WORDS; ++j)
        out[j] = swap_bytes((uint)(state[j / 2] >> j % 2 * 32));
}
