// Messages and digests are byte strings in private arrays of big-endian words. Bytes past a message's end are ignored.

// As in core/rsa/hash.h.
enum { SHA1, SHA224, SHA256, SHA384, SHA512, SHA512_224, SHA512_256, SHA3_224, SHA3_256, SHA3_384, SHA3_512 };

#define MAX_HASH_WORDS 16

constant uchar HASH_WORDS[] = {5, 7, 8, 12, 16, 7, 8, 7, 8, 12, 16};

INLINE int hash_words(uint hash) {
    return HASH_WORDS[hash];
}

// Word `index` of the message followed by the byte `marker` and then zeros.
INLINE uint marked_word(const uint* message, uint bytes, uint index, uint marker) {
    const uint whole = bytes / 4, tail_bits = bytes % 4 * 8;
    if (index != whole)
        return index < whole ? message[index] : 0;
    return (tail_bits == 0 ? 0 : message[index] & ~(UINT_MAX >> tail_bits)) | marker << (24 - tail_bits);
}

// Word `index` of the message as FIPS 180-4 pads it to `words` words.
INLINE uint padded_word(const uint* message, uint bytes, uint index, uint words) {
    return index == words - 1 ? 8 * bytes : marked_word(message, bytes, index, 0x80);
}
