// Tables of multiples of a point P, for either form of curve.
//
// A table with a window of w bits has ceil(BITS / w) rows of 2^(w - 1) entries, and entry j of row i is
// (j + 1) 2^(w i) P. One word names it: its first entry in the buffer of tables, times 32, plus w.
//
// No entry is neutral, and none is made by an exceptional addition: j + 1 is far below the order of a Weierstrass
// point, and the one sum of equal points, B + B, is made by doubling.

#define ENTRY_WORDS (ENTRY_NUMBERS * WORDS)
// The entries that share an inversion: a whole row of the narrowest table.
#define RUN_BITS 5
#define RUN_ENTRIES (1 << (RUN_BITS - 1))

INLINE uint window_of(uint table) {
    return table % 32;
}

INLINE uint row_count(uint window) {
    return (BITS + window - 1) / window;
}

// In words from the start of the buffer.
INLINE size_t entry_offset(uint table, uint row, uint column) {
    return (size_t)(table / 32 + (row << (window_of(table) - 1)) + column) * ENTRY_WORDS;
}

INLINE Entry load_entry(global const uint* from) {
    Entry entry = {{{{0}}}};
    EACH(j, 0, ENTRY_NUMBERS) entry.part[j] = load_number(from + j * WORDS);
    return entry;
}

INLINE void store_entry(global uint* to, Entry entry) {
    EACH(j, 0, ENTRY_NUMBERS) store_number(to + j * WORDS, entry.part[j]);
}

CALLED void add_entry(Point* sum, const Entry* entry) {
    const Point a = *sum;
    const Entry b = *entry;
    *sum = point_add(a, b);
}

// Turns projective points into entries with one inversion, by Montgomery's trick.
CALLED void make_affine(Entry* points, int count) {
    Number all = points[0].part[2];
    ROLLED
    for (int k = 1; k < count; ++k) {
        const Entry point = points[k];
        EACH(j, 0, 2) points[k].part[j] = field_multiply(point.part[j], all);
        all = field_multiply(all, point.part[2]);
    }
    Number inverse = field_invert(all);
    ROLLED
    for (int k = count - 1; k >= 0; --k) {
        const Entry point = points[k];
        points[k] = affine_entry(field_multiply(point.part[0], inverse), field_multiply(point.part[1], inverse));
        inverse = field_multiply(inverse, point.part[2]);
    }
}

// RUN_ENTRIES multiples of a base in a row, from `first` times on.
CALLED void make_multiples(Entry* multiples, const Entry* base, uint first) {
    const Entry once = *base;
    Point sum = point_of(once);
    ROLLED
    for (int bit = 30 - (int)clz(first); bit >= 0; --bit) {
        double_point(&sum, 1);
        if ((first >> bit) & 1)
            add_entry(&sum, base);
    }
    multiples[0] = projective(sum);
    ROLLED
    for (uint k = 1; k < RUN_ENTRIES; ++k) {
        if (first + k == 2)
            double_point(&sum, 1);
        else
            add_entry(&sum, base);
        multiples[k] = projective(sum);
    }
    make_affine(multiples, RUN_ENTRIES);
}
