// The sum of a multiple of the generator and a multiple of the key, for either form of curve.
//
// A scalar in the scratch buffer is a magnitude below 2^(BITS - 1), with its sign in the top bit. It is read in Booth's
// signed digits: w bits, less 2^w if the highest is set, plus the bit below them. So a digit's size is at most
// 2^(w - 1), the length of a table's row, and as the magnitude's top bit is clear nothing is left over at the top.

#define SIGN_BIT 0x80000000u

typedef struct {
    uint size;
    bool negative;
} Digit;

// Word `index - 1` of the magnitude, which is 0 beyond either end.
INLINE uint magnitude_word(global const uint* scalar, uint index) {
    const uint word = index - 1 < WORDS ? scalar[(index - 1) * SCRATCH_STRIDE] : 0;
    return index == WORDS ? word & ~SIGN_BIT : word;
}

INLINE Digit digit_of(global const uint* scalar, uint row, uint window) {
    const uint from = row * window + 31;
    const uint bits = funnel(magnitude_word(scalar, from / 32 + 1), magnitude_word(scalar, from / 32), from % 32) &
                      ((2u << window) - 1);
    const uint high = bits >> window, rounded = (bits + 1) / 2;
    const Digit digit = {high ? (1u << window) - rounded : rounded, high != scalar[(WORDS - 1) * SCRATCH_STRIDE] >> 31};
    return digit;
}

// What the signature scheme does with a record's sum. Gives back how far the record has come.
INLINE uint finish_record(global const Launch* launch, global uint* scratch, uint record, Point sum);

#define WALK_PARAMETERS                                                                                                \
    global const Launch *restrict launch, global const uint *restrict tables, global uint *restrict scratch,           \
        global uint *restrict verdicts

// Adds one entry from each row of the generator's table, and then of the key's if it has one. No sum can start from the
// neutral point, so the first entry takes its place.
INLINE void walk(WALK_PARAMETERS, uint record, uint key_table, Point sum, bool started) {
    const uint generator_rows = row_count(window_of(launch->generator_table));
    const uint rows = generator_rows + (key_table != 0 ? row_count(window_of(key_table)) : 0);
    ROLLED
    for (uint step = 0; step < rows; ++step) {
        const bool of_key = step >= generator_rows;
        const uint table = of_key ? key_table : launch->generator_table, row = of_key ? step - generator_rows : step;
        const Digit digit =
            digit_of(scratch_number(scratch, record, of_key ? KEY_SCALAR : GENERATOR_SCALAR), row, window_of(table));
        if (digit.size == 0)
            continue;
        const Entry entry = negated_if(digit.negative, load_entry(tables + entry_offset(table, row, digit.size - 1)));
        if (started)
            sum = point_add(sum, entry);
        else
            sum = point_of(entry);
        started = true;
    }
    verdicts[record] += finish_record(launch, scratch, record, sum) - PREPARED;
}

kernel void walk_tables(WALK_PARAMETERS) {
    const uint record = get_global_id(0);
    if (record < launch->tabled_count)
        walk(launch, tables, scratch, verdicts, record, section(launch, launch->key_tables)[record], neutral_point(),
             false);
}

// Each record makes the first row of its key's narrowest table, and doubles in place of the other rows.
kernel void walk_keys(WALK_PARAMETERS) {
    const uint record = launch->tabled_count + get_global_id(0);
    if (record >= launch->record_count)
        return;
    Entry multiples[RUN_ENTRIES];
    const Entry base = load_key(section(launch, launch->keys) + get_global_id(0) * KEY_WORDS);
    make_multiples(multiples, &base, 1);
    Point sum = neutral_point();
    bool started = false;
    ROLLED
    for (int row = row_count(RUN_BITS) - 1; row >= 0; --row) {
        if (started)
            double_point(&sum, RUN_BITS);
        const Digit digit = digit_of(scratch_number(scratch, record, KEY_SCALAR), row, RUN_BITS);
        if (digit.size == 0)
            continue;
        const Entry multiple = multiples[digit.size - 1], entry = negated_if(digit.negative, multiple);
        if (started)
            add_entry(&sum, &entry);
        else
            sum = point_of(entry);
        started = true;
    }
    walk(launch, tables, scratch, verdicts, record, 0, sum, started);
}
