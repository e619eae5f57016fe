// The buffers of a launch. core/engines/opencl/rsa/layout.h is the host's side, and proves every uint4 aligned.
//
// A launch runs up to three kernels over its records:
//   prepare_keys   one work-item a key: what the arithmetic needs to know about the key
//   exponentiate   one work-group a tile of records: a block below 2n that is congruent to s^e
//   check_padding  one work-item a record: the verdict
// A stamp that differs in every launch passes from the upload through each kernel into each verdict, so the host can
// tell a verdict from what an earlier launch left behind.

// The upload begins with this header. Its sections are given as offsets in words.
typedef struct {
    uint stamp, record_count, key_count, tile_records, digest_stride;
    uint kinds, tile_kinds, record_keys, key_tables, moduli, signatures, digests;
} Launch;

// What the records of a tile have in common.
typedef struct {
    ulong exponent;
    uint bits, digest_words, hash, mgf1;
    int salt;          // negative: any length
    uint impossible;   // the modulus is too short for this algorithm
    uint frame[WORDS]; // for PKCS#1, the block around the digest, lowest word first
} Kind;

#define REJECTED 1
#define ACCEPTED 2
#define BLOCK_WORDS (WORDS + 1)
#define BLOCK_STRIDE 32
#define CONSTANT_WORDS (WORDS + 4)

#define EXPONENTIATE_PARAMETERS                                                                                        \
    global const Launch *restrict launch, global const uint *restrict constants, global uint *restrict blocks,         \
        global uint *restrict verdicts, uint round

INLINE global const uint* section(global const Launch* launch, uint offset) {
    return (global const uint*)launch + offset;
}

INLINE global const Kind* kind_of_tile(global const Launch* launch, uint tile) {
    return (global const Kind*)section(launch, launch->kinds) + section(launch, launch->tile_kinds)[tile];
}

INLINE uint key_of(global const Launch* launch, uint record) {
    return section(launch, launch->record_keys)[record];
}

// Moduli and signatures are big-endian numbers of WORDS words.
INLINE global const uint* modulus_of(global const Launch* launch, uint key) {
    return section(launch, launch->moduli) + key * WORDS;
}

INLINE global const uint* signature_of(global const Launch* launch, uint record) {
    return section(launch, launch->signatures) + record * WORDS;
}

INLINE global const uint* digest_of(global const Launch* launch, uint record) {
    return section(launch, launch->digests) + record * launch->digest_stride;
}

// Word i of a record's block is at [i * BLOCK_STRIDE]: neighbouring records share cache lines.
INLINE global uint* block_of(global uint* blocks, uint record) {
    return blocks + record / BLOCK_STRIDE * (BLOCK_STRIDE * BLOCK_WORDS) + record % BLOCK_STRIDE;
}

// Word `index` of a big-endian number, counted from the lowest. It is zero beyond both ends.
INLINE uint word_of(global const uint* number, int index) {
    return index >= 0 && index < WORDS ? swap_bytes(number[WORDS - 1 - index]) : 0;
}

// Words `first` to `first + 3` of a big-endian number, for a multiple of 4 below WORDS.
INLINE void load_four_words(uint* words, global const uint* number, int first) {
    const uint4 four = ((global const uint4*)number)[(WORDS - 4 - first) / 4];
    words[0] = swap_bytes(four.w);
    words[1] = swap_bytes(four.z);
    words[2] = swap_bytes(four.y);
    words[3] = swap_bytes(four.x);
}

// The 64 bits of a big-endian number from `bit` up.
INLINE ulong bits_of(global const uint* number, int bit) {
    const uint middle = word_of(number, bit / 32 + 1);
    return upsample(funnel(word_of(number, bit / 32 + 2), middle, bit % 32),
                    funnel(middle, word_of(number, bit / 32), bit % 32));
}

// -1 / odd mod 2^64. An odd number is its own inverse mod 8, and each Newton step doubles the bits that are right.
INLINE ulong negated_inverse(ulong odd) {
    ulong inverse = odd;
    for (int step = 0; step < 5; ++step)
        inverse *= 2 - odd * inverse;
    return -inverse;
}
