// EMSA-PSS-VERIFY (RFC 8017, 9.1.2). Byte strings are arrays of big-endian words, as the hashes take them.

// The four bytes of the block that end `end` bytes above its lowest, for 1 <= end <= 4 WORDS; zeros below the block.
INLINE uint block_bytes(global const uint* block, int end) {
    const int high = (end - 1) / 4;
    return funnel(block[high * BLOCK_STRIDE], high > 0 ? block[(high - 1) * BLOCK_STRIDE] : 0, 8 * (end - 4 * high));
}

// Steps 7 and 8: unmasks the data block, whose last word is cut to its length. `seed` is H, with room for a counter.
INLINE void unmask(uint* data, int data_bytes, global const uint* block, int em_bytes, uint* seed, int seed_words,
                   uint mgf1) {
    const int data_words = (data_bytes + 3) / 4, mask_words = hash_words(mgf1);
    for (int at = 0, counter = 0; at < data_words; at += mask_words, ++counter) {
        uint mask[MAX_HASH_WORDS];
        seed[seed_words] = counter;
        hash_message(mgf1, seed, 4 * seed_words + 4, mask);
        for (int j = 0; j < mask_words && at + j < data_words; ++j)
            data[at + j] = block_bytes(block, em_bytes - 4 * (at + j)) ^ mask[j];
    }
    data[data_words - 1] &= UINT_MAX << 8 * (4 * data_words - data_bytes);
    data[data_words] = 0;
}

// Step 10: where the salt starts, after zeros and a byte of 1. Negative if the data block is anything else.
INLINE int find_salt(const uint* data, int data_bytes) {
    int at = 0;
    while (4 * at < data_bytes && data[at] == 0)
        ++at;
    const int zero_bits = (int)clz(data[at]);
    return zero_bits % 8 == 7 ? 4 * at + zero_bits / 8 + 1 : -1;
}

INLINE bool block_matches(global const uint* block, global const Kind* kind, global const uint* digest,
                          global const uint* n) {
    // The host has done step 3, so the data block has at least one byte.
    const int em_bits = kind->bits - 1, em_bytes = (em_bits + 7) / 8;
    const int digest_words = kind->digest_words, data_bytes = em_bytes - 4 * digest_words - 1;
    // Steps 4 and 6. The block is below n, so bit `em_bits` is the only one that can be too high.
    if ((block[0] & 0xff) != 0xbc || (block[em_bits / 32 * BLOCK_STRIDE] >> em_bits % 32) != 0)
        return false;

    uint claimed[MAX_HASH_WORDS + 1], data[WORDS + 1];
    for (int j = 0; j < digest_words; ++j)
        claimed[j] = block_bytes(block, 1 + 4 * (digest_words - j));
    unmask(data, data_bytes, block, em_bytes, claimed, digest_words, kind->mgf1);
    data[0] &= UINT_MAX >> (8 * em_bytes - em_bits); // step 9

    const int salt_start = find_salt(data, data_bytes), salt_bytes = data_bytes - salt_start;
    if (salt_start < 0 || (kind->salt >= 0 && kind->salt != salt_bytes))
        return false;

    // Steps 12 to 14.
    uint message[WORDS + 2], actual[MAX_HASH_WORDS];
    message[0] = message[1] = 0;
    for (int j = 0; j < digest_words; ++j)
        message[2 + j] = swap_bytes(digest[j]);
    const uint* salt = data + salt_start / 4;
    for (int j = 0; 4 * j < salt_bytes; ++j)
        message[2 + digest_words + j] = funnel(salt[j], salt[j + 1], 32 - salt_start % 4 * 8);
    hash_message(kind->hash, message, 8 + 4 * digest_words + salt_bytes, actual);
    uint difference = 0;
    for (int j = 0; j < digest_words; ++j)
        difference |= claimed[j] ^ actual[j];
    return difference == 0;
}
