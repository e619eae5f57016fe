// Whether a shuffle builds, and reaches the eight work-items that share a number.

kernel void probe(global uint* output) {
    const uint item = (uint)get_global_id(0);
    const uint next = neighbours_word(item, item + 1, 8);
    output[item] = in_any_of_sub_group((uint)(item % 8 == 7)) ? next : ~0u;
}
