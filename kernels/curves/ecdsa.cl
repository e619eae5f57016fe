// ECDSA verification (FIPS 186-5, 6.4.2). A record is r, s and the digest's leftmost bits e, each big-endian in WORDS
// words. The host has made sure that 0 < r, s < n, so no product of values of s is 0. e may exceed n.

#define RECORD_R 0
#define RECORD_S 1
#define RECORD_E 2

INLINE Number record_number(global const Launch* launch, uint record, uint number) {
    return load_big_endian(section(launch, launch->records) + (3 * record + number) * WORDS);
}

INLINE Number scalar_square(Number a) {
    return scalar_multiply(a, a);
}

DEFINE_POWER(raise_scalar, scalar_multiply, scalar_square)

// u, or u - n where u has its top bit set. Then n - u has not, as n is below 2^BITS.
INLINE Number signed_scalar(Number u) {
    Number opposite = ORDER;
    subtract_from(&opposite, u);
    opposite.word[WORDS - 1] |= SIGN_BIT;
    return choose(u.word[WORDS - 1] >= SIGN_BIT, opposite, u);
}

// e / s and r / s. A work-item takes every record that is a whole grid further on, and inverts once for them all.
kernel void prepare_scalars(global const Launch* restrict launch, global uint* restrict scratch,
                            global uint* restrict verdicts, uint round) {
    const int step = get_global_size(0), count = launch->record_count;
    int record = get_global_id(0);
    Number all = small_number(1);
    ROLLED
    for (; record < count; record += step) {
        store_scratch(scratch, record, KEY_SCALAR, all);
        all = scalar_multiply(all, record_number(launch, record, RECORD_S));
    }
    Number exponent = ORDER;
    exponent.word[0] -= 2;
    raise_scalar(&all, &exponent);
    // Always R / all, for the product `all` up to and with the record at hand.
    Number inverse = scalar_multiply(all, small_number(1));
    ROLLED
    for (record -= step; record >= 0; record -= step) {
        const Number w = scalar_multiply(inverse, load_scratch(scratch, record, KEY_SCALAR)); // R / s
        inverse = scalar_multiply(inverse, record_number(launch, record, RECORD_S));
        store_scratch(scratch, record, GENERATOR_SCALAR,
                      signed_scalar(scalar_multiply(w, record_number(launch, record, RECORD_E))));
        store_scratch(scratch, record, KEY_SCALAR,
                      signed_scalar(scalar_multiply(w, record_number(launch, record, RECORD_R))));
        verdicts[record] = launch->stamp + round + PREPARED;
    }
}

// Whether x mod n = r, without dividing: p is below 2n, so x is r or r + n.
INLINE uint finish_record(global const Launch* launch, global uint* scratch, uint record, Point sum) {
    if (is_zero(sum.zz))
        return UNDECIDED;
    Number x = record_number(launch, record, RECORD_R);
    ROLLED
    for (;;) {
        if (equal(field_multiply(field_element(x), sum.zz), sum.x))
            return ACCEPTED;
        const uint carry = add_to(&x, ORDER);
        Number excess = x;
        if (carry != 0 || subtract_from(&excess, PRIME) == 0)
            return REJECTED;
    }
}
