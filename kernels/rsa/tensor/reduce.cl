// Reduction as a matrix product on NVIDIA's tensor cores (sm_80 and up), for a warp whose 32 records share a key.
//
// Row i of the key's table is 2^(32 WORDS + 8i) mod n, so the bytes of a product's upper part, times the table, are
// congruent to that part. A product of numbers below 2^(32 WORDS + 18) has 4 WORDS + 5 such bytes, at most 517. So a
// column sums to less than 2^26, and the result, with the lower part added, is below 2^(32 WORDS + 17.01).
//
// The tensor cores want each record spread over four lanes, so bytes pass through local memory on the way in and sums
// on the way out. core/engines/opencl/rsa/reduction_table.cpp lays the table out in the order it is read here.

#define DEPTH (WORDS / 8 + 1) // steps of 32 table rows
#define WIDTH (WORDS / 4)     // strips of 16 table columns
#define TABLE_VECTORS (WIDTH * DEPTH * 32)

// Two halves, used in turn, so that one synchronisation a step is enough. Rows of 36 keep the banks apart.
typedef struct {
    uint4 rows[2][2][36];
} Stage;

INLINE void sync_warp() {
    __asm__ volatile("bar.warp.sync -1;" ::: "memory");
}

// Volatile, or the compiler hoists the whole table out of the exponent's loop and spills it.
INLINE uint4 load_table(global const uint4* address) {
    uint4 bytes;
    __asm__ volatile("ld.global.nc.v4.u32 {%0, %1, %2, %3}, [%4];"
                     : "=r"(bytes.x), "=r"(bytes.y), "=r"(bytes.z), "=r"(bytes.w)
                     : "l"(address));
    return bytes;
}

INLINE uint4 load_fragment(local const uint4* row) {
    uint4 bytes;
    __asm__ volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                     : "=r"(bytes.x), "=r"(bytes.y), "=r"(bytes.z), "=r"(bytes.w)
                     : "r"((uint)(size_t)row)
                     : "memory");
    return bytes;
}

// sums += 16 records' bytes times 8 table columns, over 32 rows or, in the last step, 16.
INLINE void multiply_tile(uint* sums, uint4 bytes, uint2 table, bool last) {
    if (last)
        __asm__ volatile("mma.sync.aligned.m16n8k16.row.col.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6},"
                         " {%0, %1, %2, %3};"
                         : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])
                         : "r"(bytes.x), "r"(bytes.y), "r"(table.x));
    else
        __asm__ volatile("mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9},"
                         " {%0, %1, %2, %3};"
                         : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])
                         : "r"(bytes.x), "r"(bytes.y), "r"(bytes.z), "r"(bytes.w), "r"(table.x), "r"(table.y));
}

// fragments[k][h]: step k's bytes of the warp's records 16h to 16h + 15.
INLINE void spread_upper_part(uint4 fragments[DEPTH][2], const uint* upper, local Stage* stage, uint lane) {
    UNROLLED
    for (int k = 0; k < DEPTH; ++k) {
        const uint* w = upper + 8 * k;
        if (k < DEPTH - 1) {
            stage->rows[k % 2][0][lane] = (uint4)(w[0], w[1], w[2], w[3]);
            stage->rows[k % 2][1][lane] = (uint4)(w[4], w[5], w[6], w[7]);
        } else {
            stage->rows[k % 2][0][lane] = (uint4)(w[0], w[1], 0, 0);
        }
        sync_warp();
        UNROLLED
        for (int h = 0; h < 2; ++h)
            fragments[k][h] = load_fragment(&stage->rows[k % 2][lane / 16][16 * h + lane % 16]);
    }
    sync_warp();
}

// One strip of the product. A lane gets four byte columns of four records: sums[h][pair of columns][record and column].
// Each vector of the strip, once used, gives way to the next strip's.
INLINE void multiply_strip(uint sums[2][2][4], uint4 fragments[DEPTH][2], uint4* strip, global const uint4* next) {
    UNROLLED
    for (int i = 0; i < 16; ++i)
        sums[i / 8][i / 4 % 2][i % 4] = 0;
    UNROLLED
    for (int k = 0; k < DEPTH; ++k) {
        UNROLLED
        for (int h = 0; h < 2; ++h) {
            multiply_tile(sums[h][0], fragments[k][h], (uint2)(strip[k].x, strip[k].y), k == DEPTH - 1);
            multiply_tile(sums[h][1], fragments[k][h], (uint2)(strip[k].z, strip[k].w), k == DEPTH - 1);
        }
        strip[k] = load_table(next + 32 * k);
    }
}

// The bytes of b:a that the selector's four digits name.
INLINE uint permute(uint a, uint b, uint selector) {
    __asm__("prmt.b32 %0, %0, %1, %2;" : "+r"(a) : "r"(b), "r"(selector));
    return a;
}

// Joins each four byte columns into a word column, and leaves it where the lane that owns the record finds it. Written
// with 64-bit shifts, this would become wide multiplications, and take the multiplier from the squares.
INLINE void post_strip(local uint4 (*rows)[36], uint sums[2][2][4], uint lane) {
    UNROLLED
    for (int m = 0; m < 4; ++m) {
        const uint *low = sums[m / 2][0] + m % 2 * 2, *high = sums[m / 2][1] + m % 2 * 2;
        const uint second = low[1] + (low[0] >> 8), third = high[0] + (second >> 8), top = high[1] + (third >> 8);
        ((local ulong*)&rows[lane / 2 % 2][8 * m + lane / 4])[lane % 2] =
            upsample(top >> 8, permute(permute(low[0], second, 0x40), permute(third, top, 0x40), 0x5410));
    }
}

// Adds a record's four word columns to four of its words.
INLINE uint4 collect_strip(local uint4 (*rows)[36], uint4 lower, ulong* carry, uint lane) {
    uint words[4];
    split_four(words, lower);
    UNROLLED
    for (int j = 0; j < 4; ++j) {
        const uint4 columns = rows[j / 2][lane];
        *carry += (j % 2 == 0 ? upsample(columns.y, columns.x) : upsample(columns.w, columns.z)) + words[j];
        words[j] = (uint)*carry;
        *carry >>= 32;
    }
    return join_four(words);
}

// Collects a strip during the next one's products. Only this size gains by it.
#define COLLECT_LATE (WORDS == 96)

// Adds to the lower part, in x, what is congruent to the upper part.
INLINE void reduce(Number* x, const uint* upper, global const uint4* table, local Stage* stage) {
    const uint lane = (uint)get_local_id(0) % 32;
    uint4 fragments[DEPTH][2], vectors[DEPTH];
    spread_upper_part(fragments, upper, stage, lane);
    UNROLLED
    for (int k = 0; k < DEPTH; ++k)
        vectors[k] = load_table(table + 32 * k + lane);

    ulong carry = 0;
    uint4 waiting = (uint4)(0, 0, 0, 0);
#if PARKED
    ROLLED
#else
    UNROLLED
#endif
    for (uint strip = 0; strip < WIDTH; ++strip) {
        uint sums[2][2][4];
        const uint4 lower = x->fours[strip];
#if COLLECT_LATE
        if (strip > 0)
            x->fours[strip - 1] = collect_strip(stage->rows[(strip - 1) % 2], waiting, &carry, lane);
        waiting = lower;
#endif
        multiply_strip(sums, fragments, vectors, table + (strip + 1) % WIDTH * DEPTH * 32 + lane);
        post_strip(stage->rows[strip % 2], sums, lane);
        sync_warp();
#if !COLLECT_LATE
        x->fours[strip] = collect_strip(stage->rows[strip % 2], lower, &carry, lane);
#endif
    }
#if COLLECT_LATE
    x->fours[WIDTH - 1] = collect_strip(stage->rows[(WIDTH - 1) % 2], waiting, &carry, lane);
#endif
    x->words[WORDS] = (uint)carry;
    sync_warp();
}
