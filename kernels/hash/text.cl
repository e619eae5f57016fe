// The first kernel of a launch whose records come as text: one work-item a record hashes its message and decodes its
// signature, into the places of the upload where the host would have put them.
// core/engines/opencl/runtime/text_launch.cpp is the host's side.
//
// The host has checked each signature's digits, length and range, so nothing here can fail. Reads go up to 8 bytes past
// a piece's end, for which the buffer has room; what they find there is masked off or shifted out.

// Places in the text are in bytes, and those in the upload in words.
typedef struct {
    uint message, message_bytes;
    uint base64, signature_bytes; // 0 bytes if the host has decoded it
    uint signature, signature_words;
    uint digest;
    uchar hash;
    uchar digest_words; // the leftmost ones, where a curve takes no more
    uchar prefix_words; // for SHA-512: so many words in the digest's place are hashed before the message
    uchar unused;
} TextRecord;

// Four bytes from any offset, the first one highest.
INLINE uint text_word(global const uint* text, uint at) {
    return swap_bytes(funnel(text[at / 4 + 1], text[at / 4], at % 4 * 8));
}

// Word `index` of the prefix and the message, as FIPS 180-4 pads them to `words` words.
INLINE uint hashed_word(global const uint* text, global const uint* upload, TextRecord record, uint index, uint words) {
    if (index < record.prefix_words)
        return swap_bytes(upload[record.digest + index]);
    const uint at = 4 * (index - record.prefix_words);
    if (at > record.message_bytes)
        return index == words - 1 ? 8 * (4 * record.prefix_words + record.message_bytes) : 0;
    const uint word = text_word(text, record.message + at), left = record.message_bytes - at;
    return left >= 4 ? word : (word & ~(UINT_MAX >> 8 * left)) | 0x80000000 >> 8 * left;
}

// Stores a word big-endian, and adds it to the record's checksum.
INLINE void put_word(global uint* to, uint word, uint* checksum) {
    *to = swap_bytes(word);
    *checksum = *checksum * 0x01000193 + word;
}

// In either alphabet.
INLINE uint digit_value(uint letter) {
    const uint low = letter >= '0' ? letter + 52 - '0' : letter == '/' ? 63 : 62;
    return (letter >= 'a' ? letter + 26 - 'a' : letter == '_' ? 63 : letter >= 'A' ? letter - 'A' : low) & 63;
}

// The number ends with its place, and zeros come before it.
INLINE void decode_signature(global const uint* text, global uint* upload, TextRecord record, uint* checksum) {
    const uint zeros = 4 * record.signature_words - record.signature_bytes;
    uint word = 0, held = zeros % 4 * 8;
    for (; word < zeros / 4; ++word)
        upload[record.signature + word] = 0;
    ulong bits = 0;
    for (uint at = record.base64; word < record.signature_words; at += 4) {
        const uint four = text_word(text, at);
        bits = bits << 24 | digit_value(four >> 24) << 18 | digit_value(four >> 16 & 255) << 12 |
               digit_value(four >> 8 & 255) << 6 | digit_value(four & 255);
        held += 24;
        if (held >= 32) {
            held -= 32;
            put_word(upload + record.signature + word++, (uint)(bits >> held), checksum);
        }
    }
}

INLINE void sha256_of_text(global const uint* text, global uint* upload, TextRecord record, uint* checksum) {
    uint state[8];
    sha256_start(SHA256, state);
    const uint words = (record.message_bytes + 72) / 64 * 16;
    for (uint at = 0; at < words; at += 16) {
        uint w[16];
        UNROLLED
        for (uint i = 0; i < 16; ++i)
            w[i] = hashed_word(text, upload, record, at + i, words);
        sha256_compress(state, w);
    }
    UNROLLED
    for (int j = 0; j < 8; ++j)
        put_word(upload + record.digest + j, state[j], checksum);
}

INLINE void sha512_of_text(global const uint* text, global uint* upload, TextRecord record, uint* checksum) {
    ulong state[8];
    sha512_start(record.hash, state);
    const uint words = (4 * record.prefix_words + record.message_bytes + 144) / 128 * 32;
    for (uint at = 0; at < words; at += 32) {
        ulong w[16];
        UNROLLED
        for (uint i = 0; i < 16; ++i)
            w[i] = upsample(hashed_word(text, upload, record, at + 2 * i, words),
                            hashed_word(text, upload, record, at + 2 * i + 1, words));
        sha512_compress(state, w);
    }
    UNROLLED
    for (uint j = 0; j < 16; ++j)
        if (j < record.digest_words)
            put_word(upload + record.digest + j, (uint)(state[j / 2] >> (j % 2 == 0 ? 32 : 0)), checksum);
}

// Each record leaves the checksum of what it wrote, added to the launch's stamp. The device has the batch's text from
// `start` on.
kernel void hash_text(global uint* restrict upload, global const uint* restrict text, global uint* restrict verdicts,
                      uint records, uint count, uint checksums, uint start) {
    const uint index = (uint)get_global_id(0);
    if (index >= count)
        return;
    TextRecord record = ((global const TextRecord*)(upload + records))[index];
    record.message -= start;
    record.base64 -= start;
    uint checksum = 0;
    if (record.signature_bytes != 0)
        decode_signature(text, upload, record, &checksum);
    if (record.hash == SHA256)
        sha256_of_text(text, upload, record, &checksum);
    else
        sha512_of_text(text, upload, record, &checksum);
    verdicts[checksums + index] = upload[0] + checksum;
}
