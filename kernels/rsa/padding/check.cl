// The last kernel of a launch, the same for every arithmetic. A scheme's file provides `block_matches`.

INLINE bool block_matches(global const uint* block, global const Kind* kind, global const uint* digest,
                          global const uint* n);

// Brings a block from below 2n to below n. The comparison nearly always ends within two words.
INLINE void reduce_block(global uint* block, global const uint* n) {
    int j = WORDS;
    while (j > 0 && block[j * BLOCK_STRIDE] == word_of(n, j))
        --j;
    if (block[j * BLOCK_STRIDE] < word_of(n, j))
        return;
    uint borrow = 0;
    for (j = 0; j < BLOCK_WORDS; ++j)
        block[j * BLOCK_STRIDE] = subtract_borrowing(block[j * BLOCK_STRIDE], word_of(n, j), &borrow);
}

kernel void check_padding(global const Launch* restrict launch, global uint* restrict blocks,
                          global uint* restrict verdicts) {
    const uint record = (uint)get_global_id(0);
    if (record >= launch->record_count)
        return;
    global const Kind* kind = kind_of_tile(launch, record / launch->tile_records);
    global const uint* n = modulus_of(launch, key_of(launch, record));
    global uint* block = block_of(blocks, record);
    reduce_block(block, n);
    const bool accepted = !kind->impossible && block[WORDS * BLOCK_STRIDE] == 0 &&
                          block_matches(block, kind, digest_of(launch, record), n);
    verdicts[record] += accepted ? ACCEPTED : REJECTED;
}
