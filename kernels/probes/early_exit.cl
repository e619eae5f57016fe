// Work-items leave a loop at different times when a bounds check fails, set their group's failure flag and jump to a
// barrier that the others reach later. Every work-item passes that one barrier once, so the program is well defined,
// but compilers that split a kernel at its barriers have lost the flag or the sums here.
//
// A group's input is a table of 256 words. Its output is two words a work-item.

kernel void probe(global const uint* input, global uint* output) {
    local uint failed;
    local uint sums[64];
    const uint item = get_local_id(0);
    global const uint* table = input + get_group_id(0) * 256;
    if (item == 0)
        failed = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    uint sum = 0;
    uint index = item;
    for (uint step = 0; step < 8 + item % 8; ++step) {
        index = table[index];
        if (index >= 256) {
            atomic_or(&failed, 1u);
            goto finish;
        }
        sum = sum * 31 + index;
    }
    sum = ~sum;
finish:
    sums[item] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);

    output[2 * get_global_id(0)] = failed;
    output[2 * get_global_id(0) + 1] = sums[(item + 33) % 64];
}
