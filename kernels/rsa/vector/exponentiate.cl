// s^e for RECORDS neighbouring records in each work-item, each under its own key.

#define WORD_OF_LANE(lane) swap_bytes(numbers[lane][word])

// Takes one big-endian number for each lane.
INLINE void load_numbers(Limb* x, global const uint** numbers) {
    Limb pending = 0;
    int held = 0, word = WORDS;
    ROLLED
    for (int j = 0; j < LIMBS; ++j) {
        if (held < LIMB_BITS && word > 0) {
            --word;
            pending |= EACH_LANE(WORD_OF_LANE) << held;
            held += 32;
        }
        x[j] = pending & LIMB_MASK;
        pending >>= LIMB_BITS;
        held -= LIMB_BITS;
    }
}

// The same word of neighbouring blocks lies side by side.
INLINE void store_blocks(global uint* first_block, const Limb* x) {
    Limb pending = 0;
    int held = 0, j = 0;
    ROLLED
    for (int word = 0; word < BLOCK_WORDS; ++word) {
        for (; held < 32 && j < LIMBS; held += LIMB_BITS)
            pending |= x[j++] << held;
        WIDE(vstore)(WIDE(convert_uint)(pending), 0, first_block + word * BLOCK_STRIDE);
        pending >>= 32;
        held -= 32;
    }
}

INLINE void exponentiate_lanes(global const Launch* launch, global const uint* constants, global uint* blocks,
                               global uint* verdicts, uint first_record) {
    const ulong exponent = kind_of_tile(launch, (uint)get_group_id(0))->exponent;
    global const uint *moduli[WIDTH], *squares[WIDTH], *signatures[WIDTH];
    ulong inverses[WIDTH];
    ROLLED
    for (uint lane = 0; lane < WIDTH; ++lane) {
        const uint key = key_of(launch, first_record + lane);
        moduli[lane] = modulus_of(launch, key);
        squares[lane] = constants + key * CONSTANT_WORDS;
        signatures[lane] = signature_of(launch, first_record + lane);
        inverses[lane] = negated_inverse(word_of(moduli[lane], 0));
        verdicts[first_record + lane] = squares[lane][WORDS];
    }

    Modulus n;
    Limb x[LIMBS], doubled[LIMBS], s[LIMBS], s_times_r[LIMBS];
    n.inverse = WIDE(vload)(0, inverses);
    load_numbers(n.limbs, moduli);
    load_numbers(x, squares);
    load_numbers(s, signatures);

    // Each bit has an even step to multiply and, before it, an odd one to square: one loop holds the product's code
    // once. The top bit's product turns R^2 into sR, and the last, by the plain s, takes R out again, as e is odd.
    const int top_step = 2 * (63 - (int)clz(exponent));
    ROLLED
    for (int step = top_step; step >= 0; --step) {
        const bool square = step % 2 != 0;
        if (!square && (exponent >> step / 2 & 1) == 0)
            continue;
        for (int j = 0; square && j < LIMBS; ++j)
            doubled[j] = x[j] + x[j];
        montgomery_product(x, square ? doubled : step == top_step || step == 0 ? s : s_times_r, square, &n);
        for (int j = 0; step == top_step && j < LIMBS; ++j)
            s_times_r[j] = x[j];
    }
    store_blocks(block_of(blocks, first_record), x);
}

kernel void exponentiate(EXPONENTIATE_PARAMETERS) {
    ROLLED
    for (uint done = 0; done < RECORDS; done += WIDTH)
        exponentiate_lanes(launch, constants, blocks, verdicts, (uint)get_global_id(0) * RECORDS + done);
}
