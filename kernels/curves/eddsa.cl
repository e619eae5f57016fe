// Ed25519 verification (RFC 8032, 5.1.7) without the cofactor: the encoding of S B - k A must be the bytes of R.
// A record is R, S and the two halves of SHA-512(R, A, message), each little-endian in WORDS words. The host has made
// sure that S < L. Both scalars are below L < 2^253. The key's order may be a multiple of L, so k is negated by its
// sign and never modulo L.

#define RECORD_R 0
#define RECORD_S 1
#define RECORD_HASH 2

// A record's sum takes the place of its scalars.
#define SUM_X 0
#define SUM_Y 1
#define SUM_Z 2
#define EARLIER_Z 3

INLINE Number record_number(global const Launch* launch, uint record, uint number) {
    return load_number(section(launch, launch->records) + (4 * record + number) * WORDS);
}

// S and -k. A work-item takes every record that is a whole grid further on.
kernel void prepare_scalars(global const Launch* restrict launch, global uint* restrict scratch,
                            global uint* restrict verdicts, uint round) {
    ROLLED
    for (uint record = get_global_id(0); record < launch->record_count; record += get_global_size(0)) {
        const Number lower = scalar_multiply(small_number(1), record_number(launch, record, RECORD_HASH));
        Number upper = record_number(launch, record, RECORD_HASH + 1);
        // k / R is the lower half / R and the upper half. The sum may carry: that is R, which counts as R^2 mod L
        // below.
        const uint carry = add_to(&upper, lower);
        Number k =
            add_modulo(scalar_multiply(ORDER_R_SQUARED, upper), choose(carry, ORDER_R_SQUARED, small_number(0)), ORDER);
        k.word[WORDS - 1] |= SIGN_BIT;
        store_scratch(scratch, record, GENERATOR_SCALAR, record_number(launch, record, RECORD_S));
        store_scratch(scratch, record, KEY_SCALAR, k);
        verdicts[record] = launch->stamp + round + PREPARED;
    }
}

INLINE uint finish_record(global const Launch* launch, global uint* scratch, uint record, Point sum) {
    store_scratch(scratch, record, SUM_X, sum.x);
    store_scratch(scratch, record, SUM_Y, sum.y);
    store_scratch(scratch, record, SUM_Z, sum.z);
    return WALKED;
}

// A work-item takes every record that is a whole grid further on, and inverts once for them all.
kernel void compare_points(global const Launch* restrict launch, global uint* restrict scratch,
                           global uint* restrict verdicts) {
    const int step = get_global_size(0), count = launch->record_count;
    int record = get_global_id(0);
    Number all = FIELD_ONE;
    ROLLED
    for (; record < count; record += step) {
        store_scratch(scratch, record, EARLIER_Z, all);
        all = field_multiply(all, load_scratch(scratch, record, SUM_Z));
    }
    Number inverse = field_invert(all);
    ROLLED
    for (record -= step; record >= 0; record -= step) {
        const Number scale = field_multiply(inverse, load_scratch(scratch, record, EARLIER_Z));
        inverse = field_multiply(inverse, load_scratch(scratch, record, SUM_Z));
        Number encoding = field_multiply(load_scratch(scratch, record, SUM_Y), scale);
        encoding.word[WORDS - 1] |= field_multiply(load_scratch(scratch, record, SUM_X), scale).word[0] << 31;
        const uint verdict = equal(encoding, record_number(launch, record, RECORD_R)) ? ACCEPTED : REJECTED;
        // Only a fault can make a Z zero, and then every point here would encode as zeros.
        verdicts[record] += (is_zero(all) ? UNDECIDED : verdict) - WALKED;
    }
}
