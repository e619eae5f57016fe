// Each work-item has 4 KiB to itself, indexed at run time so that it cannot live in registers. A driver that gives
// work-items too little stack, or overlapping scratch memory, crashes or mixes their arrays up.
//
// A case's input is a seed. Its output is a checksum for each of its 64 work-items.

kernel void probe(global const uint* input, global uint* output) {
    uint words[1024];
    uint state = input[get_global_id(0) / 64] + get_global_id(0) % 64;
    for (uint i = 0; i < 1024; ++i)
        words[i] = state = state * 1664525u + 1013904223u;
    // All of the group's arrays are alive at once here, even where work-items take turns on one thread.
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = 0; i < 2048; ++i) {
        const uint index = state >> 22;
        state = state * 33 + words[index];
        words[index] ^= state;
    }
    output[get_global_id(0)] = state;
}
