// The two kernels that build tables, which all have the same window. See table.cl for what they hold.

// The upload begins with this header. Table t lies `t` tables after the first, and belongs to key t.
typedef struct {
    uint unused_stamp, table_count, first_table, keys;
} Build;

INLINE uint built_table(global const Build* build, uint index) {
    const uint window = window_of(build->first_table);
    return build->first_table + 32 * index * (row_count(window) << (window - 1));
}

// One work-item a table: the first entry of each row.
kernel void start_rows(global const Build* restrict build, global uint* restrict tables) {
    const uint index = get_global_id(0);
    if (index >= build->table_count)
        return;
    const uint table = built_table(build, index), rows = row_count(window_of(table));
    Point point = point_of(load_key(section(build, build->keys) + index * KEY_WORDS));
    Entry entries[RUN_ENTRIES];
    ROLLED
    for (uint row = 0; row < rows; row += RUN_ENTRIES) {
        const uint count = min(rows - row, (uint)RUN_ENTRIES);
        ROLLED
        for (uint k = 0; k < count; ++k) {
            entries[k] = projective(point);
            double_point(&point, window_of(table));
        }
        make_affine(entries, count);
        ROLLED
        for (uint k = 0; k < count; ++k)
            store_entry(tables + entry_offset(table, row + k, 0), entries[k]);
    }
}

// One work-item for RUN_ENTRIES entries: all the others.
kernel void fill_rows(global const Build* restrict build, global uint* tables) {
    const uint window = window_of(build->first_table), rows = row_count(window);
    const uint item = get_global_id(0), row = item >> (window - RUN_BITS);
    if (row / rows >= build->table_count)
        return;
    // The tables lie back to back, so rows can be counted on from the first.
    const uint column = (item - (row << (window - RUN_BITS))) * RUN_ENTRIES;
    global uint* first = tables + entry_offset(build->first_table, row, 0);
    Entry entries[RUN_ENTRIES];
    const Entry base = load_entry(first);
    make_multiples(entries, &base, column + 1);
    ROLLED
    for (uint k = column == 0; k < RUN_ENTRIES; ++k)
        store_entry(first + (column + k) * ENTRY_WORDS, entries[k]);
}
