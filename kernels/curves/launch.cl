// The buffers of a launch. core/engines/opencl/curves/layout.h is the host's side, and proves each uint4's alignment.
//
// A launch runs these kernels over its records:
//   prepare_scalars  the two scalars of each record, into the scratch buffer
//   walk_tables      one work-item a record whose key has a table: the sum of the two multiples
//   walk_keys        the same for the other records, which come after those
//   compare_points   for EdDSA only: each sum against its signature's R
// The first starts each verdict word from a stamp that differs in every launch, and the others add to it. So the host
// can tell a verdict from what an earlier launch left behind, whichever kernel did not run.

// The upload begins with this header. Its sections are given as offsets in words.
typedef struct {
    uint stamp, record_count, tabled_count, generator_table;
    uint key_tables; // the name of a table for each of the first `tabled_count` records
    uint keys;       // a key for each of the others
    uint records;
} Launch;

#define REJECTED 1
#define ACCEPTED 2
// The formulas do not cover this record: the host must check it.
#define UNDECIDED 3
#define PREPARED 4
#define WALKED 5

INLINE global const uint* section(global const void* upload, uint offset) {
    return (global const uint*)upload + offset;
}

INLINE Number load_number(global const uint* from) {
    Number number;
    EACH(j, 0, WORDS / 4) {
        const uint4 four = ((global const uint4*)from)[j];
        number.word[4 * j] = four.x, number.word[4 * j + 1] = four.y;
        number.word[4 * j + 2] = four.z, number.word[4 * j + 3] = four.w;
    }
    return number;
}

INLINE void store_number(global uint* to, Number number) {
    EACH(j, 0, WORDS / 4) {
        ((global uint4*)to)[j] =
            (uint4)(number.word[4 * j], number.word[4 * j + 1], number.word[4 * j + 2], number.word[4 * j + 3]);
    }
}

INLINE Number load_big_endian(global const uint* from) {
    const Number bytes = load_number(from);
    Number number;
    EACH(j, 0, WORDS) number.word[j] = swap_bytes(bytes.word[WORDS - 1 - j]);
    return number;
}

// Word j of a record's number in the scratch buffer is SCRATCH_STRIDE j further on: neighbours share cache lines.
#define SCRATCH_STRIDE 32
#define SCRATCH_NUMBERS 4
#define GENERATOR_SCALAR 0
#define KEY_SCALAR 1

INLINE global uint* scratch_number(global uint* scratch, uint record, uint number) {
    return scratch + (record / SCRATCH_STRIDE * SCRATCH_NUMBERS + number) * (WORDS * SCRATCH_STRIDE) +
           record % SCRATCH_STRIDE;
}

INLINE Number load_scratch(global uint* scratch, uint record, uint index) {
    Number number;
    EACH(j, 0, WORDS) number.word[j] = scratch_number(scratch, record, index)[j * SCRATCH_STRIDE];
    return number;
}

INLINE void store_scratch(global uint* scratch, uint record, uint index, Number number) {
    EACH(j, 0, WORDS) scratch_number(scratch, record, index)[j * SCRATCH_STRIDE] = number.word[j];
}
